// The gallows and the word.

import clsx from 'clsx';
import type { ComponentChild } from 'preact';
import { capitalOf, letterOf } from '../core/catalog';
import { plural, t } from '../core/i18n';
import { signsOf } from '../core/letters';
import { Pressable } from '../ui/buttons';
import { type Parent, Word } from '../ui/cards';

export const HIDDEN = '_';

const FRAME = 'M12 188h96M40 188V12h92v22M40 46l34-34';
const FIGURE = [
  'M132 34a19 19 0 1 0 0 38a19 19 0 1 0 0-38',
  'M132 72v54',
  'M132 84l-25 27',
  'M132 84l25 27',
  'M132 126l-21 38',
  'M132 126l21 38',
];

interface SceneProps extends Parent {
  lives: number;
  left: number;
  word: ComponentChild;
}

export function livesLeft(left: number): string {
  return plural(left, '{n} life left', '{n} lives left');
}

/** The gallows, the word and what the children say. The figure is whole when the last life goes. */
export function Scene({ lives, left, word, children }: SceneProps) {
  const share = Math.ceil(((lives - left) / lives) * FIGURE.length);
  const drawn = left ? Math.min(share, FIGURE.length - 1) : FIGURE.length;
  return (
    <div class="scene" id="scene">
      <div class="gallows">
        <svg viewBox="0 0 180 200" aria-hidden>
          <path class="frame" d={FRAME} />
          {FIGURE.map((d) => (
            <path class="ghost" d={d} />
          ))}
          {FIGURE.slice(0, drawn).map((d) => (
            <path class="limb" d={d} pathLength={1} />
          ))}
        </svg>
        <p class="hint">{livesLeft(left)}</p>
      </div>
      <div class="news">{children}</div>
      {word}
    </div>
  );
}

/** The letters and the whole words that have cost a life. */
export function Missed({ missed = '', ruled_out }: { missed?: string; ruled_out: string[] }) {
  return (
    <>
      {missed && (
        <p class="hint">{`${t('Missed')}: ${signsOf(missed).map(capitalOf).join(' ')}`}</p>
      )}
      {ruled_out.length > 0 && (
        <p class="hint">
          {t('Wrong words')}: <Word>{ruled_out.join(', ')}</Word>
        </p>
      )}
    </>
  );
}

interface SlotsProps {
  board: string;
  /** Fills the hidden cells, once a game is lost. */
  secret?: string | null;
  /** Makes buttons of the cells. They count from 1. */
  onPick?: (cell: number) => void;
  canPick?: (sign: string) => boolean;
  picked?: number[];
  /** What the picked cells show. */
  pickedLetter?: string;
}

export function Slots({ board, secret, onPick, canPick, picked = [], pickedLetter }: SlotsProps) {
  const answers = signsOf(secret ?? '');
  const slot = (sign: string, cell: number, answer = '') => {
    const isPicked = picked.includes(cell);
    const face = capitalOf(sign === HIDDEN ? (isPicked && pickedLetter) || answer : sign);
    const props = {
      class: clsx('slot', sign === HIDDEN && secret && 'unfound'),
      'aria-label': t('Cell {n}: {letter}', { n: cell, letter: face || t('hidden') }),
    };
    return onPick ? (
      <Pressable
        {...props}
        aria-pressed={isPicked}
        off={canPick && !canPick(sign)}
        onPress={() => onPick(cell)}
      >
        {face}
      </Pressable>
    ) : (
      <span {...props} role="img">
        {face}
      </span>
    );
  };
  // Words are made of parts, so that a line breaks after a hyphen if it must.
  const words: ComponentChild[][][] = [[[]]];
  let cells = 0;
  signsOf(board).forEach((sign, index) => {
    const parts = words[words.length - 1];
    if (sign === ' ') words.push([[]]);
    else if (isCell(sign)) parts.at(-1)?.push(slot(sign, ++cells, answers[index]));
    else parts.at(-1)?.push(<span class="mark">{sign}</span>);
    if (sign === '-') parts.push([]);
  });
  const longest = Math.max(...words.flat().map((part) => part.length), 1);
  // A phrase takes several lines, so its cells are smaller.
  const style = { '--longest': words.flat().length > 1 ? Math.max(longest, 10) : longest };
  return (
    <div
      class={clsx('slots', onPick && 'pickable')}
      role="group"
      aria-label={t('The word')}
      style={style}
    >
      {words.map((word) => (
        <div>
          {word.map((part) => (
            <div>{part}</div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Whether a sign of a board holds a letter, shown or hidden. */
export function isCell(sign: string): boolean {
  return sign === HIDDEN || !!letterOf(sign);
}
