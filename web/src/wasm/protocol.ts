// What a page and its engine's workers say to each other.

import type { EngineError, Progress } from '../engine/engine';
import type { Bytes } from './database';

/** Files by name. */
export type Files = Map<string, Bytes>;
export type Failure = Pick<EngineError, 'code' | 'message' | 'values'> & { key: string };

/** The first message to a worker. */
export interface Setup {
  module: WebAssembly.Module;
  site: string;
}

export interface Request {
  op: string;
  /** As JSON. */
  fields: string;
  seed: bigint;
  files?: Files;
  /**
   * A `blob:` address that the page revokes to stop the work. A worker that is given none turns
   * long work down.
   */
  lifeline?: string;
  /** In the first round of shared work, this worker's number and how many there are. */
  part?: [number: number, parts: number];
  /** In the second round, what all of them found. */
  notes?: Bytes[];
}

/** A request with the gzipped data that it lacked before, or files to check for the store. */
export type Job = { request: Request; data: Files } | { check: Files };

export type Result =
  /** The line that `batch` would give, and the request's files as it left them. */
  | { reply: string; files: Files }
  | { wanted: string[] }
  | { damaged: string }
  | { isLong: true; isShared: boolean }
  | { notes: Bytes }
  /** After a crash, the worker is of no more use. */
  | { failure: Failure; isCrash: boolean };

/** A worker does its jobs in order, so each report is about the oldest that has no result yet. */
export type Report = { progress: Progress } | { result: Result };
