// The engine and its data: fetched when first needed, and then kept.

import { XzReadableStream } from 'xz-decompress';
import type { Progress } from '../engine/engine';
import { type Bytes, Cache } from './database';
import { failure, storageFailure } from './failures';

/** The files of this release, by the engine's names for them. `cargo xtask site` lists them. */
declare const DOWNLOADS: Record<string, { file: string; size: number }>;

export const PIECES = DOWNLOADS;
export const DOWNLOADING = 'downloading';
export const ENGINE = 'engine';
/** The engine, and the pieces that are too small to be worth a failure offline. */
export const ESSENTIALS = Object.keys(PIECES).filter(
  (name) => name === ENGINE || PIECES[name].size < 50_000,
);
/** An index is kept under its engine's path and its own key, with this for its name. */
export const INDEX = 'index';
/** Indexes of lists that are no longer used would otherwise pile up. */
const MOST_INDEXES = 16;
/** A download that brings no byte for this long has failed. */
const STALL_MS = 20_000;

export class Downloads {
  readonly #cache;
  /** What this page has used stays in memory, so that it goes on working whatever is updated. */
  readonly #held = new Map<string, Promise<Bytes>>();
  /** Why a piece could not be kept. */
  readonly #refusals = new Map<string, unknown>();
  readonly #underWay = new Set<{ done: number; total: number; isOver: boolean }>();
  readonly #watchers = new Set<(progress?: Progress) => void>();

  /** `site` is the address of the site's folder. */
  constructor(readonly site: string) {
    this.#cache = new Cache(site);
  }

  /** The engine's module, or another piece's gzipped bytes. After a failure, the next call tries again. */
  get(name: string): Promise<Bytes> {
    const load = async () => (await this.#cache.get(PIECES[name].file)) ?? this.#fetch(name);
    const bytes = this.#held.get(name) ?? load();
    this.#held.set(name, bytes);
    bytes.catch(() => this.#held.get(name) === bytes && this.#held.delete(name));
    return bytes;
  }

  /** Forgets a piece that turned out to be damaged. */
  async discard(name: string): Promise<void> {
    this.#held.delete(name);
    await this.#cache.set(PIECES[name].file, name);
  }

  /** Sees to it that these pieces are there with no network. */
  async keep(names: string[]): Promise<void> {
    const kept = await this.kept();
    const keep = async (name: string) => {
      const isNew = !this.#held.has(name);
      const bytes = await this.get(name);
      const refusal = isNew
        ? this.#refusals.get(name)
        : await this.#cache.set(PIECES[name].file, name, bytes);
      if (refusal) throw storageFailure(refusal);
    };
    await Promise.all([...new Set(names)].filter((name) => !kept.includes(name)).map(keep));
  }

  /** Whether the browser refused to keep something that this page has fetched. */
  get hasUnkept(): boolean {
    return [...this.#refusals.values()].some(Boolean);
  }

  /** The pieces of which this release's file is kept. */
  async kept(): Promise<string[]> {
    const notes = await this.#cache.notes();
    return notes.filter(({ name, path }) => PIECES[name]?.file === path).map(({ name }) => name);
  }

  /** The pieces of which any release's file is kept. */
  async everUsed(): Promise<string[]> {
    const notes = await this.#cache.notes();
    return Object.keys(PIECES).filter((name) => notes.some((note) => note.name === name));
  }

  /** Tells `watcher` how far all downloads have come, until the function returned is called. */
  watch(watcher: (progress?: Progress) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /**
   * Deletes the files that this release's have replaced, unless another page has the site open and
   * may need them. It then holds off other pages' tidying for as long as this one is open.
   */
  async tidy(): Promise<void> {
    // Only HTTPS and this machine have locks.
    if (!isSecureContext) return;
    const { name } = this.#cache;
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && this.#prune());
    await navigator.locks.request(name, { mode: 'shared' }, () => new Promise(() => {}));
  }

  async #prune() {
    const notes = (await this.#cache.notes()).sort((one, other) => other.time - one.time);
    const own = (name: string) => notes.find(({ path }) => path === PIECES[name]?.file);
    const indexes = notes.filter(({ name }) => name === INDEX);
    const usable = indexes.filter(({ path }) => path.startsWith(PIECES[ENGINE].file));
    for (const note of notes) {
      // A file that came after ours belongs to an update that is waiting for this page to close.
      const successor = own(note.name in PIECES ? note.name : ENGINE);
      const isSpent =
        note.name === INDEX
          ? !usable.slice(0, MOST_INDEXES).includes(note)
          : note.time < (successor?.time ?? 0);
      if (isSpent) await this.#cache.set(note.path, note.name);
    }
  }

  async #fetch(name: string): Promise<Bytes> {
    const { file, size } = PIECES[name];
    const [bytes, count] = [new Uint8Array(size), { done: 0, total: size, isOver: false }];
    this.#underWay.add(count);
    this.#tell();
    const stalled = new AbortController();
    const watchForStall = () => setTimeout(() => stalled.abort(), STALL_MS);
    let timer = watchForStall();
    let response;
    try {
      // The file is kept here, so a copy in the browser's own cache would only take room.
      response = await fetch(new URL(file, this.site), {
        cache: 'no-store',
        signal: stalled.signal,
      });
      const reader = response.ok ? response.body?.getReader() : undefined;
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        clearTimeout(timer);
        timer = watchForStall();
        bytes.set(part.value, count.done);
        count.done += part.value.length;
        this.#tell();
      }
      if (count.done < size) throw new RangeError('the file is cut short');
      const kept = name === ENGINE ? await unpackXz(bytes) : bytes;
      this.#refusals.set(name, await this.#cache.set(file, name, kept));
      return kept;
    } catch {
      throw failure(response?.status === 404 ? 'site_updated' : 'download_failed');
    } finally {
      clearTimeout(timer);
      count.isOver = true;
      if ([...this.#underWay].every(({ isOver }) => isOver)) this.#underWay.clear();
      this.#tell();
    }
  }

  #tell() {
    const sum = (part: 'done' | 'total') =>
      [...this.#underWay].reduce((total, count) => total + count[part], 0);
    const progress = { stage: DOWNLOADING, done: sum('done'), total: sum('total') };
    for (const watcher of this.#watchers) watcher(this.#underWay.size ? progress : undefined);
  }
}

/** The contents of a download, as they are unpacked. */
export function unpack(bytes: Bytes): Response {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip')));
}

async function unpackXz(bytes: Bytes): Promise<Bytes> {
  const stream = new XzReadableStream(new Blob([bytes]).stream());
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
