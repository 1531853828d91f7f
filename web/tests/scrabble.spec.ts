import { type App, PHONE, RECORD, expect, square, test } from './app';

const EMPTY = Array(15).fill(15).join('/');

/** The position before the last turns of a game in which the user takes the best move each time. */
async function endgame(app: App) {
  let game = await app.ask('scrabble/game', { seed: 1, opponent: 'static' });
  while (game.diagram.bag > 0) {
    const [move] = (
      await app.ask('scrabble/moves', { position: game.diagram.position, sort: 'score' })
    ).moves;
    const history = [...game.history, move.text];
    game = await app.ask('scrabble/game', { seed: 1, opponent: 'static', history });
  }
  return game.diagram.position;
}

test('tiles are typed along the arrow, and phonies are flagged', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'en' });
  await square(page, 'H8').click();
  await page.keyboard.type('c ax');
  await expect(page.getByText('Not in this list: CaX (8H)')).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('t');
  await square(page, 'J8').click();
  await square(page, 'J8').click();
  await page.keyboard.type('to');
  await page.keyboard.press('Shift+P');
  await expect(square(page, 'J10')).toHaveAccessibleName('J10, blank as P');
  await app.settled();
  expect((await app.state()).board).toBe('15/15/15/15/15/15/15/7CaT5/9O5/9p5/15/15/15/15/15');
  await expect(page.locator('.unseen li').first()).toHaveText('? 0');

  await page.keyboard.press('Shift+S');
  await expect(page.getByRole('alert')).toContainText(/blank|\?/);
});

test('the arrow comes back from beyond the last row', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'en' });
  await square(page, 'H13').dblclick();
  await page.keyboard.type('cat');
  await page.keyboard.press('ArrowUp');
  await expect(square(page, 'H15')).toHaveAttribute('aria-selected', 'true');
});

test('the lexicon that a position or a record names is chosen, or warned of', async ({
  app,
  page,
}) => {
  const open = (lexicon: string) => app.paste(`${EMPTY} / 0/0 0 lex ${lexicon};`);
  await app.open('scrabble/board', { language: 'en' });
  await open('NWL23');
  await expect(page.locator('.warning')).toContainText(['NWL23']);
  await open('pets');
  await expect(app.source).toHaveText('pets');

  await app.open('scrabble/review', { language: 'en' });
  const buffer = Buffer.from(`#lexicon pets\n${RECORD}`);
  await app.upload(buffer);
  await expect(app.source).toHaveText('pets');
});

test('a game of Kelimelik draws its bonus square', async ({ app, page }) => {
  await app.open('scrabble/play', { language: 'tr', rules: 'kelimelik', seed: 1 });
  await expect(square(page, 'M5')).toHaveAccessibleName('M5, 25 more points');
});

test('moves are listed, previewed, simulated and placed', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'en', seconds: 120 });
  await app.field('Your rack').fill('WINDYAE');
  const { moves } = await app.ask('scrabble/moves', { rack: 'WINDYAE' });
  await expect(app.rows('Moves')).toContainText(moves.map(({ word }) => word ?? 'Exchange'));
  await app.rows('Moves').nth(2).click();
  await expect(page.locator('.tile.fresh')).toHaveText(
    [...moves[2].tiles].map((tile) => new RegExp(`^${tile}`)),
  );
  await app.audit();

  await app.button('Simulate').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.press('Stop');
  await expect(page.getByText('result so far')).toBeVisible();
  await expect(app.rows('Moves').first()).toContainText(/≈.*%/);

  const play = app.rows('Moves').filter({ hasNotText: 'Exchange' }).first();
  const leave = await play.locator('.leave').innerText();
  await play.click();
  await app.press('Place on the board');
  await expect(app.field('Your rack')).toHaveValue(leave);
});

test('a pasted endgame is solved', async ({ app, page }) => {
  const position = await endgame(app);
  await app.open('scrabble/board', { language: 'en' });
  await app.paste('15/15 nonsense');
  await expect(app.field('Position as CGP')).toHaveAttribute('aria-invalid', 'true');
  await app.paste(position);
  await app.press('Solve endgame');
  await expect(page.getByText(/your lead changes by/)).toBeVisible();
  await expect(app.rows('Best line').first()).toContainText('You');
});

