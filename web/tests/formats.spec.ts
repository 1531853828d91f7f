// What a release kept in the browser opens in every later one. Each value here is as the first
// release of its format wrote it, and must never be changed.

import type { Page } from '@playwright/test';
import { expect, square, test } from './app';

const VERSION_1 = {
  'scrabble.followed': [
    {
      state: {
        game: '7',
        name: 'Ann',
        language: 'en',
        rules: 'wwf',
        history: 'ADEINWY:8D WINDY|F2 JAVELI.',
        rack: 'AEGLNRS',
      },
      standing: { scores: [24, 46], isOurTurn: true, over: false },
    },
  ],
  'words.quiz':
    '# Wordwright quiz progress, version 1\n' +
    'language,alphagram,streak,asked,missed,last,due\nen,ACST,2,3,1,1000,238600\n',
  'hangman.words': 'emu\nice cream\nokapi',
  'hangman.decks': { '["en","own",null]': { seed: 5, dealt: 2 } },
  'hangman.lost': ['["3","medium","en","pets"]'],
};

function keep(page: Page) {
  return page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage[`wordwright.${name}`] ??= JSON.stringify({ version: 1, value });
  }, VERSION_1);
}

test('followed games and quiz progress of version 1 open', async ({ app, page }) => {
  await keep(page);
  await app.open('scrabble/follow');
  await app.tap(page.getByRole('button', { name: /^Ann/ }));
  await expect(square(page, 'F2')).toHaveAccessibleName('F2, J');
  expect(await app.state()).toEqual(VERSION_1['scrabble.followed'][0].state);

  await app.open('words/quiz', { language: 'en', lexicon: 'pets', pattern: '____' });
  await expect(page.getByText('1 due, 0 new')).toBeVisible();
});

test('own words, the place in them and lost games of version 1 open', async ({ app, page }) => {
  await keep(page);
  await app.open('hangman/play', { language: 'en', theme: 'own' });
  await expect.poll(() => app.state()).toMatchObject({ seed: '5', dealt: '2' });
  await expect(page.getByText('3 of 3')).toBeVisible();

  await app.open('hangman/play', { language: 'en', lexicon: 'pets', seed: 3 });
  await expect(page.getByText('You have been shown this word')).toBeVisible();
});
