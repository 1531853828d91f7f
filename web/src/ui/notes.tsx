// What a page says beside its results: errors, warnings, progress, and that there is nothing yet.

import clsx from 'clsx';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../core/ask';
import { percent, t, worded } from '../core/i18n';
import type { Message } from '../engine/engine';
import { Button } from './buttons';
import type { Parent } from './cards';
import { Icon } from './icons';

export interface Warned {
  warnings?: string[];
  warning_details?: Message[];
}

function Worded({ message }: { message: Message | string }) {
  const text = typeof message === 'string' ? message : worded(message);
  // The engine's English starts small, but a quotation of the user's text must stay as it is.
  return <span class={/^\p{L}/u.test(text) ? 'sentence' : undefined}>{text}</span>;
}

/** The engine's error, or the page's own text. It comes into view when it appears. */
export function Problem({ error, id }: { error?: Message | string; id?: string }) {
  const line = useRef<HTMLParagraphElement>(null);
  const text = typeof error === 'string' ? error : error?.message;
  useLayoutEffect(() => {
    // The page must not run away from another field that is being typed in.
    const typed = document.querySelector('input[type=text]:focus');
    if (!typed || `${typed.id}-error` === id) line.current?.scrollIntoView({ block: 'nearest' });
  }, [text, id]);
  if (!error) return null;
  return (
    <p class="problem" id={id} role="alert" ref={line}>
      <Icon name="alert" />
      <Worded message={error} />
    </p>
  );
}

export function Warning({ message }: { message: Message | string }) {
  return (
    <p class="warning">
      <Icon name="alert" />
      <Worded message={message} />
    </p>
  );
}

export function Warnings({ of }: { of?: Warned }) {
  return (
    <div class="warnings">
      {(of?.warning_details ?? of?.warnings)?.map((message) => (
        <Warning message={message} />
      ))}
    </div>
  );
}

/** Stands where results will. */
export function Placeholder({ title, children }: Parent & { title: string }) {
  return (
    <div class="placeholder">
      <p class="placeholder-title">{title}</p>
      {children}
    </div>
  );
}

export function Waiting() {
  return (
    <p class="waiting">
      <span class="spinner" />
      {t('Loading…')}
    </p>
  );
}

/** Long work's progress, and the button that stops it. */
export function Progress({ work, label }: { work: Answer<unknown>; label: string }) {
  if (!work.pending) return null;
  const { done = 0, total } = work.progress ?? {};
  const share = total ? Math.min(done / total, 1) : undefined;
  return (
    <div class="progress">
      <div>
        <p>
          {label}
          {share !== undefined && ` ${percent(share)}`}
        </p>
        <div
          class={clsx('meter', share === undefined && 'endless')}
          style={{ '--share': share }}
          role="progressbar"
          aria-label={label}
          aria-valuenow={share && Math.round(share * 100)}
        />
      </div>
      <Button onPress={work.stop}>{t('Stop')}</Button>
    </div>
  );
}
