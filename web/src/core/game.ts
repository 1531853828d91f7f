// A game in progress is its seed and its moves, which stand in the URL. The engine replays them and
// says what the player may see. A move goes into the URL only once the engine has taken it.

import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Fields, Message, Operation, Reply } from '../engine/engine';
import { type Answer, asMessage, ask, useAnswer } from './ask';
import { type Changes, type State, state, update } from './route';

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
}

export function movesOf(from: State): string[] {
  return from.moves?.split(SEPARATOR) ?? [];
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param history The moves to keep, if the reply adds the computer's answer to those sent. */
export function useGame<Name extends Operation>(
  name: Name,
  request: (from: State, moves: string[]) => Fields<Name>,
  history?: (reply: Reply<Name>) => string[],
): Game<Reply<Name>> {
  const attempt = useSignal<{ from?: State; isBusy?: boolean; refusal?: Message }>({});
  const last = useRef<{ key: string; reply: Reply<Name> } | undefined>(undefined);
  const fields = request(state(), movesOf(state()));
  const known = last.current?.key === JSON.stringify(fields) ? last.current.reply : undefined;
  const answer = useAnswer(name, fields, { known });
  const current = () => (attempt.value.from === state() ? attempt.value : {});

  async function play(
    move: string,
    commit: (changes: Changes) => void = update,
    before = movesOf(state()),
  ) {
    if (current().isBusy) return false;
    const from = state();
    const sent = [...before, move.replaceAll(SEPARATOR, ' ')];
    attempt.value = { from, isBusy: true };
    let refusal;
    try {
      const reply = await ask(name, request(from, sent));
      // The player may have undone a move or left the page meanwhile.
      if (from !== state()) return false;
      const moves = history?.(reply) ?? sent;
      last.current = { key: JSON.stringify(request(from, moves)), reply };
      commit({ moves: moves.join(SEPARATOR) });
      return true;
    } catch (error) {
      refusal = asMessage(error);
      return false;
    } finally {
      if (attempt.value.from === from) attempt.value = { from, refusal };
    }
  }
  return { ...answer, isBusy: !!current().isBusy, refusal: current().refusal, play };
}
