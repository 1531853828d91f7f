// The errors that only an engine in a browser has.

import { EngineError } from '../engine/engine';

const FAILURES = {
  download_failed: [
    'unavailable',
    'This needs data that could not be downloaded. Check the connection, and try again.',
  ],
  site_updated: ['unavailable', 'The site has a new version. Reload the page to go on.'],
  stopped_unready: ['unavailable', 'It was stopped before it had any result.'],
  no_room: ['io', 'The browser has no room left for this site. Free some space, and try again.'],
  no_storage: ['io', 'The browser does not let this site keep anything: {cause}'],
  out_of_memory: ['limit', 'This needs more memory than the browser gives. Nothing was lost.'],
  engine_crashed: ['internal', 'The engine failed on this request. Nothing was lost. ({cause})'],
  engine_unsupported: ['unavailable', 'This browser cannot run the engine: {cause}'],
} as const;

export function failure(key: keyof typeof FAILURES, reason?: unknown): EngineError {
  const [code, text] = FAILURES[key];
  const cause = reason instanceof Error ? reason.message : String(reason);
  const values = reason === undefined ? undefined : { cause };
  return new EngineError({ code, key, message: text.replace('{cause}', () => cause), values });
}

/** The error for a write that IndexedDB refused. */
export function storageFailure(reason: unknown): EngineError {
  const isFull = reason instanceof DOMException && reason.name === 'QuotaExceededError';
  return isFull ? failure('no_room') : failure('no_storage', reason);
}
