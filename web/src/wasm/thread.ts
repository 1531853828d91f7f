// One worker with an engine in it, which is replaced when it crashes.

// The worker's script is part of the page's own, so an update cannot take it from an open page.
import EngineWorker from '../../workers/engine?worker&inline';
import type { Progress } from '../engine/engine';
import { failure } from './failures';
import type { Job, Report, Result, Setup } from './protocol';

interface Waiting {
  job: Job;
  onProgress?: (progress: Progress) => void;
  resolve: (result: Result) => void;
  reject: (error: Error) => void;
}

export class Thread {
  #worker?: Worker;
  #queue: Waiting[] = [];

  constructor(readonly setup: Setup) {}

  do(job: Job, onProgress?: Waiting['onProgress']): Promise<Result> {
    return new Promise((resolve, reject) => this.#post({ job, onProgress, resolve, reject }));
  }

  /** Frees the worker's memory. The next job starts another. */
  end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #post(waiting: Waiting) {
    (this.#worker ??= this.#start()).postMessage(waiting.job);
    this.#queue.push(waiting);
  }

  #start() {
    const worker = new EngineWorker({ name: 'wordwright' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (worker !== this.#worker) return;
      if ('progress' in data) return this.#queue[0].onProgress?.(data.progress);
      this.#queue.shift()?.resolve(data.result);
      if ('isCrash' in data.result && data.result.isCrash) {
        this.end();
        for (const waiting of this.#queue.splice(0)) this.#post(waiting);
      }
    };
    worker.onerror = ({ message = 'its worker did not start' }) => {
      this.end();
      for (const { reject } of this.#queue.splice(0))
        reject(failure('engine_unsupported', message));
    };
    worker.postMessage(this.setup);
    return worker;
  }
}
