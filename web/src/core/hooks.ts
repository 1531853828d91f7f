// What a component keeps and hears outside the URL: drafts, pauses, keys and the focus.

import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** A value, such as a move that is half made, which starts again whenever `subject` changes. */
export function useDraft<T>(subject: unknown, initial: T): Signal<T> {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new subject starts again.
  return useMemo(() => signal(initial), [subject]);
}

function useNewest<T>(value: T) {
  const newest = useRef(value);
  newest.current = value;
  return newest;
}

/** Calls `act` once `ms` have passed with the same `subject`. With no `ms`, it waits for nothing. */
export function usePause(ms: number | undefined, subject: unknown, act: () => void): void {
  const newest = useNewest(act);
  useLayoutEffect(() => {
    if (ms === undefined) return;
    const timer = setTimeout(() => newest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, subject, newest]);
}

/** Hears keys wherever the focus is, unless it is in a field. */
export function usePageKeys(handle: (event: KeyboardEvent) => void): void {
  const newest = useNewest(handle);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const { target } = event;
      const isInField = target instanceof Element && target.matches('select, input[type=text]');
      if (!isInField && !event.repeat) newest.current(event);
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [newest]);
}

/** Moves the focus once the changes made so far have been drawn. */
export function focusSoon(id: string): void {
  queueMicrotask(() => document.getElementById(id)?.focus({ preventScroll: true }));
}

/** The list without `item` if it has it, and else with it. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((own) => own !== item) : [...list, item];
}
