// Work that a button starts.

import { useSignal } from '@preact/signals';
import { asMessage } from './ask';
import type { Message } from '../engine/engine';

interface Outcome<Data> {
  pending?: boolean;
  data?: Data;
  error?: Message;
}

/** The state of the last work that was started, and the function that starts some. */
export function useTask<Data>(): [Outcome<Data>, (work: () => Promise<Data>) => void] {
  const outcome = useSignal<Outcome<Data>>({});
  const start = (work: () => Promise<Data>) => {
    outcome.value = { pending: true };
    work().then(
      (data) => (outcome.value = { data }),
      (error) => (outcome.value = { error: asMessage(error) }),
    );
  };
  return [outcome.value, start];
}
