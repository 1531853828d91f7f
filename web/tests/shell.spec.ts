// What every page has.

import type { Route } from '@playwright/test';
import { PHONE, expect, test } from './app';

test('the first page leads to every other', async ({ app, page }) => {
  await app.open('');
  await app.audit();
  const links = await page
    .locator('.door a')
    .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
  expect(links).toHaveLength(14);
  const titles = new Set();
  for (const link of links) {
    await page.goto(link);
    await expect(page.locator('#page .card').first()).toBeVisible();
    await app.settled();
    await expect(page.getByRole('alert')).toHaveCount(0);
    titles.add(await page.title());
  }
  expect(titles.size).toBe(links.length);
});

test('undo, redo and a reload keep to the position in the URL', async ({ app, page }) => {
  await app.open('words', { language: 'en' });
  await app.field('Rack').pressSequentially('cat');
  await app.field('Pattern').fill('c*');
  await app.field('Pattern').blur();
  await page.keyboard.press('Control+z');
  await expect(app.field('Pattern')).toHaveValue('');
  await expect(app.field('Rack')).toHaveValue('cat');
  await app.press('Redo');
  await app.reload();
  await expect(app.field('Pattern')).toHaveValue('c*');
  await expect(app.rows('Words and their hooks').first()).toContainText('cat');
});

test('the theme and the interface language are remembered', async ({ app, page }) => {
  await app.open('words', { language: 'en', rack: 'cat' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await app.press('Dark theme');
  await app.field('Interface language').selectOption('tr');
  await app.reload();
  expect(await background()).not.toBe(light);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kelimeler');
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
  await app.audit();
});

test('a stored lexicon and another language can be chosen', async ({ app, page }) => {
  await app.open('words', { language: 'en', pattern: '*' });
  await app.source.click();
  await app.field('Lexicon').selectOption('pets');
  await expect(page.getByRole('status')).toHaveText('4 words');
  await app.field('Language of the words').selectOption('tr');
  await page.keyboard.press('Escape');
  await page.getByText('On-screen keys').click();
  await app.key('Letters', 'Ğ').click();
  await expect(app.field('Rack')).toHaveValue('Ğ');
});

test('a chosen lexicon follows the user to every game but Wheel', async ({ app }) => {
  await app.open('words', { language: 'en' });
  await app.source.click();
  await app.field('Lexicon').selectOption('pets');
  await app.open('wheel/solve');
  await expect(app.source).toHaveText('English');
  await app.open('hangman/helper');
  await expect(app.source).toHaveText('pets');
});

test('a full server is asked again @server', async ({ app, page }) => {
  const json = { error: { code: 'limit', message: 'busy' } };
  await page.route('**/words/find', (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await app.open('words', { language: 'en', lexicon: 'pets', regex: 'g$' });
  await expect(app.rows('Words and their hooks')).toContainText(['dog']);
});

test('a slow answer never replaces a newer one @server', async ({ app, page }) => {
  await app.open('words', { language: 'en' });
  const held = new Promise<Route>((resolve) => page.route('**/words/find', resolve, { times: 1 }));
  await app.field('Pattern').fill('cat');
  const slow = await held;
  await app.field('Pattern').fill('dog');
  await expect(app.rows('Words and their hooks')).toContainText(['dog']);
  await slow.fulfill({ json: { total: 1, words: [{ word: 'cat', score: 5 }] } });
  await app.field('Words to check').fill('cat');
  await expect(page.getByText('in the list')).toBeVisible();
  await expect(app.rows('Words and their hooks')).toContainText(['dog']);
});

test('text from a link stays text', async ({ app, page }) => {
  const markup = '<b id="bold">x</b>';
  await app.open('wheel/solve', { language: 'en', category: markup });
  await expect(page.locator('.category')).toHaveText(markup);
  await app.open('words', { language: 'en', lexicon: markup, rack: 'a' });
  await expect(page.getByRole('alert')).toContainText(markup);
  await expect(page.locator('#bold')).toHaveCount(0);
});

test('on-screen keys are one stop for the Tab key', async ({ app, page }) => {
  await app.open('words', { language: 'en' });
  await app.field('Pattern').focus();
  for (const key of ['Tab', 'Enter', 'Tab', 'ArrowRight', 'Enter', 'Tab'])
    await page.keyboard.press(key);
  await expect(app.field('Pattern')).toHaveValue('B');
  await expect(app.field('Regular expression')).toBeFocused();
});

test.describe('on a dark phone, in Turkish', () => {
  test.use({ ...PHONE, colorScheme: 'dark', locale: 'tr-TR' });

  test('the pages fit and are accessible', async ({ app }) => {
    const pages = {
      'wheel/solve': { board: 'İ_İ _ECE_E_' },
      'wheel/play': { mode: 'rounds', seed: 1 },
      'hangman/helper': { board: '_e_i_e', missed: 'a' },
      'hangman/play': { seed: 1, moves: 'a|e|j', hint: true },
      'hangman/guess': { length: 14 },
      'hangman/lab': { seed: 1, games: 200, strategies: 'consistent,overall' },
      'scrabble/follow': { rules: 'kelimelik', game: 1, history: 'KELİMEŞ:8H KELİME' },
      'scrabble/board': { rules: 'kelimelik', bonus_square: 'C5', rack: 'KELİME?' },
    };
    for (const [path, state] of Object.entries(pages)) {
      await app.open(path, { language: 'tr', ...state });
      await expect(app.page.getByRole('alert')).toHaveCount(0);
      await app.audit();
    }
  });
});

test('offensive words are left out of a built-in list until the switch is turned off', async ({
  app,
  page,
}) => {
  const family = app.field('Leave out offensive words');
  await app.open('words', { language: 'en', pattern: 'sh_t', check: 'shit' });
  await expect(page.locator('tbody .word')).toHaveText(['shet', 'shot', 'shut']);
  await expect(page.locator('.verdict')).toHaveText('in the list');
  await app.source.click();
  await family.uncheck();
  await app.reload();
  await expect(page.locator('tbody .word')).toContainText(['shit']);
  await page.getByRole('link', { name: 'Hangman' }).click();
  await expect(app.field('The word so far')).toBeVisible();
  await expect(family).not.toBeChecked();
});

test('the switch starts off for the user’s own list, and in a study', async ({ app }) => {
  const family = app.field('Leave out offensive words');
  await app.open('words', { language: 'en' });
  await expect(family).toBeChecked();
  await app.open('words', { language: 'en', lexicon: 'pets' });
  await expect(family).not.toBeChecked();
  await app.open('hangman/lab', { language: 'en' });
  await expect(family).not.toBeChecked();
});

test('the app works from a folder of a site @server', async ({ app, page, server }) => {
  const folder = `${server.url}some/folder/`;
  const strays: string[] = [];
  await page.route('**', (route) => {
    const url = route.request().url();
    if (!url.startsWith(folder)) strays.push(url);
    return route.continue({ url: url.replace(folder, server.url) });
  });
  await page.goto(`${folder}#/words?language=en&lexicon=pets&rack=dog`);
  await expect(app.rows('Words and their hooks')).toContainText(['dog']);
  expect(strays).toEqual([]);
});
