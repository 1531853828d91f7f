// Letters in the engine's notation: text is read longest letter first, and brackets settle any
// doubt. Where CH is a letter, `CH` and `[CH]` are that letter, and `C[H]` is two.

import { type Language, language } from './catalog';

const patterns = new WeakMap<Language, RegExp>();

function signPattern({ letters }: Language): RegExp {
  const forms = letters.flatMap(({ letter, capital }) => [letter, capital]);
  const compounds = forms.filter(isCompound).sort((a, b) => b.length - a.length);
  const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const choices = ['\\[([^\\]]+)\\]', ...compounds.map(literal), '\\P{M}\\p{M}*'];
  return new RegExp(choices.join('|'), 'giu');
}

function isCompound(sign: string): boolean {
  return [...sign].length > 1;
}

/** Cuts a text into its letters and other signs, without brackets. */
export function signsOf(text: string): string[] {
  const pattern = patterns.get(language()) ?? signPattern(language());
  patterns.set(language(), pattern);
  return [...text.matchAll(pattern)].map(([whole, inner]) => inner ?? whole);
}

/** One sign, written so that it stays apart from the text before it. */
export function written(sign: string, before = ''): string {
  const wouldMerge = signsOf(before + sign).length <= signsOf(before).length;
  return isCompound(sign) || wouldMerge ? `[${sign}]` : sign;
}

/** The inverse of `signsOf`. */
export function spell(signs: string[]): string {
  return signs.reduce((text, sign) => text + written(sign, text), '');
}
