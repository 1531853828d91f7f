// What the user has added: a lexicon in a language of their own, an archive and rule sets.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PHONE, expect, square, test as base } from './app';
import { startServer } from './server.js';

const MARKUP = `<b id="bold">Tom's</b> & "co"`;

const SPANISH = `code = "es"
name = ${JSON.stringify(MARKUP)}
letters = "a b c ch d e h i l ll m n ñ o p r rr s t u"
vowels = "a e i o u"
[tiles]
blanks = 2
${'a b c ch d e h i l ll m n ñ o p r rr s t u'.replace(/\S+ ?/g, (own) => `"${own.trim()}" = [4, 1]\n`)}`;

const HEBREW = `code = "he"
name = "Hebrew"
letters = "א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת"
[tiles]
blanks = 2
"ש" = [12, 3]
"ל" = [12, 2]
"י" = [12, 1]
"ג" = [12, 5]`;

const PUZZLES = `category,puzzle\n"${MARKUP.replaceAll('"', '""')}",ZONKEYS & DON'T-KNOWS\n`;

const SMALL_BOARD = `name = "another name"
challenge = "double"
board = "${Array(7).fill('d.....t').join('\\n')}"`;

const SMALL_WHEEL = 'wedges = [111, 222, 333]\ntop = [1, 2]\nvowel_cost = 7\n';

const test = base.extend<object, object>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer(process.env.WORDWRIGHT);
      const folder = mkdtempSync(join(tmpdir(), 'wordwright-'));
      const language = join(folder, 'language.toml');
      writeFileSync(language, SPANISH);
      const words = 'calle\nchorro\nllama\nniño\nchocolate\n';
      server.run(['lexicon', 'add', 'palabras', '-', '--language', language], words);
      writeFileSync(language, HEBREW);
      server.run(['lexicon', 'add', 'milim', '-', '--language', language], 'שלג\nשלגי\n');
      server.run(['lexicon', 'add', 'woerter', '-', '--language', 'de'], 'größe\nhaus\nöl\n');
      rmSync(folder, { recursive: true });
      server.run(['store', 'add', 'archive', 'mine', '-'], PUZZLES);
      // Every object in JavaScript has something of this name.
      server.run(['store', 'add', 'rules', 'constructor', '-'], SMALL_BOARD);
      server.run(['store', 'add', 'rules', 'thrifty', '-'], SMALL_WHEEL);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

test.afterEach(({ page }) => expect(page.locator('#bold')).toHaveCount(0));

test('an added language is chosen by name, and its examples work', async ({ app, page }) => {
  await app.open('words', { language: 'en' });
  await app.source.click();
  await app.field('Language of the words').selectOption({ label: MARKUP });
  await page.keyboard.press('Escape');
  await expect(app.source).toHaveText(MARKUP);
  await page.locator('.placeholder a').first().click();
  await expect(app.rows('Words and their hooks')).toContainText(['calle', 'chorro', 'llama']);
});

test('a link with only a lexicon gets the keys of its language', async ({ app, page }) => {
  await app.open('words', { lexicon: 'palabras' });
  await page.getByText('On-screen keys').click();
  const key = (name: string) =>
    page.getByRole('toolbar').getByRole('button', { name, exact: true });
  for (const name of ['C', 'H', 'LL', 'Backspace', 'Ñ']) await key(name).click();
  await expect(app.field('Rack')).toHaveValue('C[H]Ñ');
});

test('Hangman tells a letter of two characters from two letters', async ({ app, page }) => {
  await app.open('hangman/helper', { language: 'es', board: 'lla_a' });
  await expect(page.locator('.slot')).toHaveText(['LL', 'A', '', 'A']);
  for (const name of [/^C,/, /^H,/]) await page.getByRole('button', { name }).click();
  await expect(page.locator('.key.miss .face')).toHaveText(['C', 'H']);
  const { letters } = await app.ask('hangman/hint', { ...(await app.state()), top: 0 });
  expect(letters.map(({ letter }) => letter)).not.toContain('h');

  await app.open('hangman/play', { language: 'es', seed: 1, lives: 1, moves: 'b' });
  const secret = await page.getByRole('status').locator('.word').innerText();
  const cells = secret.toUpperCase().match(/CH|LL|RR|./g) ?? [];
  await expect(page.locator('.slot')).toHaveText(cells);
});

