// What a review says of one turn, and of the whole game.

import { decimal, estimate, percent, t } from '../core/i18n';
import type { Reply } from '../engine/engine';
import { Table } from '../ui/cards';
import { LineChart, type Point } from '../ui/chart';
import { Icon } from '../ui/icons';
import type { Review } from './analysis';
import { CoachWords } from './coach';
import { MoveName } from './moves';
import type { Candidate } from './types';

type Verdict = NonNullable<Review['turns'][number]['verdict']>;

/** A turn of a record, with its analysis once that has come. */
export type Turn = Reply<'scrabble/replay'>['turns'][number] & Partial<Review['turns'][number]>;

/** The move to set beside the one that was played. */
export function otherMove({ judgement, best, rival }: Verdict): Candidate | undefined {
  return judgement === 'mistake' ? best : (rival ?? undefined);
}

/** How many of the worst moves are marked. */
const MARKED = 3;

/** The names that Wordwright gives to players are translated. */
export function playerName(name: string): string {
  const own = new Map([
    ['you', t('You')],
    ['computer', t('Computer')],
    ['opponent', t('Opponent')],
  ]);
  return own.get(name) ?? name;
}

/** The mistakes, by the chance and then the equity that they lost. */
export function worstFirst(turns: Turn[]): Turn[] {
  const lost = ({ verdict }: Turn) => verdict?.win_probability_lost ?? 0;
  const points = ({ verdict }: Turn) => verdict?.equity_lost ?? 0;
  return turns
    .filter(({ verdict }) => verdict?.judgement === 'mistake')
    .sort((a, b) => lost(b) - lost(a) || points(b) - points(a));
}

/** A turn's verdict in a table's cell. */
export function Loss({ turn, worst }: { turn: Turn; worst: Turn[] }) {
  if (!turn.verdict) return null;
  const { judgement, win_probability_lost, estimated } = turn.verdict;
  if (judgement !== 'mistake')
    return <>{{ best: t('best'), close: t('close'), unsettled: t('unsettled') }[judgement]}</>;
  const loss = estimate(percent(win_probability_lost, 1), estimated);
  return worst.indexOf(turn) < MARKED ? (
    <mark class="worst">{loss}</mark>
  ) : (
    <span class="bad">{loss}</span>
  );
}

function MoveLine({ label, move }: { label: string; move?: Candidate | null }) {
  return move ? (
    <p>
      {label}: <MoveName move={move} /> {move.score}
    </p>
  ) : null;
}

export function VerdictLines({ verdict }: { verdict: Verdict }) {
  const { judgement, estimated } = verdict;
  const loss = {
    equity: estimate(decimal(verdict.equity_lost, 1), estimated),
    chance: estimate(percent(verdict.win_probability_lost, 1), estimated),
  };
  return (
    <>
      {judgement === 'best' && (
        <p class="good">
          <Icon name="check" />
          {estimated ? t('The best move that the search found.') : t('The best move.')}
        </p>
      )}
      {judgement === 'close' && <p>{t('Close: no move is clearly better.')}</p>}
      {judgement === 'unsettled' && <p>{t('Unsettled: the search ended before it could tell.')}</p>}
      <MoveLine
        label={judgement === 'mistake' ? t('Best') : t('Perhaps better')}
        move={otherMove(verdict)}
      />
      {judgement === 'mistake' && (
        <p class="hint">
          {t('It gave away {equity} in equity and {chance} of the chance to win.', loss)}
        </p>
      )}
      <CoachWords of={verdict.explanation} />
      <MoveLine label={t('Missed bingo')} move={verdict.missed_bingo} />
    </>
  );
}

export function WinChart({ review: { turns, names }, cursor }: { review: Review; cursor: number }) {
  const points = turns.flatMap(({ turn, seat, verdict }): Point[] =>
    verdict ? [[turn, seat ? 1 - verdict.win_probability : verdict.win_probability]] : [],
  );
  const title = t('{name}: estimated chance to win', { name: playerName(names[0]) });
  if (points.length < 2) return null;
  return (
    <LineChart
      title={title}
      series={[{ name: title, points }]}
      xLabel={t('Move')}
      cursor={cursor}
      height={200}
      widest={440}
    />
  );
}

export function SummaryTable({ review: { summaries } }: { review: Review }) {
  const hasOpen = summaries.some(
    ({ close_moves, unsettled_moves }) => close_moves + unsettled_moves,
  );
  return (
    <Table
      label={t('Summary')}
      rows={summaries}
      columns={[
        [t('Player'), ({ player }) => playerName(player), 'clipped'],
        [t('Mistakes'), ({ mistakes, judged }) => `${mistakes}/${judged}`, 'number'],
        hasOpen && [
          t('Close or unsettled'),
          (own) => own.close_moves + own.unsettled_moves,
          'number',
        ],
        [t('Equity lost'), (own) => estimate(decimal(own.equity_lost, 1), own.estimated), 'number'],
        [t('Missed bingos'), ({ missed_bingos }) => missed_bingos, 'number'],
      ]}
    />
  );
}
