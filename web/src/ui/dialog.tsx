// Questions that must be answered before the page goes on.

import { signal } from '@preact/signals';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../core/i18n';
import { note, notes, state } from '../core/route';
import { catchUpWithWords } from '../core/words';
import { Button } from './buttons';

/** How many dialogs have closed. A field reads it, to show its value again after a refusal. */
export const dialogsClosed = signal(0);

/** `body` gets the function that closes the dialog. */
export function showDialog(title: string, body: (close: () => void) => ComponentChildren): void {
  const dialog = document.createElement('dialog');
  dialog.ariaLabel = title;
  const close = () => dialog.close();
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    render(null, dialog);
    dialog.remove();
    dialogsClosed.value++;
  });
  addEventListener('hashchange', close);
  (document.querySelector('.app') ?? document.body).append(dialog);
  render(
    <div class="stack">
      <h2>{title}</h2>
      {body(close)}
    </div>,
    dialog,
  );
  dialog.showModal();
}

interface Question {
  title: string;
  text?: string;
  yes: string;
  no: string;
}

/** Calls `act` if the user agrees. */
export function confirmThen({ title, text, yes, no }: Question, act: () => void): void {
  showDialog(title, (close) => {
    const agree = () => {
      close();
      act();
    };
    return (
      <>
        {text && <p>{text}</p>}
        <div class="buttons">
          <Button primary onPress={close}>
            {no}
          </Button>
          <Button onPress={agree}>{yes}</Button>
        </div>
      </>
    );
  });
}

/** Says whether the page holds a game that is not over. While that is not known, pass nothing. */
export function useInProgress(isInProgress: boolean | undefined): void {
  const now = state();
  useLayoutEffect(() => {
    if (isInProgress !== undefined) note({ isInProgress });
  }, [isInProgress, now]);
}

/** Calls `act`, which ends the page's game. If that is in progress, the user is asked first. */
export function abandon(act: () => void): void {
  const leave = () => {
    note({ isInProgress: false });
    act();
    // The game kept its own words while it lasted.
    catchUpWithWords(true);
  };
  if (!notes().isInProgress) return leave();
  const question = {
    title: t('Leave this game?'),
    text: t('It is not over yet. Undo can bring it back.'),
    yes: t('Leave it'),
    no: t('Keep playing'),
  };
  confirmThen(question, leave);
}
