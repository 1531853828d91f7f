// A game in progress is its seed and its moves, which stand in the URL. The engine replays them and
// says what the player may see. A move goes into the URL only once the engine has taken it.

import { batch, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Fields, Message, Operation, Reply } from '../engine/engine';
import { type Answer, asMessage, ask, useAnswer } from './ask';
import { drawn } from './hooks';
import { type Changes, type State, path, state, update } from './route';

const SEPARATOR = '|';

export interface Game<View> extends Answer<View> {
  /** Whether a move is on its way. */
  isBusy: boolean;
  /** Why the last move was refused. */
  refusal?: Message;
  /**
   * Tries a move, and tells whether it was made.
   *
   * @param commit How the move enters the state.
   * @param before The moves so far, if the URL lacks some.
   */
  play(move: string, commit?: (changes: Changes) => void, before?: string[]): Promise<boolean>;
  /**
   * As `play`, for keys that come faster than the engine answers: the move waits for those before
   * it. It is dropped if the user has meanwhile undone a move or left the game.
   */
  queue(move: string): Promise<boolean>;
}

interface Attempt {
  isBusy?: boolean;
  refusal?: Message;
}

export function movesOf(from: State): string[] {
  return from.moves?.split(SEPARATOR) ?? [];
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * @param history The moves to keep, if the reply adds the computer's answer to those sent.
 * @param sealed What else to keep with each move, so that new data cannot change the game.
 */
export function useGame<Name extends Operation>(
  name: Name,
  request: (from: State, moves: string[]) => Fields<Name>,
  history?: (reply: Reply<Name>) => string[],
  sealed?: (reply: Reply<Name>) => State,
): Game<Reply<Name>> {
  const keyNow = () => JSON.stringify([path.value, request(state(), movesOf(state()))]);
  const key = keyNow();
  // All that belongs to one position. It is dropped, with any move on its way, when that is left.
  const position = useMemo(
    () => ({ key, attempt: signal<Attempt>({}), left: new AbortController() }),
    [key],
  );
  useLayoutEffect(() => () => position.left.abort(), [position]);
  const newest = useRef(position);
  newest.current = position;
  const last = useRef<{ key: string; reply: Reply<Name> } | undefined>(undefined);
  const line = useRef<{ key: string; end: Promise<void> } | undefined>(undefined);
  const fields = request(state(), movesOf(state()));
  const known = last.current?.key === JSON.stringify(fields) ? last.current.reply : undefined;
  const answer = useAnswer(name, fields, { known });

  async function playFrom(
    { key, attempt, left }: typeof position,
    move: string,
    commit: (changes: Changes) => void = update,
    before = movesOf(state()),
  ) {
    if (attempt.peek().isBusy || key !== keyNow()) return false;
    const from = state();
    const sent = [...before, move.replaceAll(SEPARATOR, ' ')];
    attempt.value = { isBusy: true };
    try {
      const reply = await ask(name, request(from, sent), { signal: left.signal });
      if (left.signal.aborted || key !== keyNow()) return false;
      const moves = history?.(reply) ?? sent;
      const seal = sealed?.(reply);
      last.current = { key: JSON.stringify(request({ ...from, ...seal }, moves)), reply };
      batch(() => {
        commit({ ...seal, moves: moves.join(SEPARATOR) });
        attempt.value = {};
      });
      return true;
    } catch (error) {
      attempt.value = { refusal: asMessage(error) };
      return false;
    }
  }

  const play: Game<unknown>['play'] = (...move) => playFrom(position, ...move);

  function queue(move: string) {
    if (line.current?.key !== keyNow()) line.current = { key: keyNow(), end: Promise.resolve() };
    const own = line.current;
    const advance = (changes: Changes) => {
      update(changes);
      own.key = keyNow();
    };
    const made = own.end.then(
      () => line.current === own && own.key === keyNow() && playFrom(newest.current, move, advance),
    );
    // The next move is made from the next position, which has to be drawn first.
    own.end = made.then(drawn);
    return made;
  }

  const { isBusy = false, refusal } = position.attempt.value;
  return { ...answer, isBusy, refusal, play, queue };
}
