// The games that the user learns from, with the mistakes found in each. This browser keeps them.

import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Answer, asMessage, ask } from '../core/ask';
import type { State } from '../core/route';
import { keep, kept } from '../core/storage';
import type { Message, Progress, Reply } from '../engine/engine';
import { settings } from './settings';

type Found = Reply<'scrabble/analyze'>['lessons'][number];
export type Topic = Found['topic'];

interface Game {
  /** Its file's. */
  name: string;
  text: string;
  /** The state that picks its rules and words. */
  from: State;
  names: string[];
  /** Nothing until it has been analysed. */
  lessons?: ReturnType<typeof trimmed>[];
  /** The player of each mistake that is no lesson, as only a part of the rack is known. */
  leftOut?: string[];
  fault?: Message;
}

export type Lesson = ReturnType<typeof trimmed> & { game: Game };

const STORE = 'scrabble.lessons';
const VERSION = 1;

export const games = signal(kept<Game[]>(STORE, VERSION) ?? []);
export const isKept = signal(true);
const running = signal<{ stop: AbortController; progress?: Progress } | undefined>(undefined);
const isPaused = signal(false);

// Another tab's games must not be lost at this one's next change.
addEventListener('storage', ({ key }) => {
  if (key?.endsWith(STORE)) games.value = kept<Game[]>(STORE, VERSION) ?? [];
});

function set(next: Game[]) {
  games.value = next;
  isKept.value = keep(STORE, VERSION, next);
}

/** Only what the page shows, since storage is small. */
function trimmed(found: Found) {
  const { turn, player, position, last_play, played, best, topic, missed_word, is_large } = found;
  const { win_probability_lost, equity_lost, estimated } = found;
  const { sentences } = found.explanation;
  const place = { turn, player, position, last_play };
  const loss = { win_probability_lost, equity_lost, estimated, is_large };
  return { ...place, ...loss, played, best, topic, missed_word, sentences };
}

/** A game that is there already stays as it is. */
export function addGame(game: Game): void {
  if (games.value.every(({ text }) => text !== game.text)) set([...games.value, game]);
  isPaused.value = false;
}

export function removeGames(isGone: (game: Game) => boolean): void {
  set(games.value.filter((game) => !isGone(game)));
}

/** The mistakes, the worst first. */
export function lessonsOf(player: string | undefined, onlyLarge: boolean): Lesson[] {
  return games.value
    .flatMap((game) => game.lessons?.map((own) => ({ ...own, game })) ?? [])
    .filter((own) => (!player || own.player === player) && (own.is_large || !onlyLarge))
    .sort(worstFirst);
}

type Loss = Pick<Found, 'win_probability_lost' | 'equity_lost'>;

export function worstFirst(a: Loss, b: Loss): number {
  return b.win_probability_lost - a.win_probability_lost || b.equity_lost - a.equity_lost;
}

/** Analyses the games that wait, one by one, for as long as the component is shown. */
export function useLessonWork() {
  const waiting = games.value.filter(({ lessons, fault }) => !lessons && !fault);
  const [next, run] = [isPaused.value ? undefined : waiting.at(0), running.value];
  useLayoutEffect(() => {
    if (next && !run) void analyse(next);
  }, [next, run]);
  useLayoutEffect(() => () => running.peek()?.stop.abort(), []);
  const { done = 0, total, stage = '' } = run?.progress ?? {};
  const part = stage.startsWith('settling') ? 0.8 : (0.6 * done) / (total || 1);
  const all = games.value.length;
  const work: Answer<never> = {
    pending: !!next,
    progress: { stage, done: all - waiting.length + part, total: all },
    stop() {
      isPaused.value = true;
      run?.stop.abort();
    },
  };
  return { work, resume: waiting.length && !next ? () => (isPaused.value = false) : undefined };
}

async function analyse({ text, from }: Game) {
  const stop = new AbortController();
  const note = (changes: Partial<Game>) =>
    set(games.value.map((game) => (game.text === text ? { ...game, ...changes } : game)));
  running.value = { stop };
  try {
    const { lessons, records } = await ask(
      'scrabble/analyze',
      { ...settings(from), text, seed: 1 },
      { signal: stop.signal, onProgress: (progress) => (running.value = { stop, progress }) },
    );
    const leftOut = records.flatMap(({ worst_turns, turns, names }) =>
      worst_turns
        .filter((number) => lessons.every(({ turn }) => turn !== number))
        .map((number) => names[turns[number - 1].seat]),
    );
    note({ lessons: lessons.map(trimmed), leftOut });
  } catch (error) {
    const { message, key, values } = asMessage(error);
    if (!stop.signal.aborted) note({ fault: { message, key, values } });
  } finally {
    running.value = undefined;
  }
}
