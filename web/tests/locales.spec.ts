// Every text of the interface has its Turkish, with the same places for values.

import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import turkish from '../src/locales/tr';

const WEB = new URL('../src/', import.meta.url);
const CALL = /\bt\(\s*'([^']+)'|\bplural\([^']*'([^']+)',\s*'([^']+)'/g;

function englishTexts() {
  const files = readdirSync(WEB, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const code = files.map((name) => readFileSync(new URL(name, WEB), 'utf8')).join('\n');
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
