import type { Page } from '@playwright/test';
import { type App, PHONE, expect, test } from './app';

const CHANCES = 'Letters and their chances';

test.use(PHONE);

function slots(page: Page) {
  return page.locator('.slot');
}

function answers(page: Page) {
  return page.getByRole('list', { name: 'Your answers' }).getByRole('button');
}

/** Answers the computer's question truly. */
async function answer(app: App, secret: string) {
  const question = (await app.page.getByRole('status').innerText()).toUpperCase();
  const letter = /LETTER (.) IN/.exec(question)?.[1];
  const letters = [...secret.replace(/[^A-Z]/g, '')];
  const cells = letters.flatMap((own, index) => (own === letter ? [index + 1] : []));
  for (const cell of cells) await app.button(`Cell ${cell}: hidden`).tap();
  if (cells.length) await app.press('Yes, in these cells');
  else await app.press(question.endsWith(` ${secret}`) ? 'Yes' : 'No');
}

async function answerAll(app: App, secret: string) {
  while (await app.button('No').isVisible()) await answer(app, secret);
}

test('the helper follows a game by taps, and its lives count down', async ({ app, page }) => {
  await app.open('hangman/helper', { language: 'en', lives: 8 });
  const board = app.field('The word so far');
  for (const [typed, cells] of [
    ['ba-k-t', ['B', 'A', '', 'K', '', 'T']],
    ['…a…', ['', '', '', 'A', '', '', '']],
  ] as const) {
    await board.fill(typed);
    await expect(slots(page)).toHaveText([...cells]);
  }
  await board.fill('3,5');
  await expect(page.locator('.slots > div')).toHaveCount(2);
  await board.fill('3-5');
  await expect(page.locator('.slots')).toHaveText('-');
  await expect(slots(page)).toHaveCount(8);

  await board.fill('7');
  await expect(slots(page)).toHaveCount(7);
  await app.button('Cell 2: hidden').tap();
  await app.button('Cell 6: hidden').tap();
  for (const letter of 'AE') await app.key(CHANCES, letter).tap();
  await app.doubleTap(app.key(CHANCES, 'O'));
  expect(await app.state()).toMatchObject({ board: '_a___a_', missed: 'eo' });
  const hint = await app.ask('hangman/hint', { board: '_a___a_', missed: 'eo', lives: 8 });
  const [likeliest] = hint.letters;
  const glance = page.locator('.glance');
  await expect(glance).toHaveText(new RegExp(`^Try: ${hint.letter} .*6 lives left$`));
  await expect(app.key(CHANCES, likeliest.letter.toUpperCase())).toContainText(
    `${Math.round(likeliest.probability * 100)}%`,
  );
  await expect(app.key(CHANCES, 'E')).toHaveAccessibleName('E, missed');
  await app.inView(board, glance, app.key(CHANCES, 'Z'));
  await app.audit();
  await app.press('Clear');
  await app.press('Keep playing');
  await expect(board).toHaveValue('_a___a_');

  await app.open('hangman/helper', { language: 'en', board: 'hang_an', lives_left: 3 });
  await expect(glance).toContainText('hangman');
  await app.press('Wrong');
  await expect(app.field('Wrong words')).toHaveValue('hangman');
  await expect(glance).toContainText('2 lives left');
  await expect(glance).not.toContainText('hangman');
});

