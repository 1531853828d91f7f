// The analysis of the game under review. It outlasts its page, and goes on from where it stopped.

import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Answer, asMessage, ask } from '../core/ask';
import { keep, kept } from '../core/storage';
import type { Fields, Message, Progress, Reply } from '../engine/engine';

export type Review = Omit<Reply<'scrabble/analyze'>['records'][number], 'worst_turns'>;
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
  const stop = new AbortController();
  running.value = { key, stop };
  try {
    const { records, warning_details = [] } = await ask(
      'scrabble/analyze',
      { ...JSON.parse(key), from_turn: done + 1 },
      { stop: stop.signal, onProgress: (progress) => (running.value = { key, stop, progress }) },
    );
    const rest = records.at(0);
    const review = old && rest ? joined(old, rest, done) : (rest ?? old);
    const lastMove = review?.turns.findLast(({ text, rack }) => text && rack);
    const isFinished = !!lastMove?.verdict || warning_details.every((own) => own.key !== STOPPED);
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

/** The first `done` turns of one review, and the rest of another. */
function joined(first: Review, rest: Review, done: number): Review {
  const sum = (a: Summary, b: Summary): Summary => ({
    ...b,
    judged: a.judged + b.judged,
    best_moves: a.best_moves + b.best_moves,
    close_moves: a.close_moves + b.close_moves,
    unsettled_moves: a.unsettled_moves + b.unsettled_moves,
    mistakes: a.mistakes + b.mistakes,
    equity_lost: a.equity_lost + b.equity_lost,
    win_probability_lost: a.win_probability_lost + b.win_probability_lost,
    missed_bingos: a.missed_bingos + b.missed_bingos,
    estimated: a.estimated || b.estimated,
  });
  return {
    ...rest,
    turns: [...first.turns.slice(0, done), ...rest.turns.slice(done)],
    summaries: rest.summaries.map((own, seat) => sum(first.summaries[seat], own)),
  };
}
