// Letters in the server's notation: text is read longest letter first, and brackets settle any
// doubt. Where CH is a letter, `CH` and `[CH]` are that letter, and `C[H]` is two.

import { language } from './catalog.js';

/** @import { Language } from './catalog.js' */

/** @type {WeakMap<Language, RegExp>} */
const patterns = new WeakMap();

/** @param {Language} own */
function signPattern({ letters }) {
  const forms = letters.flatMap(({ letter, capital }) => [letter, capital]);
  const compounds = forms.filter(isCompound).sort((a, b) => b.length - a.length);
  const literal = (/** @type {string} */ text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const choices = ['\\[([^\\]]+)\\]', ...compounds.map(literal), '\\P{M}\\p{M}*'];
  return new RegExp(choices.join('|'), 'giu');
}

/** @param {string} sign */
function isCompound(sign) {
  return [...sign].length > 1;
}

/** Cuts a text into its letters and other signs, without brackets. @param {string} text */
export function signsOf(text) {
  const pattern = patterns.get(language()) ?? signPattern(language());
  patterns.set(language(), pattern);
  return [...text.matchAll(pattern)].map(([whole, inner]) => inner ?? whole);
}

/** One sign, written so that it stays apart from the text before it. @param {string} sign */
export function written(sign, before = '') {
  const wouldMerge = signsOf(before + sign).length <= signsOf(before).length;
  return isCompound(sign) || wouldMerge ? `[${sign}]` : sign;
}

/** The inverse of `signsOf`. @param {string[]} signs */
export function spell(signs) {
  return signs.reduce((text, sign) => text + written(sign, text), '');
}
