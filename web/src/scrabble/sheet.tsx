// The scores of a game between the user and one other player: above the board, and turn by turn.

import type { ComponentChildren } from 'preact';
import { t } from '../core/i18n';
import type { Reply } from '../engine/engine';
import { Table } from '../ui/cards';
import { MoveName } from './moves';

type Turn = Reply<'scrabble/game'>['turns'][number];

interface ScoresProps {
  /** The user's first. */
  scores: number[];
  other: string;
  /** Whose score stands out. */
  active?: number;
}

export function Scores({ scores, other, active }: ScoresProps) {
  return (
    <ul class="scores">
      {[t('You'), other].map((name, seat) => (
        <li aria-current={seat === active}>
          <span>{name}</span> <strong>{scores[seat]}</strong>
        </li>
      ))}
    </ul>
  );
}

/** The seat that leads, if one does. */
export function leader([ours, theirs]: number[]): number | undefined {
  return ours === theirs ? undefined : Number(ours < theirs);
}

interface SheetProps {
  turns: Turn[];
  /** The user's. */
  seat: number;
  other: string;
  /** What to call a turn, in place of its move. */
  rename?: (turn: Turn) => ComponentChildren;
}

export function ScoreSheet({ turns, seat, other, rename }: SheetProps) {
  if (!turns.length) return null;
  return (
    <Table
      label={t('Score sheet')}
      rows={turns.toReversed()}
      columns={[
        [t('Player'), (turn) => (turn.seat === seat ? t('You') : other)],
        [t('Move'), (turn) => rename?.(turn) || <MoveName move={turn} />],
        [t('Score'), ({ score }) => score, 'number'],
        [t('Total'), ({ recorded_total }) => recorded_total, 'number strong'],
      ]}
    />
  );
}
