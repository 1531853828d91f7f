// What the browser keeps, in IndexedDB: the user's store, and what can be fetched or built again.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export type Bytes = Uint8Array<ArrayBuffer>;

interface StoreSchema extends DBSchema {
  /** The files of the store's folder, by key. */
  files: { key: string; value: Bytes };
  /** For each file, a number that changes with it and is quick to read. */
  stamps: { key: string; value: { key: string; stamp: number } };
}

interface CacheSchema extends DBSchema {
  /** Downloads and indexes, by path. */
  files: { key: string; value: Bytes };
  /** When each came, and what it is a version of. */
  notes: { key: string; value: Note };
}

export interface Note {
  path: string;
  name: string;
  time: number;
}

/** A connection that is made when first needed, and again if the browser has closed it. */
function connection<Schema>(
  name: string,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = () => {
    void opened?.then((database) => database.close());
    opened = undefined;
  };
  const open = async () =>
    openDB<Schema>(name, 1, { upgrade, blocking: forget, terminated: forget });
  return () => (opened ??= open());
}

/** One for the whole origin, so that the user's things outlast a move to another folder. */
export const storeDatabase = connection<StoreSchema>('wordwright-store', (database) => {
  database.createObjectStore('files');
  database.createObjectStore('stamps', { keyPath: 'key' });
});

/**
 * Files that may vanish at any time. A browser that cannot keep them, for lack of room or of
 * permission, is treated as one that has lost them.
 */
export class Cache {
  readonly name: string;
  readonly #database;

  /** Each site has its own, since two on one origin may be different releases. */
  constructor(site: string) {
    this.name = `wordwright-cache ${site}`;
    this.#database = connection<CacheSchema>(this.name, (database) => {
      database.createObjectStore('files');
      database.createObjectStore('notes', { keyPath: 'path' });
    });
  }

  notes(): Promise<Note[]> {
    return this.#database()
      .then((database) => database.getAll('notes'))
      .catch(() => []);
  }

  get(path: string): Promise<Bytes | undefined> {
    return this.#database()
      .then((database) => database.get('files', path))
      .catch(() => undefined);
  }

  /** Keeps a file, or with no bytes deletes it. It gives the reason if it could not. */
  async set(path: string, name: string, bytes?: Bytes): Promise<unknown> {
    try {
      const change = (await this.#database()).transaction(['files', 'notes'], 'readwrite');
      const [files, notes] = [change.objectStore('files'), change.objectStore('notes')];
      const steps = bytes
        ? [files.put(bytes, path), notes.put({ path, name, time: Date.now() })]
        : [files.delete(path), notes.delete(path)];
      await Promise.all([change.done, ...steps]);
    } catch (error) {
      return error;
    }
  }
}
