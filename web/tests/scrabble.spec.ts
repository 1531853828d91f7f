import { PHONE, RECORD, expect, square, test } from './app';

const LATE =
  '3SERRAnO1AUTO/9YURTA1/10P4/10D4/4C3GLITZY1/4H4UVA1O1/2PIU1BOGGED3/1LOFTIER4WIN/4N2ALMSMEN1/' +
  '3WE4AIA3/3AE2JINX4/2QIS10/3V11/3E3NOCKETS1/3DOBIE3HEIL';
const ONE_IN_THE_BAG =
  'M2J3H7/O2o1ZOA7/N2V3O7/I2I3L1W5/s2AT2ETAS4/H2LI3OXO4/E1N1G3PIN4/DOURER1SPEAK2F/2C1R3ERN3U/' +
  '2L1SQUAD1C3E/2I4N2E3L/2D4U3TIME/2E3TRABEATED/7I1IRE3/7A7';
const EMPTY = Array(15).fill(15).join('/');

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

  await square(page, 'I8').click();
  await page.keyboard.type('a');
  await expect(square(page, 'I8')).toHaveAccessibleName('I8, A');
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

  test('a position that is opened brings the board into view', async ({ app, page }) => {
    await app.open('scrabble/board', { language: 'en' });
    await app.paste(`${EMPTY} WINDYAE/`);
    await app.inView(page.locator('#board'), app.rows('Moves').first());
  });

  test('moves are grouped, filtered, simulated, set beside one’s own and placed', async ({
    app,
    page,
  }) => {
    await app.open('scrabble/board', { language: 'en', seconds: 120 });
    await app.field('Your rack').fill('WINDYAE');
    await app.inView(
      app.field('Rule set'),
      app.button('Place on the board'),
      app.rows('Moves').nth(1),
    );
    const words = await app.rows('Moves').locator('bdi').allInnerTexts();
    expect(new Set(words).size).toBe(10);
    await app
      .rows('Moves')
      .first()
      .getByRole('button', { name: /other ways/ })
      .tap();
    await expect(app.rows('Moves').nth(1)).toContainText(words[0]);
    await app.audit();
    await page.getByRole('button', { expanded: true, name: /other ways/ }).tap();

    await app.button('Simulate').tap();
    await app.inView(app.button('Stop'));
    await app.press('Stop');
    await expect(page.getByText('result so far')).toBeVisible();
    const best = await app.rows('Moves').first().innerText();
    expect(best).toMatch(/≈.*%/);

    await app.press('My move');
    await square(page, 'H8').tap();
    for (const tile of 'AN') await app.button(tile).tap();
    await app.tap(app.button('Compare').first());
    await expect(app.rows('Moves').nth(1)).toContainText(/8H AN\s*yours.*%/);
    await expect(app.rows('Moves').first()).toHaveText(best, { useInnerText: true });
    await app.field('Type a move of your own').fill('8H QI');
    await app.press('Compare');
    await expect(app.field('Type a move of your own')).toHaveAccessibleDescription(/has no/);

    const filter = app.field('Only moves with this square or word');
    await filter.fill('A1');
    await expect(page.getByText('No move fits the filter.')).toBeVisible();
    await filter.fill('dewy');
    await expect(app.rows('Moves')).toHaveText([/DEWY/]);
    await app.doubleTap(app.button('Place on the board'));
    await expect(app.field('Your rack')).toHaveValue('AIN');
    await expect(page.locator('#board .tile:not(.fresh)')).toHaveCount(4);
  });

  test('an endgame’s line is stepped through, and its first move placed', async ({ app, page }) => {
    await app.open('scrabble/board', { language: 'en', seconds: 120 });
    await app.paste('15/15 nonsense');
    await expect(app.field('Position as CGP')).toHaveAttribute('aria-invalid', 'true');
    await app.paste(`${LATE} ADEFORT/ 366/417 0`);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('tr.chosen')).toContainText('2B AFORE');
    await app.press('Solve endgame');
    const { final_spread, totals, leftovers } = await app.ask('scrabble/endgame', {
      position: `${LATE} ADEFORT/ 366/417 0`,
      seconds: 120,
    });
    const verdict = page.getByText(
      `by ${Math.abs(final_spread)} points. ${totals.join('–')} · proved`,
    );
    await app.inView(verdict, app.button('Next move'), page.locator('#board'));
    await expect(square(page, 'G12')).toHaveAccessibleName('G12, F, not yet played');
    await app.press('Next move');
    await expect(square(page, 'G12')).toHaveAccessibleName('G12, F');
    await app.press('Last move');
    await expect(page.locator('.stepper')).toContainText(`Went out ${leftovers[0].tiles}`);
    await app.audit();

    await app.press('Back to the moves');
    await expect(page.locator('tr.chosen')).toContainText('12G FADE');
    await app.press('Place on the board');
    await expect(app.field('Your rack')).toHaveValue('ORT');
    await app.press('Undo');
    await expect(app.field('Your rack')).toHaveValue('ADEFORT');
    await expect(square(page, 'G12')).toHaveAccessibleName('G12');
  });

  test('with a tile in the bag, each draw has its outcome and its line', async ({ app, page }) => {
    const state = { board: ONE_IN_THE_BAG, rack: 'FGGOWYY', score: 335, their_score: 325 };
    await app.open('scrabble/board', { language: 'en', seconds: 1, ...state });
    await app.press('Try each draw');
    const draws = page.locator('.draws button');
    await app.inView(draws.first(), app.rows('Moves').first());
    await app.audit();
    const [tile, move] = [
      await draws.first().innerText(),
      await page.locator('tr.chosen .move').innerText(),
    ];
    await app.tap(draws.first());
    await app.inView(page.getByText(`With ${tile[0]} in the bag:`), app.button('Next move'));
    await expect(app.rows('Best line').first()).toContainText(move);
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

test('a position that arrives late is still replaced by what is typed over it @server', async ({
  app,
  page,
}) => {
  await app.open('scrabble/board', { language: 'en' });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/scrabble/position', (route) => held.then(() => route.continue()));
  await app.field('Your rack').fill('QI');
  await app.field('Position as CGP').focus();
  release();
  await expect(app.field('Position as CGP')).toHaveValue(/ IQ\/| QI\//);
  await page.keyboard.insertText(`${EMPTY} ZA/ 0/0 0`);
  await expect(app.field('Position as CGP')).toHaveValue(`${EMPTY} ZA/ 0/0 0`);
});

test('an error stands at the field that has it', async ({ app }) => {
  await app.open('scrabble/board', { language: 'en' });
  await app.field('Your rack').fill('ZZ');
  await expect(app.field('Your rack')).toHaveAccessibleDescription(/tile Z/);
  await app.field('Their score').fill('x');
  await expect(app.field('Their score')).toHaveAccessibleDescription('Type a whole number.');
});