test('a game is won with its word secret until then, and a lost one stays lost', async ({
  app,
  page,
}) => {
  // Losing a game with the same seed tells the word.
  const lost = await app.ask('hangman/game', { seed: 3, lives: 1, history: ['q'] });
  const secret = String(lost.secret);
  const seen: string[] = [];
  page.on(
    'response',
    async (response) =>
      response.url().endsWith('/game') && seen.push(await response.text().catch(() => '')),
  );
  await app.open('hangman/play', { language: 'en', seed: 3 });
  const whole = app.field('The whole word');
  await app.inView(slots(page).first(), app.key('Letters', 'Z'), whole, app.button('New word'));
  const [last, ...others] = new Set(secret);
  await page.keyboard.type(`qq${others.join('')}`);
  await expect(page.locator('.slot[aria-label$=hidden]')).toHaveCount(
    secret.split(last).length - 1,
  );
  const wrong = 'z'.repeat(secret.length);
  await whole.fill(wrong);
  await app.press('Guess');
  await app.tap(page.getByRole('radio', { name: 'Hard' }));
  await app.press('Keep playing');
  await app.reload();
  await expect(page.locator('.scene')).toContainText(`4 lives left`);
  await expect(page.locator('.scene')).toContainText(`Wrong words: ${wrong}`);
  expect([page.url(), ...seen].join()).not.toContain(secret);
  await app.audit();
  await app.tap(app.key('Letters', last.toUpperCase()));
  await expect(page.getByRole('status')).toHaveText(`You won! The word is ${secret}`);

  await app.open('hangman/play', { language: 'en', seed: 3, lives: 1 });
  await app.tap(app.key('Letters', 'Q'));
  await expect(page.getByRole('status')).toHaveText(`You lost. The word was ${secret}`);
  await app.press('Undo');
  await app.reload();
  await whole.fill(secret);
  await app.press('Guess');
  await expect(page.getByRole('status')).toContainText('This is no win');
});

test('a whole game is lost to the evil setter, whose hint drops a refused word', async ({
  app,
  page,
}) => {
  await app.open('hangman/play', { language: 'en', hint: true, seed: 1, level: 'evil' });
  const words = page.getByRole('list', { name: 'Likeliest words' }).locator('.word');
  const refused = await words.first().innerText();
  await app.field('The whole word').fill(refused);
  await app.press('Guess');
  await expect(page.getByText('5 lives left')).toBeVisible();
  await expect(words.first()).not.toHaveText(refused, { ignoreCase: true });
  for (const letter of 'ZQXJV') await app.tap(app.key('Letters', letter));
  await expect(page.getByRole('status')).toHaveText(/^You lost\. The word was [^zqxjv]+$/);
  await app.press('Play again');
  await expect(page.getByText('6 lives left')).toBeVisible();
});

test('taps that wait for slow replies do not land in a new word @server', async ({ app, page }) => {
  await app.open('hangman/play', { language: 'en', seed: 3 });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/hangman/game', (route) => held.then(() => route.continue()));
  for (const letter of 'QZX') await app.key('Letters', letter).tap();
  await app.button('New word').tap();
  release();
  await app.settled();
  await app.tap(app.key('Letters', 'E'));
  const { seed, moves } = await app.state();
  expect([seed === '3', moves]).toEqual([false, 'e']);
});

test('the computer finds a word, though an answer has to be mended', async ({ app, page }) => {
  const secret = 'BIRTHDAY';
  await app.open('hangman/guess', { language: 'en' });
  await app.inView(app.button('Start game'));
  await app.press('8');
  await app.doubleTap(app.button('No'));
  await expect(answers(page)).toHaveText(['E: no']);
  // A slip: the next letter is in the word.
  const slipped = /letter (.) in/.exec(await page.getByRole('status').innerText())?.[1] ?? '';
  expect(secret).toContain(slipped);
  await app.press('No');
  await answer(app, secret);
  await app.reload();
  await app.inView(slots(page).first(), app.button('No'), answers(page).last());
  await app.audit();

  await app.tap(answers(page).nth(1));
  await answer(app, secret);
  await expect(answers(page).nth(1)).toHaveText(`${slipped}: ${secret.indexOf(slipped) + 1}`);
  await expect(answers(page)).toHaveCount(3);
  await app.press('New word');
  await app.press('Keep playing');
  await answerAll(app, secret);
  await expect(page.getByRole('status')).toHaveText('The computer found your word: birthday');
});

