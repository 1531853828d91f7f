// A worker that runs the engine. It reads and writes IndexedDB itself, and asks its page for data.

import initialize, { Effort, Session, type Written } from '../generated/engine';
import { EngineError } from '../src/engine/engine';
import { type Bytes, Cache } from '../src/wasm/database';
import { ENGINE, INDEX, PIECES, unpack } from '../src/wasm/downloads';
import { failure } from '../src/wasm/failures';
import type { Files, Job, Report, Request, Result, Setup } from '../src/wasm/protocol';
import { type Stamps, commit, readChanges } from '../src/wasm/store';

/** Another release may lay an index out in another way. */
const INDEX_FOLDER = `${PIECES[ENGINE].file}/`;
/** An address that is never revoked. */
const SOUND_LINE = URL.createObjectURL(new Blob(['.']));

const seen: Stamps = new Map();
const loaded = new Set<string>();
let session: Session;
let cache: Cache;
let lifeline: string | undefined;
let panic: string | undefined;

const report = (message: Report) => postMessage(message);

// What the module imports.
Object.assign(self, {
  wordwrightWorker: {
    progress: (stage: string, done: number, total?: number) =>
      report({ progress: { stage, done, total: total ?? null } }),
    // Under a policy that forbids reading any such address, work cannot be stopped, but it runs.
    isStopped: () => !!lifeline && !isReadable(lifeline) && isReadable(SOUND_LINE),
    panicked: (message: string) => (panic = message),
  },
});

onmessage = ({ data: { module, site } }: MessageEvent<Setup>) => {
  const ready = initialize({ module_or_path: module }).then(() => {
    [session, cache] = [new Session(), new Cache(site)];
  });
  let queue = Promise.resolve();
  onmessage = ({ data: job }: MessageEvent<Job>) => {
    const work = () => ready.then(() => perform(job)).catch(resultOfError);
    queue = queue.then(work).then((result) => report({ result }));
  };
};

function isReadable(address: string): boolean {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

async function perform(job: Job): Promise<Result> {
  if ('check' in job) {
    const faults = [...job.check].map(([name, bytes]) => Session.fault_of_stored(name, bytes));
    return { reply: faults.find(Boolean) ?? '{}', files: new Map() };
  }
  const { request, data } = job;
  const effort = request.lifeline ? Effort.Quick : session.effort(request.op, request.fields);
  if (effort !== Effort.Quick) return { isLong: true, isShared: effort === Effort.Shared };
  for (const [name, packed] of data) {
    if (loaded.has(name)) continue;
    const bytes = await unpack(packed)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return { damaged: name };
    session.add_data(name, new Uint8Array(bytes));
    loaded.add(name);
  }
  let result;
  while (!result) result = await attempt(request);
  return result;
}

/** It gives nothing if another attempt is needed that this worker can make by itself. */
async function attempt(request: Request): Promise<Result | undefined> {
  const [changes, kept] = await Promise.all([readChanges(seen), cache.notes()]);
  for (const [key, file] of changes) session.set_stored(key, file);
  for (const { path } of kept) {
    if (path.startsWith(INDEX_FOLDER)) session.offer_cached(path.slice(INDEX_FOLDER.length));
  }
  for (const [path, bytes] of request.files ?? []) session.add_file(path, bytes);
  if (request.part) session.set_part(...request.part);
  for (const own of request.notes ?? []) session.add_notes(own);

  lifeline = request.lifeline;
  const outcome = session.attempt(request.op, request.fields, request.seed, !!request.files);
  const { reply, wanted_data, wanted_cache, wanted_picture, cached, notes } = outcome;
  const [stored, files] = [byName(outcome.stored), byName(outcome.files) as Files];
  outcome.free();

  for (const key of cached)
    await cache.set(INDEX_FOLDER + key, INDEX, session.cached(key) as Bytes);
  for (const key of wanted_cache) session.add_cached(key, await cache.get(INDEX_FOLDER + key));
  if (wanted_picture)
    session.add_picture(wanted_picture, ...(await decode(wanted_picture as Bytes)));
  if (wanted_data.length) return { wanted: wanted_data };
  if (notes) return { notes: notes as Bytes };
  if (reply && (!stored.size || (await commit(stored, seen)))) return { reply, files };
}

/** A picture's width and its pixels, or none if it is damaged. */
async function decode(file: Bytes): Promise<[number, Uint8Array]> {
  const options = { colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([file]), options).catch(() => undefined);
  if (!bitmap) return [0, new Uint8Array()];
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  canvas?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return [
    width,
    new Uint8Array(canvas?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0)),
  ];
}

function byName(written: Written[]) {
  const files = new Map(written.map(({ name, bytes }) => [name, bytes as Bytes | undefined]));
  for (const file of written) file.free();
  return files;
}

/** Rust gives up with no message only when it is refused memory. */
function resultOfError(thrown: unknown): Result {
  const isCrash = !(thrown instanceof EngineError);
  const isOutOfMemory = /unreachable|out of memory|allocat/i.test(String(thrown)) && !panic;
  const crash = isOutOfMemory
    ? failure('out_of_memory')
    : failure('engine_crashed', panic ?? thrown);
  const { code, key = '', message, values } = isCrash ? crash : thrown;
  return { failure: { code, key, message, values }, isCrash };
}
