// The workers for long work, which are lent out one at a time.

import type { Setup } from './protocol';
import { Thread } from './thread';

/** Each has its own copy of the data and the tables, which a phone must have room for. */
const MOST_SHARERS = Math.min(navigator.hardwareConcurrency || 1, 4);
/** One more, so that shared work leaves a worker for the computer's move in a game. */
const MOST_THREADS = MOST_SHARERS + 1;
const IDLE_MS = 120_000;

export class Pool {
  readonly #idle: { thread: Thread; timer: ReturnType<typeof setTimeout> }[] = [];
  readonly #waiting: ((thread: Thread) => void)[] = [];
  #made = 0;

  constructor(readonly setup: Setup) {}

  /** Among how many workers new work could be shared with no wait. */
  get sharers(): number {
    return MOST_SHARERS - this.#made + this.#idle.length;
  }

  async lend<T>(work: (thread: Thread) => Promise<T>): Promise<T> {
    const thread = await this.#take();
    try {
      return await work(thread);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#idle.push({ thread, timer: setTimeout(() => thread.end(), IDLE_MS) });
    }
  }

  /** The worker that was used last has the most loaded. */
  #take(): Thread | Promise<Thread> {
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    if (idle) return idle.thread;
    if (this.#made === MOST_THREADS) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#made += 1;
    return new Thread(this.setup);
  }
}
