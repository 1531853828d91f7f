// The interface's own words and numbers. English text is its own key in the other locales, and the
// engine's messages have keys of their own.

import { computed } from '@preact/signals';
import type { Message } from '../engine/engine';
import * as english from '../locales/en';
import * as turkish from '../locales/tr';
import { preference } from './preferences';

/** A text that has a translation. */
export type Text = keyof typeof turkish.texts;

interface Locale {
  name: string;
  texts?: Record<Text, string>;
  messages?: Record<string, string | undefined>;
  categories?: Record<string, string>;
}

export const LOCALES: Record<string, Locale> = {
  en: { name: 'English', ...english },
  tr: { name: 'Türkçe', ...turkish },
};

const PLACE = /\{(\w+)\}/g;

export const locale = computed(() => {
  const wishes = [preference('locale'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wishes.find((code) => code && Object.hasOwn(LOCALES, code)) ?? 'en';
});

/** Translates a text, and puts values in its `{places}`. */
export function t(text: Text, values: Record<string, string | number> = {}): string {
  const template = LOCALES[locale.value].texts?.[text] ?? text;
  return template.replace(PLACE, (_, name) => shown(values[name]));
}

/** As `t`, for a text about `n` things. */
export function plural(n: number, one: Text, many: Text): string {
  return t(n === 1 ? one : many, { n });
}

/** An error or a warning in the interface's language. */
export function worded(said: Message): string {
  // The English starts with the field's name in requests, and a refused move with its notation.
  const subject = said.field === 'history' ? said.values?.subject : undefined;
  const english = [said.field, subject].reduce<string>(
    (text, name) => (text.startsWith(`${name}: `) ? text.slice(`${name}: `.length) : text),
    said.message,
  );
  // One with no key is the app's own, and is worded already.
  return said.key ? (reworded(said, english) ?? t('That did not work.')) : english;
}

/** Nothing, if a locale other than English lacks the key, or the message lacks a value. */
function reworded({ key, values }: Partial<Message>, english: string): string | undefined {
  let isWhole = true;
  const text = LOCALES[locale.value].messages?.[key ?? '']?.replace(PLACE, (_, name) => {
    const value = values?.[name];
    // A value may be a message itself, as the cause of a fault on some line is.
    const isMessage = value && typeof value === 'object' && 'key' in value;
    const part = isMessage ? reworded(value as Message, english.replace(/^.*?: /, '')) : value;
    isWhole &&= part !== undefined;
    return [part].flat().map(shown).join(', ');
  });
  return (isWhole && text) || (locale.value === 'en' ? english : undefined);
}

function shown(value: unknown): string {
  return typeof value === 'number' ? decimal(value) : String(value);
}

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, digits: number, options: Intl.NumberFormatOptions = {}): string {
  // A format is slow to make, and a page may show hundreds of numbers.
  const key = JSON.stringify([locale.value, digits, options]);
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const made = formats.get(key) ?? new Intl.NumberFormat(locale.value, { ...fixed, ...options });
  formats.set(key, made);
  return made.format(value);
}

export function decimal(value: number, digits = 0): string {
  return format(value, digits);
}

export function signed(value: number, digits = 0): string {
  return format(value, digits, { signDisplay: 'exceptZero' });
}

/** A chance, which is never rounded to impossible or to certain. */
export function percent(share: number, digits = 0): string {
  const grain = 10 ** -(digits + 2);
  const near = share > 0 && share < 1 ? Math.min(Math.max(share, grain), 1 - grain) : share;
  const sign = near - share > grain / 2 ? '<' : share - near > grain / 2 ? '>' : '';
  return sign + format(near, digits, { style: 'percent' });
}

export function money(dollars: number): string {
  return format(dollars, 0, { style: 'currency', currency: 'USD' });
}

/** Marks a figure that is not exact. */
export function estimate(figure: string, isEstimate = true): string {
  return isEstimate ? `≈\u202f${figure}` : figure;
}
