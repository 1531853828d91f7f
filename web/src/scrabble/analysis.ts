// The analysis of the game under review. It outlasts its page, and goes on from where it stopped.

import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Answer, asMessage, ask } from '../core/ask';
import { keep, kept } from '../core/storage';
import type { Fields, Message, Progress, Reply } from '../engine/engine';

export type Review = Omit<
  Reply<'scrabble/analyze'>['records'][number],
  'worst_turns' | 'listed_turns'
>;
type Summary = Review['summaries'][number];

interface Analysis {
  /** The request. */
  key: string;
  review?: Review;
  warning_details?: Message[];
  isFinished?: boolean;
  /** It waits for the user to resume it. */
  isPaused?: boolean;
}

interface Run {
  key: string;
  stop: AbortController;
  progress?: Progress;
}

const STORE = 'scrabble.analysis';
const VERSION = 1;
const STOPPED = 'stopped_early';

const analysis = signal(kept<Analysis>(STORE, VERSION, 'sessionStorage'));
const running = signal<Run | undefined>(undefined);
const failure = signal<{ key: string; error: Message } | undefined>(undefined);

function analysisOf(key: string): Analysis {
  return analysis.value?.key === key ? analysis.value : { key };
}

function change(key: string, changes: Partial<Analysis>) {
  analysis.value = { ...analysisOf(key), ...changes };
  keep(STORE, VERSION, analysis.value, 'sessionStorage');
}

export function useAnalysis(fields: Fields<'scrabble/analyze'>) {
  const key = JSON.stringify(fields);
  const { isFinished, isPaused, ...found } = analysisOf(key);
  const error = failure.value?.key === key ? failure.value.error : undefined;
  const pending = !isFinished && !isPaused && !error;
  const run = running.value;
  useLayoutEffect(() => {
    if (pending && !run) void goOn(key);
  }, [key, pending, run]);
  // Leaving stops the work, and keeps what it has found.
  useLayoutEffect(() => () => running.peek()?.stop.abort(), [key]);

  const stop = () => {
    change(key, { isPaused: true });
    run?.stop.abort();
  };
  const isOwn = run?.key === key;
  const work: Answer<never> = {
    pending: pending || isOwn,
    progress: isOwn ? run.progress : undefined,
    error,
    stop,
  };
  const resume = () => {
    failure.value = undefined;
    change(key, { isPaused: false });
  };
  return { ...found, work, resume: !isFinished && !work.pending ? resume : undefined };
}

async function goOn(key: string) {
  const old = analysisOf(key).review;
  const done = old ? old.turns.findLastIndex(({ verdict }) => verdict) + 1 : 0;
  const also_turns = old ? unsettled(old) : [];
  const stop = new AbortController();
  running.value = { key, stop };
  try {
    const { records, warning_details = [] } = await ask(
      'scrabble/analyze',
      { ...JSON.parse(key), from_turn: done + 1, also_turns },
      { stop: stop.signal, onProgress: (progress) => (running.value = { key, stop, progress }) },
    );
    const rest = records.at(0);
    const review = old && rest ? joined(old, rest) : (rest ?? old);
    const lastMove = review?.turns.findLast(({ text, rack }) => text && rack);
    const isWhole = !!review && !!lastMove?.verdict && !unsettled(review).length;
    const isFinished = isWhole || warning_details.every((own) => own.key !== STOPPED);
    change(key, {
      review,
      isFinished,
      warning_details: warning_details.filter((own) => own.key !== STOPPED),
      // The server has a limit of its own.
      ...(!stop.signal.aborted && { isPaused: !isFinished }),
    });
  } catch (error) {
    if (!stop.signal.aborted) failure.value = { key, error: asMessage(error) };
  } finally {
    running.value = undefined;
  }
}

/** The numbers of the turns that more time could settle. */
function unsettled({ turns }: Review): number[] {
  return turns.filter(({ verdict }) => verdict?.judgement === 'unsettled').map(({ turn }) => turn);
}

/** A later review, with the verdicts of an earlier one on the turns that it did not judge. */
function joined(first: Review, later: Review): Review {
  const turns = later.turns.map((turn, index) => (turn.verdict ? turn : first.turns[index]));
  const summary = (own: Summary, seat: number): Summary => {
    const all = turns.flatMap((turn) => (turn.seat === seat && turn.verdict) || []);
    const judged = all.filter(({ partial_rack }) => !partial_rack);
    const counted = (kind: string) => judged.filter(({ judgement }) => judgement === kind).length;
    return {
      ...own,
      judged: judged.length,
      best_moves: judged.length - counted('mistake'),
      close_moves: counted('close'),
      unsettled_moves: counted('unsettled'),
      mistakes: counted('mistake'),
      equity_lost: judged.reduce((sum, one) => sum + one.equity_lost, 0),
      win_probability_lost: judged.reduce((sum, one) => sum + one.win_probability_lost, 0),
      missed_bingos: all.filter(({ missed_bingo }) => missed_bingo).length,
      estimated: judged.some(({ estimated }) => estimated),
    };
  };
  return { ...later, turns, summaries: later.summaries.map(summary) };
}
