// What a review says of one turn, and of the whole game.

import { decimal, estimate, percent, t } from '../core/i18n';
import type { Reply } from '../engine/engine';
import { Table } from '../ui/cards';
import { LineChart, type Point } from '../ui/chart';
import { Icon } from '../ui/icons';
import { MoveName } from './moves';
import type { Candidate } from './types';

type Review = Reply<'scrabble/analyze'>['records'][number];
type Verdict = NonNullable<Review['turns'][number]['verdict']>;

/** A turn of a record, with its analysis once that has come. */
export type Turn = Reply<'scrabble/replay'>['turns'][number] & Partial<Review['turns'][number]>;

/** The move to set beside the one that was played. */
export function otherMove({ judgement, best, rival }: Verdict): Candidate | undefined {
  return judgement === 'mistake' ? best : (rival ?? undefined);
}

/** A verdict in a table's cell. */
export function shortVerdict({ judgement, equity_lost, estimated }: Verdict): string {
  const words = {
    best: t('best'),
    close: t('close'),
    unsettled: t('unsettled'),
    mistake: estimate(decimal(equity_lost, 1), estimated),
  };
  return words[judgement];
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
      <MoveLine label={t('Missed bingo')} move={verdict.missed_bingo} />
    </>
  );
}

export function WinChart({ review: { turns, names }, cursor }: { review: Review; cursor: number }) {
  const points = turns.flatMap(({ turn, seat, verdict }): Point[] =>
    verdict ? [[turn, seat ? 1 - verdict.win_probability : verdict.win_probability]] : [],
  );
  const title = t('{name}: estimated chance to win', { name: names[0] });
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
        [t('Player'), ({ player }) => player, 'clipped'],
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
