// `wordwright.js`: the engine alone, for other people's pages.

import type { Fields, Operation, Progress, Reply } from '../engine/engine';
import { Client } from './client';
import { Downloads } from './downloads';

export { EngineError } from '../engine/engine';
export type { Fields, Operation, Progress, Reply };

export interface Options {
  /** Hears how far the work has come. While data is fetched, the stage is `downloading`. */
  onProgress?: (progress: Progress) => void;
  /** Stops long work, whose result so far is then the reply. */
  signal?: AbortSignal;
  /** The files that the request may name. Those that it writes are added. */
  files?: Map<string, Uint8Array<ArrayBuffer>>;
}

/** The operations that change the store or must name a file have no types. */
type Loose = Record<string, unknown>;

export interface Engine {
  /** Gives the object that `wordwright batch` would, or rejects with an `EngineError`. */
  run<Name extends Operation | (string & {})>(
    operation: Name,
    fields?: Name extends Operation ? Fields<Name> : Loose,
    options?: Options,
  ): Promise<Name extends Operation ? Reply<Name> : Loose>;
}

let client: Client | undefined;

/** Fetches and starts the engine. Its data is fetched when an operation first needs it. */
export async function open(): Promise<Engine> {
  const folder = new URL(/* @vite-ignore */ './', import.meta.url);
  const started = (client ??= new Client(new Downloads(folder.href)));
  await started.start();
  return {
    run: (operation, fields, { signal, ...options } = {}) =>
      started.run(operation, fields ?? {}, { ...options, stop: signal }),
  };
}
