// The languages, lexicons, rule sets and archives that the server has, and which the page uses.

import { call } from './api.js';
import { state } from './route.js';

/** @typedef {{ letter: string, capital: string, vowel: boolean, points: number }} Letter */
/** @typedef {{ language: string, name: string, letters: Letter[] }} Language */
/** @typedef {{ name: string, language: string, total: number }} Lexicon */
/** @typedef {{ kind: string, name: string, game: string | null }} Entry */
/**
 * @typedef {{
 *   'lexicon/list': { lexicons: Lexicon[], languages: Language[] },
 *   'store/list': { entries: Entry[] },
 * }} Operations
 */

/** A `top` that is enough for every letter of any alphabet. */
export const ALL_LETTERS = 64;

export const catalog = {
  lexicons: /** @type {Lexicon[]} */ ([]),
  languages: /** @type {Language[]} */ ([]),
  archives: /** @type {string[]} */ ([]),
  scrabbleRules: /** @type {string[]} */ ([]),
  wheelRules: /** @type {string[]} */ ([]),
  /** What is stored but cannot be read. */
  warnings: /** @type {string[] | undefined} */ (undefined),
};

export async function loadCatalog() {
  const [words, { entries }] = await Promise.all([
    call('lexicon/list', {}),
    call('store/list', {}),
  ]);
  /** @param {string} kind @param {string} game */
  const names = (kind, game) =>
    entries.filter((own) => own.kind === kind && own.game === game).map(({ name }) => name);
  Object.assign(catalog, words, {
    archives: names('archive', 'wheel'),
    scrabbleRules: names('rules', 'scrabble'),
    // The pages offer the show's rules as the default.
    wheelRules: names('rules', 'wheel').filter((name) => name !== 'show'),
  });
}

/** The page's language. A link may give only a lexicon, which then brings its own. */
export function language() {
  const { language, lexicon } = state();
  const code = language ?? catalog.lexicons.find(({ name }) => name === lexicon)?.language;
  return catalog.languages.find((own) => own.language === code) ?? catalog.languages[0];
}

/** The letter of which `sign` is the small or the capital form. @param {string} sign */
export function letterOf(sign) {
  return language().letters.find(({ letter, capital }) => sign === letter || sign === capital);
}

/** A letter's capital. Any other sign stays as it is. @param {string} sign */
export function capitalOf(sign) {
  return letterOf(sign)?.capital ?? sign;
}

/** The fields that pick the words, for a request or for a link to another page. */
export function source(from = state()) {
  return { language: from.language, lexicon: from.lexicon, family: !!from.family };
}

/**
 * What suits the page's language, such as an example. A language that the user added gets nothing.
 *
 * @template T
 * @param {Record<string, T>} byCode
 */
export function forLanguage(byCode) {
  return new Map(Object.entries(byCode)).get(language().language);
}
