// The user's store. Each thing is the file that the command line would keep for it.

import { type Bytes, storeDatabase } from './database';
import { storageFailure } from './failures';

/** By key, the stamp that each file had when it was read. */
export type Stamps = Map<string, number>;
/** By key, a new file, or nothing for one that is gone. */
export type Changes = Map<string, Bytes | undefined>;

/** What has changed since `seen`, which is brought up to date. */
export async function readChanges(seen: Stamps): Promise<Changes> {
  const changes: Changes = new Map();
  // A browser that forbids storage has stored nothing, and the games should still work there.
  const database = await storeDatabase().catch(() => undefined);
  if (!database) return changes;
  const reading = database.transaction(['files', 'stamps']);
  const stamps = await reading.objectStore('stamps').getAll();
  for (const key of seen.keys()) {
    if (!stamps.some((own) => own.key === key)) changes.set(key, undefined);
  }
  for (const { key, stamp } of stamps) {
    if (seen.get(key) !== stamp) changes.set(key, await reading.objectStore('files').get(key));
  }
  seen.clear();
  for (const { key, stamp } of stamps) seen.set(key, stamp);
  return changes;
}

/**
 * Makes all the changes or none. It gives false, and makes none, if another tab has changed one of
 * those things since `seen`.
 */
export async function commit(changes: Changes, seen: Stamps): Promise<boolean> {
  try {
    const database = await storeDatabase();
    const change = database.transaction(['files', 'stamps'], 'readwrite', { durability: 'strict' });
    const [files, stamps] = [change.objectStore('files'), change.objectStore('stamps')];
    const write = async () => {
      for (const key of changes.keys()) {
        if ((await stamps.get(key))?.stamp !== seen.get(key)) return false;
      }
      for (const [key, bytes] of changes) {
        await (bytes ? files.put(bytes, key) : files.delete(key));
        await (bytes ? stamps.put({ key, stamp: Math.random() }) : stamps.delete(key));
      }
      return true;
    };
    const [isWritten] = await Promise.all([write(), change.done]);
    return isWritten;
  } catch (error) {
    throw storageFailure(error);
  }
}
