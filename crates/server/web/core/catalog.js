// The languages, lexicons, rule sets and archives that the server has, and which the page uses.

import { call } from './api.js';
import { state } from './route.js';

/** @typedef {{ letter: string, capital: string, vowel: boolean, points: number }} Letter */
/** @typedef {{ language: string, name: string, letters: Letter[] }} Language */
/** @typedef {{ name: string, language: string, total: number }} Lexicon */
/** @typedef {{ kind: string, name: string, built_in: boolean }} Entry */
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
  const ofKind = (/** @type {string} */ kind) => entries.filter((entry) => entry.kind === kind);
  const rules = ofKind('rules');
  const isWheels = await Promise.all(rules.map(hasWheel));
  Object.assign(catalog, words, {
    archives: ofKind('archive').map(({ name }) => name),
    scrabbleRules: rules.filter((_, index) => !isWheels[index]).map(({ name }) => name),
    wheelRules: rules.filter((_, index) => isWheels[index]).map(({ name }) => name),
  });
}

/** The store's list does not say which game a rule set is for, so it is tried. @param {Entry} rules */
function hasWheel({ name, built_in }) {
  const start = () => call('wheel/game', { rules: name, mode: 'bonus', rounds: 1 });
  return !built_in && start().then(Boolean, () => false);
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
