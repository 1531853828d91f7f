// The games whose word the player was shown on losing. Undo can go back into one, but cannot win it.

import { source } from '../core/catalog';
import { state } from '../core/route';
import { keep, kept } from '../core/storage';

const NAME = 'hangman.lost';
const VERSION = 1;
const MOST = 200;

/** Stands in for the browser's storage, where that is forbidden. */
const lostHere = new Set<string>();

/** All that picks the word. */
function gameKey(): string {
  const { language, lexicon } = source();
  const { seed, level = 'medium', theme, dealt } = state();
  const place = theme || dealt ? [theme, dealt] : [];
  return JSON.stringify([seed, level, language, lexicon, ...place]);
}

function lost(): string[] {
  const stored = kept<string[]>(NAME, VERSION);
  return Array.isArray(stored) ? stored : [];
}

export function wasLost(): boolean {
  return lostHere.has(gameKey()) || lost().includes(gameKey());
}

export function noteLoss(): void {
  if (wasLost()) return;
  lostHere.add(gameKey());
  keep(NAME, VERSION, [...lost(), gameKey()].slice(-MOST));
}
