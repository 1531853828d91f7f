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
      if (!isInField && !event.repeat && !document.querySelector('dialog[open]'))
        newest.current(event);
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [newest]);
}

/** Moves the focus once the changes made so far have been drawn. */
export function focusSoon(id: string): void {
  queueMicrotask(() => document.getElementById(id)?.focus({ preventScroll: true }));
}

/** Waits until the changes made so far have been drawn. */
export function drawn(): Promise<void> {
  return new Promise((resolve) => {
    // Unlike a timer, a message is not held back in a tab that is out of sight.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Scrolls as little as brings an element into view, once the changes so far have been drawn. */
export function showSoon(id: string): void {
  void drawn().then(() => document.getElementById(id)?.scrollIntoView({ block: 'nearest' }));
}

/** Whether the user points with a finger, and so has no click, Shift or Esc to be told about. */
export function isTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** The list without `item` if it has it, and else with it. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((own) => own !== item) : [...list, item];
}
