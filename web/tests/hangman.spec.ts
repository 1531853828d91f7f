import { expect, test } from './app';

const CHANCES = 'Letters and their chances';

test('the helper takes hits and misses, and shows each chance', async ({ app, page }) => {
  await app.open('hangman/helper', { language: 'en' });
  await app.field('The word so far').fill('7');
  await app.button('Cell 2: hidden').click();
  await app.button('Cell 6: hidden').click();
  for (const letter of 'AEO') await app.key(CHANCES, letter).click();
  expect(await app.state()).toMatchObject({ board: '_a___a_', missed: 'eo' });

  const hint = await app.ask('hangman/hint', { board: '_a___a_', missed: 'eo' });
  const [likeliest] = hint.letters;
  await expect(page.locator('.figure-value').first()).toHaveText(String(hint.letter).toUpperCase());
  await expect(app.key(CHANCES, likeliest.letter.toUpperCase())).toContainText(
    `${Math.round(likeliest.probability * 100)}%`,
  );
  await expect(app.key(CHANCES, 'E')).toHaveAccessibleName('E, missed');
  await app.audit();
});

test('a whole game is won by keyboard, and its word is secret until then', async ({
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
  const [last, ...others] = new Set(secret);
  await page.keyboard.type(`q${others.join('')}`);
  await expect(page.locator('.slot[aria-label$=hidden]')).toHaveCount(
    secret.split(last).length - 1,
  );
  await app.reload();
  await expect(page.getByText('5 lives left')).toBeVisible();
  expect([page.url(), ...seen].join()).not.toContain(secret);
  await app.audit();
  await page.keyboard.press(last);
  await expect(page.getByRole('status')).toHaveText(`You won! The word is ${secret}`);
});

test('a whole game is lost to the evil setter', async ({ app, page }) => {
  await app.open('hangman/play', { language: 'en' });
  await page.getByRole('radio', { name: 'Evil' }).check();
  await app.settled();
  for (const letter of 'ZQXJVK') {
    await app.key('Letters', letter).click();
    await app.settled();
  }
  await expect(page.getByRole('status')).toHaveText(/^You lost\. The word was [^zqxjvk]+$/);
  await app.press('Play again');
  await expect(page.getByText('6 lives left')).toBeVisible();
});

test('the computer finds a word in a whole game', async ({ app, page }) => {
  const secret = 'BIRTHDAY';
  await app.open('hangman/guess', { language: 'en' });
  await app.press(String(secret.length));
  await app.audit();
  while (await app.button('No').isVisible()) {
    const question = await page.getByRole('status').innerText();
    const letter = /letter (.) in/.exec(question)?.[1];
    const cells = [...secret].flatMap((own, index) => (own === letter ? [index + 1] : []));
    for (const cell of cells) await app.button(`Cell ${cell}: hidden`).click();
    if (cells.length) await app.press('Yes, in these cells');
    else await app.press(question.toUpperCase().endsWith(secret) ? 'Yes' : 'No');
  }
  await expect(page.getByRole('status')).toHaveText('The computer found your word: birthday');
});

test('the laboratory charts the strategies that were picked', async ({ app, page }) => {
  await app.open('hangman/lab', { language: 'en', strategies: 'consistent' });
  await page.getByRole('checkbox', { name: /^overall/ }).check();
  await app.field('Games').fill('0');
  await app.press('Run');
  await expect(app.field('Games')).toHaveAttribute('aria-invalid', 'true');
  await app.field('Games').fill('500');
  await app.press('Run');

  const seed = Number((await app.state()).seed);
  const { results } = await app.ask('hangman/simulate', {
    strategies: ['consistent', 'overall'],
    games: 500,
    seed,
  });
  await expect(app.rows('Results')).toContainText(
    results.map(({ wins }) => `${(wins / 5).toFixed(1)}%`),
  );
  await expect(
    page.getByRole('img', { name: 'Games won, by length' }).locator('.line'),
  ).toHaveCount(2);
  await app.audit();
});

test('the laboratory names the settings of its results, and drops them when the form changes', async ({
  app,
  page,
}) => {
  const run = { language: 'en', lexicon: 'pets', strategies: 'overall', lives: 26, seed: 1 };
  await app.open('hangman/lab', run);
  await expect(page.locator('.caption')).toHaveText(
    'pets · 4 games · 26 lives · words of 3 to 4 letters',
  );
  await app.field('Lives').fill('1');
  await expect(app.rows('Results')).toHaveCount(0);
  await app.press('Undo');
  await expect(app.rows('Results')).toContainText(['100.0%']);
  await page.getByRole('checkbox', { name: /^length/ }).check();
  await expect(app.rows('Results')).toHaveCount(0);

  await app.open('hangman/lab', { ...run, max_length: 3 });
  await expect(page.locator('.caption')).toContainText('2 games');
});

test('a stopped experiment has every strategy, and its rates are estimates', async ({
  app,
  page,
}) => {
  await app.open('hangman/lab', { language: 'en', strategies: 'lookahead,overall' });
  await app.button('Run').click();
  await expect
    .poll(() =>
      page.getByRole('progressbar', { name: 'Playing games' }).getAttribute('aria-valuenow'),
    )
    .toMatch(/[1-9]/);
  await app.press('Stop');
  await expect(app.rows('Results')).toContainText([/^lookahead≈/, /^overall≈/]);
});

test.describe('in Turkish', () => {
  test.use({ locale: 'tr-TR' });

  test('1.000 games are a thousand, and 1.5 are refused', async ({ app }) => {
    await app.open('hangman/lab', {
      language: 'en',
      strategies: 'overall',
      games: '1.000',
      seed: 1,
    });
    await expect(app.page.locator('.caption')).toContainText('1.000 oyun');
    await app.open('hangman/lab', { language: 'en', games: '1.5', seed: 1 });
    await expect(app.page.locator('#games')).toHaveAccessibleDescription('Bir tam sayı yazın.');
  });
});

test('a whole word that was refused leaves the hint', async ({ app, page }) => {
  const words = page.getByRole('list', { name: 'Likeliest words' }).locator('.word');
  await app.open('hangman/play', { language: 'en', level: 'evil', seed: 1, hint: true });
  const refused = await words.first().innerText();
  await app.field('The whole word').fill(refused);
  await app.press('Guess');
  await expect(page.getByText('5 lives left')).toBeVisible();
  expect(await words.allInnerTexts()).not.toContain(refused);

  await app.open('hangman/helper', { language: 'en', lexicon: 'pets', board: '___' });
  await app.field('Wrong words').fill('cat');
  await expect(words).toHaveText(['dog']);
});

test('the helper shows dashes as the hidden cells that they stand for', async ({ app, page }) => {
  await app.open('hangman/helper', { language: 'en', board: 'ba-k-t' });
  await expect(page.locator('.slot')).toHaveText(['B', 'A', '', 'K', '', 'T']);
});
