// Requests that failed through no fault of their own. Each waits here for the user's Retry, so the
// page that made it stays as it was.

import { signal } from '@preact/signals';
import { EngineError } from '../engine/engine';

interface Failure {
  error: EngineError;
  settle: (isRetried: boolean) => void;
}

const PASSING_KEYS = [
  'server_unreachable',
  'server_busy',
  'server_timeout',
  'body_late',
  'download_failed',
];
const PASSING_CODES = ['io', 'internal'];

export const failures = signal<Failure[]>([]);

/** Whether the same request may well succeed next time. */
export function isPassing(error: unknown): error is EngineError {
  if (!(error instanceof EngineError)) return false;
  return PASSING_KEYS.includes(error.key ?? '') || PASSING_CODES.includes(error.code);
}

/** Tells whether the user asked for another try before any of `signals` gave the request up. */
export function isRetried(error: EngineError, signals: (AbortSignal | undefined)[]) {
  return new Promise<boolean>((resolve) => {
    if (signals.some((own) => own?.aborted)) return resolve(false);
    const settle = (answer: boolean) => {
      failures.value = failures.peek().filter((own) => own.settle !== settle);
      resolve(answer);
    };
    for (const own of signals) own?.addEventListener('abort', () => settle(false));
    failures.value = [...failures.peek(), { error, settle }];
  });
}

/** Tries all of them again, or lets them fail. */
export function settleFailures(retry: boolean): void {
  for (const { settle } of failures.peek()) settle(retry);
}
