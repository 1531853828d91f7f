// The Follow page, on a phone.

import { PHONE, expect, square, test } from './app';
import { playButton, pointAt, tapKeys } from './scrabble-taps';

test.use(PHONE);

test('a whole game of Kelimelik is followed by taps, to the referee’s scores', async ({
  app,
  page,
}) => {
  const setup = { rules: 'kelimelik', opponent: 'static', computer_starts: true, seed: 3 };
  let game = await app.ask('scrabble/game', setup);
  const bonus = game.diagram.bonus_square ?? '';
  await app.open('scrabble/follow', { language: 'en' });
  await app.field('App or rules').selectOption('kelimelik');
  await app.settled();
  await square(page, bonus).tap();
  await expect(square(page, bonus)).toHaveAccessibleName(`${bonus}, 25 more points`);
  await app.field('Name').fill('<b>Ayşe</b>');
  await page.getByRole('radio', { name: 'Opponent' }).tap();
  await app.inView(
    page.locator('#board'),
    app.field('App or rules'),
    app.button('Follow this game'),
  );
  await app.press('Follow this game');

  for (let seen = 0, round = 0; ; round++) {
    const theirs = game.turns
      .slice(seen)
      .find(({ seat, kind }) => seat === 0 && kind !== 'rack_penalty');
    if (theirs?.kind === 'play') {
      await pointAt(page, theirs);
      await tapKeys(
        app,
        'Tiles to lay',
        theirs.placed.map(({ face }) => face),
      );
      const add = app.button(`Add their word for ${theirs.score}`);
      if (!round) await app.inView(page.locator('.bar'), add, page.locator('.keys'));
      await app.tap(add);
    } else if (theirs) await app.press('They passed or exchanged');
    if (game.over) break;

    const held = await page.locator('.dock .rack-tile .tile').allInnerTexts();
    const drawn = held.reduce((rack, tile) => rack.replace(tile[0] ?? '?', ''), game.diagram.rack);
    if (round === 1) await app.inView(page.locator('.dock .rack'), page.locator('.keys'));
    if (await page.locator('.tile.empty').count()) await tapKeys(app, 'Your new tiles', drawn);
    await app.settled();
    if (round === 1) {
      await app.inView(playButton(page), app.button('Simulate'), app.rows('Moves').nth(2));
      await app.audit();
    }
    await (round ? app.tap(playButton(page)) : app.doubleTap(playButton(page)));
    const history = (await app.state()).history.split('|');
    expect(history).toHaveLength(2 * round + 2);
    seen = game.turns.length;
    const ours = history[2 * round + 1].split(':')[1];
    game = await app.ask('scrabble/game', { ...setup, history: [...game.history, ours] });
  }
  await expect(page.locator('.scores strong')).toHaveText(game.diagram.scores.map(String));
  await app.inView(page.getByText(/wins? by \d+ point/));
  await page.getByRole('link', { name: 'Review this game' }).tap();
  await expect(page.getByText(`Rules: Kelimelik · +25 ${bonus}`)).toBeVisible();
});

test('several games are kept, each with its rules, its moves and its undo', async ({
  app,
  page,
}) => {
  await app.open('scrabble/follow', { language: 'en', lexicon: 'pets' });
  await app.field('Name').fill('Ann');
  await app.press('Follow this game');
  await page.keyboard.type('catzzde');
  await expect(page.getByRole('alert')).toContainText('Z');
  await app.tap(app.button('Take Z off').first());
  await page.keyboard.type('s');
  // A move of one's own, in place of the best.
  await square(page, 'H8').tap();
  for (const tile of 'CAT') await app.button(tile).tap();
  await app.press('Play for 10');

  // Their word is spelled through the board's tiles, and must touch them.
  await square(page, 'A1').tap();
  await tapKeys(app, 'Tiles to lay', 'DOG');
  await app.press('Add their word');
  await app.inView(page.getByRole('alert'));
  await app.press('Cancel');
  await square(page, 'G8').tap();
  await tapKeys(app, 'Tiles to lay', 'SCATs');
  await app.press('Add their word for 6');
  await expect(page.getByText('Type your 3 new tiles.')).toBeVisible();
  const earlier = { ...(await app.state()), history: 'CATZDES:8H CAT' };

  await app.press('Your games');
  await app.press('New game');
  await app.field('App or rules').selectOption('wwf');
  await app.settled();
  await page.getByRole('radio', { name: 'Opponent' }).tap();
  await app.press('Follow this game');
  await app.doubleTap(app.button('They passed or exchanged'));
  expect((await app.state()).history).toBe('pass');
  await app.press('Your games');
  await app.reload();
  await expect(page.locator('.followed li')).toHaveText([
    'Game 1Words With Friends · 0–0 · Your turn.',
    'AnnStandard · 10–6 · Your turn.',
  ]);
  await app.audit();

  // An old link takes no move away.
  await app.open('scrabble/follow', earlier);
  await expect(page.locator('.scores strong')).toHaveText(['10', '6']);
  await app.press('Take a move back');
  await app.press('Take a move back');
  await expect(app.button('Change your tiles: CATZDES')).toBeVisible();
  await app.press('Your games');
  await app.press('Delete “Ann”?');
  await app.press('Delete it');
  await expect(page.locator('.followed li')).toHaveCount(1);
});

test('a mistyped tile moves no key, and once taken off is the opponent’s to play', async ({
  app,
  page,
}) => {
  await app.open('scrabble/follow', { language: 'en', game: 1, history: 'CATZDES:8H CAT' });
  const keys = page.locator('.keys');
  const place = await keys.boundingBox();
  await tapKeys(app, 'Your new tiles', 'Z');
  await app.inView(page.getByRole('alert'), keys);
  expect(await keys.boundingBox()).toEqual(place);

  await app.tap(app.button('Take Z off').first());
  await app.press('Take Z off');
  await square(page, 'H9').tap();
  await square(page, 'H9').tap();
  await tapKeys(app, 'Tiles to lay', 'ZAR');
  await app.press('Add their word for 15');
  expect((await app.state()).history).toBe('CATDES:8H CAT|H8 .ZAR');

  // Pass stands below the moves.
  await tapKeys(app, 'Your new tiles', 'AEIO');
  await app.press('Pass');
  await app.inView(page.locator('#board'), keys);
});

test('a game that lacks its bonus square asks for it', async ({ app, page }) => {
  const setup = { language: 'tr', rules: 'kelimelik', opponent_starts: true };
  await app.open('scrabble/follow', { ...setup, game: 1, history: 'pass' });
  await app.inView(page.getByText('They passed or exchanged. Type your 7 new tiles.'));
  await app.tap(page.getByText('Choose the bonus square'));
  await square(page, 'C5').tap();
  await app.press('Done');
  await expect(page.locator('.bar')).toContainText('Kelimelik · +25 C5');
});
