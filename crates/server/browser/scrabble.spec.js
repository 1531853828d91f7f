import { PHONE, expect, square, test } from './app.js';

const RECORD = `#player1 one <b>First</b>
#player2 two Second
>one: ACEHINT 8G CAT +10 10
>two: DEGOSUX 9I OX +20 20
>one: AEEHINR -A +0 10
`;

/** The position before the last turns of a game in which the user takes the best move each time. */
async function endgame(app) {
  let game = await app.ask('scrabble/game', { seed: 1, opponent: 'static' });
  while (game.diagram.bag > 0) {
    const [move] = (
      await app.ask('scrabble/moves', { position: game.diagram.position, sort: 'score' })
    ).moves;
    const history = [...game.history, `${move.coordinate} ${move.tiles}`];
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
  const open = async (lexicon) => {
    await app
      .field('Position as CGP')
      .fill(`${Array(15).fill(15).join('/')} / 0/0 0 lex ${lexicon};`);
    await app.field('Position as CGP').press('Enter');
  };
  await app.open('scrabble/board', { language: 'en' });
  await open('NWL23');
  await expect(page.locator('.warning')).toContainText(['NWL23']);
  await open('pets');
  await expect(page.getByTitle('Language and lexicon')).toHaveText('pets');

  await app.open('scrabble/review', { language: 'en' });
  const buffer = Buffer.from(`#lexicon pets\n${RECORD}`);
  await app
    .field('Open a GCG file')
    .setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer });
  await expect(page.getByTitle('Language and lexicon')).toHaveText('pets');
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
  await expect(app.rows('Moves').first()).toContainText('%');

  const play = app.rows('Moves').filter({ hasNotText: 'Exchange' }).first();
  const leave = await play.locator('.leave').textContent();
  await play.click();
  await app.press('Place on the board');
  await expect(app.field('Your rack')).toHaveValue(leave);
});

test('a pasted endgame is solved', async ({ app, page }) => {
  const position = await endgame(app);
  await app.open('scrabble/board', { language: 'en' });
  await app.field('Position as CGP').fill('15/15 nonsense');
  await app.field('Position as CGP').press('Enter');
  await expect(app.field('Position as CGP')).toHaveAttribute('aria-invalid', 'true');
  await app.field('Position as CGP').fill(position);
  await app.field('Position as CGP').press('Enter');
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
    const [column, row] = [/[A-Z]/, /\d+/].map((part) => part.exec(move.coordinate)[0]);
    await square(page, column + row).click({ clickCount: move.coordinate.startsWith(row) ? 1 : 2 });
    await page.keyboard.type(move.tiles.replaceAll('.', '').replace(/[a-z]/g, ' $&').toLowerCase());
    await expect(app.button(`Play for ${move.score}`)).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('status')).toHaveText(/wins? by|tie/);
  await page.getByRole('link', { name: 'Review this game' }).click();
  await app.press('Stop');
  await expect(app.rows('Score sheet').first()).toContainText('Exchange');
});

test('a GCG file is stepped through with its analysis', async ({ app, page }) => {
  const open = (text) =>
    app
      .field('Open a GCG file')
      .setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await app.open('scrabble/review', { language: 'en' });
  await open(RECORD.replace('8G', '8Z'));
  await expect(page.getByRole('alert')).toContainText(/line 3/i);
  await open(RECORD);
  await expect(page.getByRole('heading', { name: '<b>First</b> – Second' })).toBeVisible();
  await expect(page.getByText(/^Missed bingo:/)).toBeVisible();
  await app.press('Next move');
  await expect(square(page, 'J9')).toHaveAccessibleName('J9, X, not yet played');
  await expect(square(page, 'G8')).toHaveAccessibleName('G8, C');
  await app.audit();
  await page.getByRole('link', { name: 'Study this position' }).click();
  await expect(app.field('Your rack')).toHaveValue('DEGOSUX');
});

test('a GCG file is read in any of its encodings', async ({ app, page }) => {
  const named = (name, head = '') => head + RECORD.replace('<b>First</b>', name);
  const wide = (text) => Buffer.from(text, 'utf16le');
  const narrow = (text) => Buffer.from(text, 'latin1');
  const files = [
    ['Zoë', Buffer.from(named('Zoë', '\ufeff'))],
    ['Çağla', wide(named('Çağla', '\ufeff'))],
    ['Işık', wide(named('Işık', '\ufeff')).swap16()],
    ['Łucja', wide(named('Łucja'))],
    ['Åsa', wide(named('Åsa')).swap16()],
    ['Renée O’Neil', narrow(named('Renée O\x92Neil'))],
    ['Łukasz', narrow(named('\xa3ukasz', '#character-encoding ISO 8859-2\n'))],
    ['José', narrow(named('José', '#character-encoding UTF-8\n'))],
    [
      'Ayşe',
      narrow(
        '#tile-distribution turkish\n#player1 a Ay\xfee\n#player2 b Second\n>a: \xdd\xde 8G \xdd\xde +10 10\n',
      ),
    ],
  ];
  for (const [name, buffer] of files) {
    await app.open('scrabble/review', { language: 'en' });
    await app
      .field('Open a GCG file')
      .setInputFiles({ name: 'game.gcg', mimeType: 'text/plain', buffer });
    await expect(page.getByRole('heading', { name: `${name} – Second` })).toBeVisible();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Kelimelik is played by taps, and its bonus square pays', async ({ app, page }) => {
    await app.open('scrabble/board', { language: 'en' });
    await app.field('Rule set').selectOption('kelimelik');
    await expect(page.getByTitle('Language and lexicon')).toHaveText('Turkish');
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