test('the computer finds a phrase with a hyphen and an apostrophe', async ({ app, page }) => {
  await app.open('hangman/guess', { language: 'en' });
  const lengths = app.field('Any length, or a phrase');
  await lengths.fill('99');
  await app.press('Start game');
  await expect(lengths).toHaveAttribute('aria-invalid', 'true');
  await lengths.fill('2’1 2, 6-2-3');
  await app.press('Start game');
  await answerAll(app, "IT'S MY MOTHER-IN-LAW");
  await expect(page.getByRole('status')).toContainText("found your word: it's my mother-in-law");
});

test('the computer says that its list may lack the word, and checks the answers', async ({
  app,
  page,
}) => {
  const moves = 'a:2|t:3|cat:no';
  await app.open('hangman/guess', { language: 'en', lexicon: 'pets', length: 3, moves });
  await expect(page.locator('.scene')).toContainText('Wrong words: cat');
  await app.inView(page.getByText('may simply be missing from its list'));
  while (await app.button('No').isVisible()) await app.press('No');
  await app.field('What was your word?').fill('zot');
  await app.press('Check it');
  await expect(page.getByText('That word is missing from its list.')).toBeVisible();
  await app.tap(app.button('Change it').first());
  await expect(page.getByRole('status')).toHaveText('Is the letter A in your word?');
  await app.press('Take this answer back');
  await expect(answers(page).first()).toHaveText('T: 3');
});

test('a theme is the clue, and goes on where it was left', async ({ app, page }) => {
  await app.open('hangman/play', { language: 'en' });
  const theme = page.getByLabel('Theme', { exact: true });
  await theme.selectOption('Animals');
  await expect(page.locator('.clue')).toHaveText(/^Animals 1 of \d+$/);
  await app.press('New word');
  await expect(page.locator('.clue')).toContainText('2 of');
  await theme.selectOption('Food');
  await expect(page.locator('.clue')).toContainText('Food 1 of');
  await theme.selectOption('Animals');
  await expect(page.locator('.clue')).toContainText('Animals 3 of');
  await app.inView(page.locator('.clue'), app.key('Letters', 'Z'));
  await app.audit();
});

test('own words are played through, and stay out of the link', async ({ app, page }) => {
  await app.open('hangman/play', { language: 'en', lives: 1 });
  await page.getByLabel('Theme', { exact: true }).selectOption('Your own words');
  await page.getByLabel('A word, a name or a phrase').fill('apple\ncandy cane\nParis');
  await app.press('Play these');
  const shown: string[] = [];
  for (const number of [1, 2, 3]) {
    await expect(page.locator('.clue')).toContainText(`${number} of 3`);
    await app.tap(app.key('Letters', 'Q'));
    shown.push((await page.getByRole('status').innerText()).replace(/.* was /, '').toLowerCase());
    expect(page.url()).not.toMatch(/apple|candy|paris/i);
    await app.press('Next word');
  }
  expect(shown.sort()).toEqual(['apple', 'candy cane', 'paris']);
});

test('a secret is typed unseen, and a sealed game outlasts its list', async ({ app, page }) => {
  await app.open('hangman/play', { language: 'en', level: 'evil' });
  await app.press('Set a secret');
  const secret = app.field('The word or phrase');
  await expect(secret).toHaveCSS('-webkit-text-security', 'disc');
  await secret.fill('Big Ben');
  await app.press('Start game');
  await expect(slots(page)).toHaveCount(6);
  await app.tap(app.key('Letters', 'B'));
  await app.reload();
  await expect(slots(page)).toHaveText(['B', '', '', 'B', '', '']);
  expect(page.url()).not.toMatch(/big/i);

  await app.open('hangman/play', { language: 'en', seed: 3 });
  await app.tap(app.key('Letters', 'E'));
  const board = await slots(page).allInnerTexts();
  await app.open('hangman/play', { ...(await app.state()), lexicon: 'pets' });
  await app.reload();
  await expect(slots(page)).toHaveText(board);
});

test('the helper advises no guess once the lives are gone', async ({ app, page }) => {
  await app.open('hangman/helper', { language: 'en', board: '_a__ma_', missed: 'eo', lives: 2 });
  await expect(page.locator('.glance')).toContainText('The game is lost.');
  await expect(page.getByText('Best letter')).toHaveCount(0);
});