test('a whole game is played against the computer', async ({ app, page }) => {
  const setup = { language: 'en', opponent: 'score', seed: 2 };
  await app.open('scrabble/play', setup);
  await app.press('Exchange');
  await page.locator('.rack-tile').first().click();
  await app.press('Exchange 1');
  await app.audit();
  await app.press('Hint');
  await app.rows('Moves').first().click();
  await page.getByRole('button', { name: /^Play for/ }).click();

  for (;;) {
    await app.settled();
    const { over, diagram } = await app.ask('scrabble/game', {
      ...setup,
      history: (await app.state()).moves.split('|'),
    });
    await expect(page.locator('.wide-only .scoreboard strong')).toHaveText(
      diagram.scores.map(String),
    );
    if (over) break;
    const [move] = (await app.ask('scrabble/moves', { position: diagram.position, sort: 'score' }))
      .moves;
    if (move.kind !== 'play') {
      await app.press('Pass');
      continue;
    }
    const [{ row, column }] = move.placed;
    const clickCount = /^\d/.test(move.text) ? 1 : 2;
    await page.locator(`#board-${row}-${column}`).click({ clickCount });
    await page.keyboard.type(move.tiles.replaceAll('.', '').replace(/[a-z]/g, ' $&').toLowerCase());
    await expect(app.button(`Play for ${move.score}`)).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('status')).toHaveText(/wins? by|tie/);
  await page.getByRole('link', { name: 'Review this game' }).click();
  await app.press('Stop');
  await expect(app.rows('Score sheet').first()).toContainText('Exchange');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Kelimelik is played by taps, and its bonus square pays', async ({ app, page }) => {
    await app.open('scrabble/board', { language: 'en' });
    await app.field('Rule set').selectOption('kelimelik');
    await expect(app.source).toHaveText('Turkish');
    await app.field('Bonus square').fill('I9');
    await expect(square(page, 'I9')).toHaveAccessibleName('I9, 25 more points');
    await square(page, 'H8').tap();
    await app.key('Tiles to lay', 'İ').tap();
    await app.button('Blank').tap();
    await app.key('Tiles to lay', 'Ş').tap();
    await expect(square(page, 'I8')).toHaveAccessibleName('I8, blank as Ş');
    await app.field('Your rack').fill('U');
    await expect(app.rows('Moves').first()).toContainText(/\(ş\)U\s*(27|29)/);
  });

  test('a play is made from the rack, and a phony is refused', async ({ app, page }) => {
    await app.open('scrabble/play', { language: 'en', lexicon: 'pets' });
    await app.press('Start game');
    await square(page, 'H8').tap();
    const letters = page.locator('.rack-tile:not([aria-label=blank])');
    for (const slot of [0, 1]) await letters.nth(slot).tap();
    await page.getByRole('button', { name: /^Play for/ }).tap();
    await expect(page.getByRole('alert')).toContainText('not in this list');
    await app.button('Take a tile back').tap();
    await expect(page.locator('.tile.fresh')).toHaveCount(1);
    await app.audit();
  });
});

test('Kelimelik’s language leaves with Kelimelik', async ({ app }) => {
  await app.open('scrabble/board', { language: 'en', lexicon: 'pets' });
  await app.field('Rule set').selectOption('kelimelik');
  await expect(app.source).toHaveText('Turkish');
  await app.field('Rule set').selectOption('standard');
  await expect(app.source).toHaveText('pets');

  await app.paste(`${EMPTY} İŞ/ 0/0 0 bdn kelimelik;`);
  await expect(app.source).toHaveText('Turkish');
  await app.paste(`${EMPTY} QWX/ 0/0 0`);
  await expect(app.source).toHaveText('pets');
  await expect(app.field('Rule set')).toHaveValue('standard');
  await expect(app.field('Your rack')).toHaveValue('QWX');
});

test('the proved best move is selected, previewed and placed', async ({ app, page }) => {
  await app.open('scrabble/board', { language: 'en', seconds: 120 });
  await app.paste(
    '3SERRAnO1AUTO/9YURTA1/10P4/10D4/4C3GLITZY1/4H4UVA1O1/2PIU1BOGGED3/1LOFTIER4WIN/4N2ALMSMEN1/' +
      '3WE4AIA3/3AE2JINX4/2QIS10/3V11/3E3NOCKETS1/3DOBIE3HEIL ADEFORT/ 366/417 0',
  );
  await expect(page.locator('tr.chosen')).toContainText('2B AFORE');
  await app.rows('Moves').nth(1).click();
  await app.press('Solve endgame');
  await expect(page.getByText(/^Proved/)).toBeVisible();
  await expect(page.locator('tr.chosen')).toContainText('12G FADE');
  await expect(square(page, 'G12')).toHaveAccessibleName('G12, F, not yet played');
  await app.press('Place on the board');
  await expect(square(page, 'G12')).toHaveAccessibleName('G12, F');
  await expect(app.field('Your rack')).toHaveValue('ORT');
  await app.press('Undo');
  await expect(app.field('Your rack')).toHaveValue('ADEFORT');
  await expect(square(page, 'G12')).toHaveAccessibleName('G12');
});

test('an error stands at the field that has it', async ({ app }) => {
  await app.open('scrabble/board', { language: 'en' });
  await app.field('Your rack').fill('ZZ');
  await expect(app.field('Your rack')).toHaveAccessibleDescription(/tile Z/);
  await app.field('Their score').fill('x');
  await expect(app.field('Their score')).toHaveAccessibleDescription('Type a whole number.');
});
