// The engine in a browser. One worker answers quick requests, and others do the long work.

import { EngineError, type Progress, type RunOptions } from '../engine/engine';
import type { Bytes } from './database';
import { DOWNLOADING, type Downloads, ENGINE, PIECES } from './downloads';
import { failure } from './failures';
import { Pool } from './pool';
import type { Files, Request, Result } from './protocol';
import { Thread } from './thread';

export interface Options extends RunOptions {
  /** The files that the request may name. Those that it writes are added. */
  files?: Files;
}

export class Client {
  #workers?: Promise<{ quick: Thread; pool: Pool }>;

  constructor(readonly downloads: Downloads) {
    downloads.tidy().catch(() => {});
  }

  /** Fetches and compiles the engine, once. */
  start() {
    const start = async () => {
      const bytes = await this.downloads.get(ENGINE);
      const module = await WebAssembly.compile(bytes).catch(async (error) => {
        // The copy that was kept may be the cause, so the next try fetches another.
        await this.downloads.discard(ENGINE);
        throw failure('engine_unsupported', error);
      });
      const setup = { module, site: this.downloads.site };
      return { quick: new Thread(setup), pool: new Pool(setup) };
    };
    return (this.#workers ??= start().catch((error) => {
      this.#workers = undefined;
      throw error;
    }));
  }

  /** Gives the object that `batch` would, or rejects with an `EngineError`. */
  async run(op: string, fields: object, options: Options = {}) {
    const { quick, pool } = await this.#download(this.start(), options);
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    const request = { op, fields: JSON.stringify(fields), seed, files: options.files };
    let result = await this.#attempt(quick, request, options);
    if ('isLong' in result) {
      const parts = result.isShared ? pool.sharers : 1;
      result = await withLifeline(options, (lifeline) =>
        this.#work(pool, parts, { ...request, lifeline }, options),
      );
    }
    options.signal?.throwIfAborted();
    return replyOf(result, options.files);
  }

  /** Rejects unless all of these are whole files of the store, of a version that we can read. */
  async check(files: Files): Promise<void> {
    replyOf(await (await this.start()).quick.do({ check: files }));
  }

  /** Does long work. Each of several workers does its part, and one then merges what they found. */
  async #work(pool: Pool, parts: number, request: Request, options: Options): Promise<Result> {
    const attempt = (share: Partial<Request>, onProgress = options.onProgress) =>
      pool.lend((thread) =>
        this.#attempt(thread, { ...request, ...share }, { ...options, onProgress }),
      );
    if (parts < 2) return attempt({});
    const latest = new Map<number, Progress>();
    const notes: Bytes[] = [];
    const doPart = async (number: number) => {
      const result = await attempt({ part: [number, parts] }, (progress) => {
        if (progress.stage !== DOWNLOADING) latest.set(number, progress);
        options.onProgress?.(
          progress.stage === DOWNLOADING ? progress : together(latest, progress),
        );
      });
      if ('notes' in result) notes.push(result.notes);
      // Anything else is a failure, which this throws.
      else replyOf(result);
    };
    // Stop waits for every part, since a study without one would lack a strategy or a word length.
    await Promise.all(Array.from({ length: parts }, (_, number) => doPart(number)));
    return attempt({ notes });
  }

  /** Asks a worker again and again, until it lacks no more data. */
  async #attempt(thread: Thread, request: Request, options: Options): Promise<Result> {
    let data: Files = new Map();
    for (;;) {
      options.signal?.throwIfAborted();
      const result = await thread.do({ request, data }, options.onProgress);
      if ('damaged' in result) await this.downloads.discard(result.damaged);
      if (!('wanted' in result)) return result;
      const unknown = result.wanted.find((name) => !Object.hasOwn(PIECES, name));
      if (unknown) throw failure('engine_crashed', `the site has no data called ${unknown}`);
      const piece = async (name: string) => [name, await this.downloads.get(name)] as const;
      data = new Map(await this.#download(Promise.all(result.wanted.map(piece)), options));
    }
  }

  /** Waits for downloads, unless the request is stopped. They go on, for the next request. */
  #download<T>(downloads: Promise<T>, { onProgress, signal, stop }: Options): Promise<T> {
    const over = new AbortController();
    return new Promise<T>((resolve, reject) => {
      const unwatch = this.downloads.watch((progress) => progress && onProgress?.(progress));
      const until = { signal: over.signal };
      over.signal.addEventListener('abort', unwatch);
      signal?.addEventListener('abort', () => reject(signal.reason), until);
      stop?.addEventListener('abort', () => reject(failure('stopped_unready')), until);
      downloads.then(resolve, reject);
    }).finally(() => over.abort());
  }
}

/**
 * Runs work with an address that is good until the work should stop. A busy worker hears no
 * message and shares no memory, but it can try to read that address.
 */
async function withLifeline<T>({ signal, stop }: Options, work: (lifeline: string) => Promise<T>) {
  const lifeline = URL.createObjectURL(new Blob(['.']));
  const cut = () => URL.revokeObjectURL(lifeline);
  if (signal?.aborted || stop?.aborted) cut();
  for (const end of [signal, stop]) end?.addEventListener('abort', cut);
  try {
    return await work(lifeline);
  } finally {
    for (const end of [signal, stop]) end?.removeEventListener('abort', cut);
    cut();
  }
}

/** Each part counts its own steps, out of the whole work's. */
function together(parts: Map<number, Progress>, { stage, total }: Progress): Progress {
  const alike = [...parts.values()].filter((own) => own.stage === stage);
  const done = alike.reduce((sum, own) => sum + own.done, 0);
  return { stage, done: Math.min(done, total ?? Infinity), total };
}

function replyOf(result: Result, files?: Files) {
  if ('failure' in result) throw new EngineError(result.failure);
  if (!('reply' in result)) throw failure('download_failed');
  const reply = JSON.parse(result.reply);
  if (reply.error) throw new EngineError(reply.error);
  for (const [name, bytes] of result.files) files?.set(name, bytes);
  return reply;
}
