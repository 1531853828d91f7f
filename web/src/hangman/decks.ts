// How far each theme and list has been played, so that coming back to one brings no repeat.

import { source } from '../core/catalog';
import { newSeed } from '../core/game';
import { count } from '../core/numbers';
import { state } from '../core/route';
import { keep, kept } from '../core/storage';

const NAME = 'hangman.decks';
const VERSION = 1;

/** A seed, and how many secrets it has set. */
type Place = { seed: number; dealt?: number };

/** Stands in for the browser's storage, where that is forbidden. */
const placesHere: Record<string, Place | undefined> = {};

function places(): Record<string, Place | undefined> {
  return { ...kept<typeof placesHere>(NAME, VERSION), ...placesHere };
}

function deckKey(theme?: string): string {
  const { language, lexicon } = source();
  return JSON.stringify([language, theme || undefined, theme ? undefined : lexicon]);
}

/** Notes that the secret on the page has been set. Undo does not take that back. */
export function noteDealt(): void {
  const [seed, dealt] = [count(state().seed), (count(state().dealt) ?? 0) + 1];
  const key = deckKey(state().theme);
  const old = places()[key];
  if (seed === undefined || (old?.seed === seed && (old.dealt ?? 0) >= dealt)) return;
  placesHere[key] = { seed, dealt };
  keep(NAME, VERSION, places());
}

/** Forgets the place in a list that has become too long to be played whole, or is gone. */
export function forgetPlace(): void {
  const key = deckKey(state().theme);
  if (!places()[key]) return;
  placesHere[key] = undefined;
  keep(NAME, VERSION, places());
}

/** Where the next game on this theme, or with no theme, begins. */
export function nextPlace(theme?: string): Place {
  return places()[deckKey(theme)] ?? { seed: newSeed() };
}
