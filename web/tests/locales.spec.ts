// Every text of the interface has its Turkish, with the same places for values.

import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { texts as turkish } from '../src/locales/tr';

const WEB = new URL('../src/', import.meta.url);
const CALL = /\bt\(\s*'([^']+)'|\bplural\([^']*'([^']+)',\s*'([^']+)'/g;

function sources(folder: URL, pattern: RegExp): string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('\n');
}

function englishTexts() {
  const code = sources(WEB, /\.tsx?$/);
  const calls = [...code.replace(/^.*function plural.*$/m, '').matchAll(CALL)];
  return [...new Set(calls.flatMap((call) => call.slice(1).filter(Boolean)))].sort();
}

test('the Turkish texts are exactly those that the code uses', () => {
  expect(Object.keys(turkish).sort()).toEqual(englishTexts());
});

test('a translation keeps its places', () => {
  const places = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const [english, translation] of Object.entries(turkish)) {
    expect(places(translation), english).toEqual(places(english));
  }
});

test('no text tells the user to run a command', () => {
  const texts = Object.entries(turkish).flat();
  expect(texts.filter((text) => /wordwright [a-z]|(^|\s)--[a-z]|`/.test(text))).toEqual([]);
});