test('so do Wheel and Scrabble', async ({ app, page }) => {
  const moves = 'category 1|pick [CH][LL]MA';
  await app.open('wheel/drill', { language: 'es', mode: 'bonus', seed: 1, moves });
  await expect(page.locator('.key:is(.hit, .miss)')).toHaveText('A CH E L LL M N R S T'.split(' '));

  await app.open('scrabble/board', { language: 'es' });
  await square(page, 'H8').click();
  await page.keyboard.type('ch');
  await app.key('Tiles to lay', 'CH').click();
  await expect(page.getByText(/^Not in this list/)).toBeVisible();
  await expect(page.locator('#board .tile')).toHaveText(['C1', 'H1', 'CH1']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Wheel is played with a stored archive and stored rules', async ({ app, page }) => {
  await app.open('wheel/play', { language: 'en', mode: 'rounds' });
  await expect(app.field('Rule set').locator('option')).toHaveText([
    'The show’s',
    'The show’s in 2015',
    'thrifty',
  ]);
  await app.field('Rule set').selectOption('thrifty');
  await app.field('Puzzles from').selectOption('mine');
  await app.press('Start game');
  await expect(page.locator('.category')).toHaveText(MARKUP);
  await expect(page.locator('.disc text')).toHaveText(['$111', '$222', '$333']);
  expect((await app.state()).rounds).toBeUndefined();
  await app.audit();
});

test('the Wheel solver takes them too', async ({ app, page }) => {
  await app.open('wheel/solve', { language: 'en', board: "_ON_E_S & _ON'T-_NO_S", money: 10 });
  await app.field('Past puzzles').selectOption('mine');
  await expect(page.getByRole('list', { name: 'Solutions' })).toContainText('ZONKEYS');
  await app.field('The board, with _ for a hidden letter').fill('5 2 7');
  await app.settled();
  await expect(app.rows('Choices').filter({ hasText: 'Buy' })).toHaveCount(0);
  await app.field('Rule set').selectOption('thrifty');
  await expect(app.rows('Choices').filter({ hasText: 'Buy' })).not.toHaveCount(0);
});

test('Scrabble is played under stored rules, with the challenge rule that the page shows', async ({
  app,
  page,
}) => {
  await app.open('scrabble/play', { language: 'es' });
  await expect(app.field('Rule set').locator('option')).toHaveText([
    'Standard',
    'Words With Friends',
    'Kelimelik',
    'Wordfeud',
    'Crossplay',
    'constructor',
  ]);
  await app.field('Rule set').selectOption('constructor');
  await app.settled();
  await app.open('scrabble/play', { ...(await app.state()), seed: 1 });
  await expect(page.locator('#board .cell')).toHaveCount(49);
  await square(page, 'D4').click();
  for (const slot of [0, 1])
    await page.locator('.rack-tile:not([aria-label=blank])').nth(slot).click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not in this list');
});

test('a record names stored rules as the store does', async ({ app, page }) => {
  await app.open('scrabble/review', { language: 'es' });
  const buffer = Buffer.from(
    '#board-layout constructor\n#player1 a A\n#player2 b B\n>a: AL 4C LA +2 2\n',
  );
  await app
    .field('Open a GCG file')
    .setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer });
  await expect(page.locator('#board .cell')).toHaveCount(49);
});

test('in a script with no capitals, only a blank is a blank', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'he' });
  await square(page, 'H8').click();
  await app.key('Tiles to lay', 'ש').click();
  await app.button('Blank').click();
  for (const letter of 'לג') await app.key('Tiles to lay', letter).click();
  await app.settled();
  await app.reload();
  await expect(page.locator('#board .tile')).toHaveText(['ש3', 'ל', 'ג5']);
  await expect(square(page, 'I8')).toHaveAccessibleName('I8, blank as ל');
  await app.field('Your rack').fill('י');
  await expect(app.rows('Moves').first().locator('td').nth(1)).toHaveText('9');

  await app.open('scrabble/review', { language: 'he' });
  await app.upload('#player1 a Ann\n#player2 b Bob\n>a: שלג 8H שלג +20 20\n');
  await expect(app.rows('Score sheet').locator('td').nth(2)).toHaveText('20');
  await expect(page.locator('.tile.blank')).toHaveCount(0);
});

test('a built-in alphabet is offered once it has a list', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'en' });
  await app.source.click();
  await app.field('Language of the words').selectOption({ label: 'German' });
  await page.keyboard.press('Escape');
  await app.key('Letters', 'Ö').click();
  await app.key('Letters', 'L').click();
  await expect(app.rows('Moves').first()).toContainText('ÖL');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every page works in the added language', async ({ app, page }) => {
    await app.open('');
    const links = await page
      .locator('.door a')
      .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).hash));
    for (const link of links) {
      await app.open(link.replace('#/', ''), { language: 'es' });
      await expect(page.locator('#page .card').first()).toBeVisible();
      await app.settled();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(page.getByRole('link', { name: 'Try an example' })).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        PHONE.viewport.width,
      );
    }
  });
});
