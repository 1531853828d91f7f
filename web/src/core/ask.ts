// Asking the engine: once, or for as long as a component needs the answer.

import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import {
  EngineError,
  type Fields,
  type Message,
  type Operation,
  type Progress,
  type Reply,
  type RunOptions,
} from '../engine/engine';
import { isPassing, isRetried } from './failures';
import { host } from './host';

export interface Answer<Data> {
  /** The reply to this very request. */
  data?: Data;
  /** That, or while it is on its way the reply before it. */
  latest?: Data;
  error?: Message;
  pending: boolean;
  progress?: Progress;
  /** Asks for the result so far. */
  stop: () => void;
}

interface Extras<Data> {
  /** The reply, if the caller has it already. */
  known?: Data;
  /** A new number runs the same request again. */
  run?: number;
}

/** Keys that are typed faster than this make one request. */
const TYPING_PAUSE_MS = 40;

/** How many replies the app is waiting for. */
export const awaited = signal(0);

type Options = RunOptions & { delay?: number };

/**
 * Runs an operation, after `delay` milliseconds. If the engine cannot be reached, the user is
 * offered Retry, and the promise waits for that.
 */
export async function ask<Name extends Operation>(
  name: Name,
  fields: Fields<Name>,
  options: Options = {},
): Promise<Reply<Name>> {
  for (;;) {
    try {
      return await askOnce(name, fields, options);
    } catch (error) {
      if (!isPassing(error) || !(await isRetried(error, [options.signal, options.stop])))
        throw error;
    }
  }
}

async function askOnce<Name extends Operation>(
  name: Name,
  fields: Fields<Name>,
  { delay, ...options }: Options,
): Promise<Reply<Name>> {
  awaited.value = awaited.peek() + 1;
  try {
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    options.signal?.throwIfAborted();
    refuseNonNumbers(fields);
    return await host.engine.run(name, fields, options);
  } finally {
    awaited.value = awaited.peek() - 1;
  }
}

/** JSON would send a mistyped number as `null`, which means the default. */
function refuseNonNumbers(fields: object) {
  const [field] = Object.entries(fields).find(([, value]) => [value].flat().includes(NaN)) ?? [];
  if (field) throw new EngineError({ ...NOT_A_NUMBER, field });
}

const NOT_A_NUMBER = {
  code: 'invalid_input',
  key: 'not_whole_number',
  message: 'Type a whole number.',
} as const;

/** What was thrown, as something to show. */
export function asMessage(thrown: unknown): Message {
  return thrown instanceof Error ? thrown : { message: String(thrown) };
}

/**
 * The answer to a request, or to none if `fields` is falsy. A request that is no longer needed is
 * abandoned, so a slow answer never replaces a newer one.
 */
export function useAnswer<Name extends Operation>(
  name: Name,
  fields: Fields<Name> | false | '' | null | undefined,
  { known, run }: Extras<Reply<Name>> = {},
): Answer<Reply<Name>> {
  type Outcome = Pick<Answer<Reply<Name>>, 'data' | 'error' | 'progress'>;
  const key = fields ? JSON.stringify([name, fields, run]) : undefined;
  const work = useMemo(
    () => ({
      name,
      fields,
      outcome: signal<Outcome>({ data: known }),
      stop: new AbortController(),
    }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The key stands for the request.
    [key],
  );
  const before = useRef<{ latest?: Reply<Name>; hasAsked?: boolean }>({});

  useLayoutEffect(() => {
    const { name, fields, outcome, stop } = work;
    const delay = before.current.hasAsked ? TYPING_PAUSE_MS : 0;
    before.current.hasAsked = !!fields;
    if (!fields || outcome.peek().data) return;
    const abandon = new AbortController();
    ask(name, fields, {
      delay,
      signal: abandon.signal,
      stop: stop.signal,
      onProgress: (progress) => (outcome.value = { progress }),
    }).then(
      (data) => (outcome.value = { data }),
      (error) => (outcome.value = { error: asMessage(error) }),
    );
    return () => abandon.abort();
  }, [work]);

  const { data, error, progress } = work.outcome.value;
  const pending = !!fields && !data && !error;
  if (data || !fields) before.current.latest = data;
  const latest = error ? undefined : before.current.latest;
  return { data, latest, error, progress, pending, stop: () => work.stop.abort() };
}
