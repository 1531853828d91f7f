// The coach, and the Learn page.

import { PHONE, expect, square, test } from './app';

const GAME = '#player1 a Ann\n#player2 b Bob\n>a: ACDGOST 8H CAT +10 10\n';
const MISSED = '#player1 a Ann\n#player2 b Cy\n>a: EJKOBUX 8H BE +8 8\n';

test.use(PHONE);

test('several files are summed up, despite a bad one, and a mistake is tried again', async ({
  app,
  page,
}) => {
  await app.open('scrabble/learn', { language: 'en' });
  const files = { 'a.gcg': MISSED, 'bad.gcg': 'no game', 'b.gcg': MISSED.replace('Cy', 'Bob') };
  await app.field('Add GCG files').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(text),
    })),
  );
  await expect(page.getByText(/^Skipped bad\.gcg/)).toBeVisible();
  await expect(app.rows('What costs most')).toHaveText([/^Missed bingos2/]);
  await app.reload();
  await expect(app.field('Whose mistakes')).toHaveValue('Ann');
  await expect(page.locator('.card a', { hasText: 'Quiz' })).toHaveAttribute(
    'href',
    /words=[A-Z]{7}/,
  );

  await app.press('Try 2 mistakes again');
  await app.press('Pass');
  await expect(page.getByText('There is a better move.')).toBeVisible();
  await square(page, 'H8').tap();
  await page.keyboard.type('jxk');
  await app.press('Check it');
  await expect(page.getByText('2 wrong tries')).toBeVisible();
  await square(page, 'F8').tap();
  await page.keyboard.type('jukebox');
  await app.press('Check it');
  await app.inView(page.getByText(/scores \d+ more with a bingo/), app.button('Next puzzle'));
  await app.audit();
});

test('the games that a browser has kept still open', async ({ app, page }) => {
  const move = { kind: 'pass', tiles: '', text: 'pass', placed: [], score: 0 };
  const loss = { win_probability_lost: 0.2, equity_lost: 30, estimated: true, is_large: true };
  const position = `${Array(15).fill(15).join('/')} ACDGOST/ 0/0 0`;
  const sentences = [{ key: 'came_off', message: 'It came off', values: {} }];
  const lesson = { turn: 1, player: 'Ann', position, played: move, best: move, topic: 'phony' };
  const lessons = [{ ...lesson, ...loss, sentences }];
  const value = [{ name: 'a.gcg', text: GAME, from: { lexicon: 'pets' }, names: ['Ann'], lessons }];
  await page.addInitScript(
    (kept) => localStorage.setItem('wordwright.scrabble.lessons', kept),
    JSON.stringify({ version: 1, value }),
  );
  await app.open('scrabble/learn', { player: 'Ann', only_large: true, topic: 'phony', puzzle: 1 });
  await app.press('Show the answer');
  await expect(page.getByText('It came off.')).toBeVisible();
});

test.describe('in Turkish', () => {
  test.use({ locale: 'tr-TR' });

  test('the coach says why the chosen move is not the first', async ({ app, page }) => {
    await app.open('scrabble/board', { lexicon: 'pets', rack: 'ACDGOST' });
    await app.tap(app.rows('Hamleler').filter({ hasText: 'Değiştir' }).first());
    await expect(page.locator('.coach')).toHaveText(/\d+ puan fazla getiriyor\./);
  });
});
