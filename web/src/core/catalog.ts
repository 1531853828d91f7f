// The languages, lexicons, rule sets and archives that the engine has, and which the page uses.

import type { Reply } from '../engine/engine';
import { ask } from './ask';
import { locale } from './i18n';
import { type State, state } from './route';

export type Language = Reply<'lexicon/list'>['languages'][number];
export type Letter = Language['letters'][number];

/** A `top` that is enough for every letter of any alphabet. */
export const ALL_LETTERS = 64;

/** Filled once, before the first page is drawn. */
export const catalog = {
  words: { lexicons: [], languages: [] } as Reply<'lexicon/list'>,
  stored: [] as Reply<'store/list'>['entries'],
};

export async function loadCatalog(): Promise<void> {
  const [words, store] = await Promise.all([ask('lexicon/list', {}), ask('store/list', {})]);
  catalog.words = words;
  catalog.stored = store.entries;
}

/** The names of a game's built-in and stored archives or rule sets. */
export function storedNames(game: 'wheel' | 'scrabble', kind: 'archive' | 'rules'): string[] {
  return catalog.stored
    .filter((own) => own.game === game && own.kind === kind)
    .map(({ name }) => name);
}

/** The page's language. A link may give only a lexicon, which then brings its own. */
export function language({ language, lexicon }: State = state()): Language {
  const { languages, lexicons } = catalog.words;
  const code = language ?? lexicons.find(({ name }) => name === lexicon)?.language;
  return languages.find((own) => own.language === code) ?? languages[0];
}

/** A language's name: translated, unless its file gives it a name of its own. */
export function languageName(code: string = state().language ?? language().language): string {
  const nameIn = (tongue: string) =>
    /^[a-z]{2}$/.test(code) ? new Intl.DisplayNames(tongue, { type: 'language' }).of(code) : code;
  // A record may be in a language for which there is no list.
  const own = catalog.words.languages.find(({ language }) => language === code)?.name;
  return own && own !== nameIn('en') ? own : (nameIn(locale.value) ?? code);
}

/** The letter of which `sign` is the small or the capital form. */
export function letterOf(sign: string): Letter | undefined {
  return language().letters.find(({ letter, capital }) => sign === letter || sign === capital);
}

/** A letter's capital. Any other sign stays as it is. */
export function capitalOf(sign: string): string {
  return letterOf(sign)?.capital ?? sign;
}

/** The fields that pick the words, for a request or for a link to another page. */
export function source({ language, lexicon, family }: State = state()) {
  return { language, lexicon, family: family === undefined ? undefined : family !== 'false' };
}

/** What suits the page's language, such as an example. Most languages get nothing. */
export function forLanguage<T>(byCode: Record<string, T>): T | undefined {
  return new Map(Object.entries(byCode)).get(language().language);
}
