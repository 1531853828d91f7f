// The Solver page's puzzle, as the fields of a request.

import { useAnswer } from '../core/ask';
import { capitalOf, language, source } from '../core/catalog';
import { signsOf, spell } from '../core/letters';
import { state, update } from '../core/route';
import type { Fields } from '../engine/engine';
import { HIDDEN } from './board';
import { englishCategory } from './categories';

export type Round = 'round' | 'tossup' | 'bonus';

export function round(): Round {
  return state().bonus ? 'bonus' : state().tossup ? 'tossup' : 'round';
}

export function chooseRound(chosen: string): void {
  const only = (own: Round) => chosen === own || undefined;
  update({ bonus: only('bonus'), tossup: only('tossup'), wild_card: undefined });
}

export function calledLetters(): string[] {
  return signsOf(state().called ?? '').map(capitalOf);
}

export function call(letters: string[]): void {
  update({ called: spell([...new Set(letters)]) });
}

/** The letters that this round gives for nothing, once they are known. */
export function useGivenLetters(): string[] | undefined {
  const isBonus = round() === 'bonus';
  const { data, pending } = useAnswer(
    'wheel/layout',
    isBonus && { ...source(), rules: state().rules, board: HIDDEN },
  );
  return pending ? undefined : signsOf(data?.bonus_letters ?? '');
}

export function puzzle(given: string[] = []): Fields<'wheel/solve'> {
  const { board, called, category, archive } = state();
  return {
    ...source(),
    board,
    called: given.length ? spell([...given, ...calledLetters()]) : called,
    category: category && language().language === 'en' ? englishCategory(category) : category,
    archive,
    tossup: round() === 'tossup',
  };
}
