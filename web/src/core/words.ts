// The user's choice of language, lexicon and offensive words, and how it reaches every page.

import { catalog, language } from './catalog';
import { locale } from './i18n';
import { prefer, preference } from './preferences';
import { type Changes, type State, amend, note, notes, path, reset, state } from './route';

/** A game cannot be replayed with other words. */
export const NO_GAME = {
  seed: undefined,
  moves: undefined,
  seen: undefined,
  sealed: undefined,
  typed: undefined,
  dealt: undefined,
};

export function lexiconsOf(code: string | undefined) {
  return catalog.words.lexicons.filter((lexicon) => lexicon.language === code);
}

/** On Wheel's pages a list takes the place of the phrase model, so it is chosen there apart. */
function sharesLexicon(target: string): boolean {
  return !target.startsWith('wheel');
}

/** The list that the engine takes on this page in place of the usual one, if the user has chosen one. */
export function defaultLexicon() {
  const lexicons = lexiconsOf(language().language);
  const isTileGame = /^(words|scrabble)/.test(path.value);
  return lexicons.find((own) => own.is_default && (isTileGame || !lexicons[0].built_in));
}

/** What the user has chosen, for a page. */
export function chosenWords(target: string): State {
  return {
    language: preference('language'),
    lexicon: sharesLexicon(target) ? preference('lexicon') : undefined,
    family: preference('family'),
  };
}

/** The words that a page starts with: those last chosen, if the engine still has them. */
export function preferredWords(target: string): State {
  const { languages } = catalog.words;
  const { family, ...wish } = chosenWords(target);
  const wishes = [wish.language, locale.value, languages[0].language];
  const code = wishes.find((own) => languages.some(({ language }) => language === own));
  const lexicon = lexiconsOf(code).find(({ name }) => name === wish.lexicon)?.name;
  return { language: code, ...(lexicon && { lexicon }), ...(family && { family }) };
}

/** Gives the page this state, whose words become the user's choice. */
export function chooseWords(fields: Changes): void {
  reset(fields);
  prefer('language', language().language);
  prefer('family', state().family);
  if (sharesLexicon(path.value)) prefer('lexicon', state().lexicon);
  note({ words: chosenWords(path.value) });
}

/**
 * Takes up a choice that was made on another page, as a step to undo.
 *
 * @param isAfresh The page has only just left a game. The change is then part of that step, and
 * the next game keeps its seed.
 */
export function catchUpWithWords(isAfresh = false): void {
  const fresh = isAfresh ? { seed: state().seed } : {};
  const cleared = Object.fromEntries(Object.keys(state()).map((name) => [name, undefined]));
  const change = (fields: Changes) => (isAfresh ? amend({ ...cleared, ...fields }) : reset(fields));
  const [old, now] = [notes().words ?? {}, chosenWords(path.value)];
  const isNew = (name: string) => old[name] !== now[name];
  if (!Object.keys(now).some(isNew)) return;
  const wanted = preferredWords(path.value);
  const isSameLanguage = wanted.language === language().language;
  const changes: Changes = {
    ...(isNew('family') && { family: wanted.family }),
    ...(isNew('lexicon') && isSameLanguage && { lexicon: wanted.lexicon }),
  };
  // A board in one alphabet means nothing in another.
  if (!isSameLanguage && (isNew('language') || (isNew('lexicon') && wanted.lexicon)))
    change({ ...fresh, ...wanted });
  else if (Object.keys(changes).some((name) => changes[name] !== state()[name]))
    change({ ...state(), ...NO_GAME, ...fresh, ...changes });
  note({ words: now });
}
