// Adding, saving and removing the user's own things, one by one or all at once.

import { signal } from '@preact/signals';
import { unzipSync, zipSync } from 'fflate';
import { catalog, loadCatalog } from '../core/catalog';
import { t } from '../core/i18n';
import type { Warned } from '../ui/notes';
import type { Bytes } from '../wasm/database';
import type { Files } from '../wasm/protocol';
import { type Stamps, commit, readChanges } from '../wasm/store';
import { client } from './door';

export type Kind = 'lexicon' | 'archive' | 'rules' | 'leaves';

export interface Thing {
  kind: Kind;
  name: string;
}

/** A file of the store's folder, in any folder of an archive. Its group is the key. */
const STORE_FILE = /(?:^|\/)(\p{L}[\p{L}\p{M}\p{N}_-]*)\.ww$/u;
/** The engine reads no larger file, so there is no use in filling the memory with one. */
const MOST_BYTES = 256 << 20;
const EXTENSIONS = { lexicon: 'txt', archive: 'txt', rules: 'toml', leaves: 'leaves' };

export const things = signal<Thing[]>([]);

export async function refresh(): Promise<void> {
  await loadCatalog();
  const lexicons = catalog.words.lexicons.map((own) => ({ ...own, kind: 'lexicon' as const }));
  things.value = [...lexicons, ...catalog.stored].filter((own) => !own.built_in);
}

/** Without this, a browser that is short of room may delete what the user has added. */
async function afterAdding() {
  navigator.storage?.persist?.().catch(() => {});
  await refresh();
}

async function read(file: File): Promise<Bytes> {
  if (file.size > MOST_BYTES)
    throw new Error(t('The file is over {n} MiB.', { n: MOST_BYTES >> 20 }));
  return new Uint8Array(await file.arrayBuffer());
}

/** Of the files chosen together, the one that is the thing and not its affixes or its language. */
export function mainFile(files: File[]): File | undefined {
  return files.find(({ name }) => !/\.(aff|toml)$/i.test(name)) ?? files[0];
}

export async function add(
  { kind, name }: Thing,
  chosen: File[],
  options: { language?: string; replace: boolean },
): Promise<Warned> {
  const files: Files = new Map();
  for (const file of chosen) files.set(file.name, await read(file));
  // A bare name could be that of a built-in or stored thing.
  const path = `./${mainFile(chosen)?.name}`;
  const languageFile = chosen.find((own) => own !== mainFile(chosen) && /\.toml$/i.test(own.name));
  const fields = { ...options, name, ...(languageFile && { language: `./${languageFile.name}` }) };
  const reply = await (kind === 'lexicon'
    ? client.run('lexicon/add', { ...fields, lexicon: path }, { files })
    : client.run('store/add', { ...fields, kind, file: path }, { files }));
  await afterAdding();
  return reply;
}

export async function remove({ kind, name }: Thing): Promise<void> {
  await (kind === 'lexicon'
    ? client.run('lexicon/remove', { name })
    : client.run('store/remove', { kind, name }));
  await refresh();
}

export async function makeDefault(name: string): Promise<void> {
  await client.run('lexicon/default', { name });
  await refresh();
}

/** The thing as a file that can be read, changed and added again. */
export async function exportOne({ kind, name }: Thing): Promise<[name: string, bytes: Bytes]> {
  const [files, output]: [Files, string] = [new Map(), `${name}.${EXTENSIONS[kind]}`];
  await (kind === 'lexicon'
    ? client.run('lexicon/export', { lexicon: name, output }, { files })
    : client.run('store/export', { kind, name, output }, { files }));
  return [...files][0];
}

/** A ZIP archive of the files that the command line would have in its store's folder. */
export async function exportAll(): Promise<Bytes> {
  const files = [...(await readChanges(new Map()))].map(([key, bytes]) => [`${key}.ww`, bytes]);
  return zipSync(Object.fromEntries(files)) as Bytes;
}

/**
 * Stores all of an archive, or nothing if any of it is damaged. Unless `replace` is set, a thing
 * that differs from a stored one of its name is left out, and its key is given in `taken`.
 */
export async function importAll(archive: File, replace: boolean) {
  const files = storeFiles(await read(archive));
  if (!files.size) throw new Error(t('This is no backup. Choose a file that “Export all” saved.'));
  await client.check(files);
  for (;;) {
    const seen: Stamps = new Map();
    const stored = await readChanges(seen);
    const differs = (key: string) =>
      stored.has(key) && indexedDB.cmp(stored.get(key), files.get(key)) !== 0;
    const taken = replace ? [] : [...files.keys()].filter(differs);
    const fresh = new Map([...files].filter(([key]) => !taken.includes(key)));
    if (!(await commit(fresh, seen))) continue;
    await afterAdding();
    return { imported: fresh.size, taken };
  }
}

function storeFiles(archive: Bytes): Files {
  const keyOf = (path: string) => STORE_FILE.exec(path)?.[1] ?? '';
  try {
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => !!keyOf(name) && originalSize <= MOST_BYTES,
    });
    return new Map(Object.entries(files).map(([path, bytes]) => [keyOf(path), bytes as Bytes]));
  } catch {
    return new Map();
  }
}
