// Scrabble against the computer, on a phone.

import { PHONE, expect, square, test } from './app';
import { playButton, pointAt } from './scrabble-taps';

test.use(PHONE);

test('a whole game is played by taps', async ({ app, page }) => {
  const setup = { language: 'en', opponent: 'score', seed: 2 };
  await app.open('scrabble/play', setup);
  await app.press('Exchange');
  await page.locator('.rack-tile').first().tap();
  await app.press('Exchange 1');
  await app.inView(page.locator('.bar'), page.locator('.rack'), app.button('Hint'));
  await app.audit();

  for (let round = 0; ; round++) {
    const history = (await app.state()).moves.split('|');
    const { over, diagram } = await app.ask('scrabble/game', { ...setup, history });
    await expect(page.locator('.scores strong')).toHaveText(diagram.scores.map(String));
    if (over) break;
    const [move] = (await app.ask('scrabble/moves', { position: diagram.position })).moves;
    if (round > 2 || move.kind !== 'play') {
      await app.press('Hint');
      await app.inView(playButton(page), app.rows('Moves').first());
    } else {
      await pointAt(page, move);
      for (const { face } of move.placed) {
        const isBlank = face !== face.toUpperCase();
        await page
          .locator(`.rack-tile[aria-label=${isBlank ? 'blank' : face}]:not([aria-disabled])`)
          .first()
          .tap();
        if (isBlank) await app.key('Which letter is the blank?', face.toUpperCase()).tap();
      }
      await expect(playButton(page)).toHaveText(`Play for ${move.score}`);
    }
    await app.tap(playButton(page));
  }
  const review = page.getByRole('link', { name: 'Review this game' });
  await app.inView(page.getByText(/wins? by|a tie/), review);
  await review.tap();
  await app.press('Stop');
  await expect(app.rows('Score sheet').first()).toContainText('Exchange');
});

test('tiles are laid square by square, and a blank asks for its letter', async ({ app, page }) => {
  await app.open('scrabble/play', { language: 'en', lexicon: 'pets', seed: 17 });
  const letters = page.locator('.rack-tile:not([aria-label=blank])');
  for (const [slot, name] of ['H8', 'I8'].entries()) {
    await square(page, name).tap();
    await letters.nth(slot).tap();
  }
  await app.button('blank').tap();
  const picker = page.getByRole('toolbar', { name: 'Which letter is the blank?' });
  await app.inView(picker);
  await app.audit();
  await picker.getByRole('button', { name: 'Q' }).tap();
  await expect(square(page, 'J8')).toHaveAccessibleName('J8, blank as Q, not yet played');
  await expect(page.locator('.tile.fresh')).toHaveCount(3);
  await app.tap(playButton(page));
  await expect(page.getByRole('alert')).toContainText(/not in this list/i);
  await app.inView(page.getByRole('alert'), page.locator('#board'));
  await app.press('Take a tile back');
  await expect(page.locator('.tile.fresh')).toHaveCount(2);

  // A tile may also be chosen before its square.
  await app.press('Shuffle');
  await letters.first().tap();
  await square(page, 'H8').tap();
  await expect(square(page, 'H8')).toHaveAccessibleName(/not yet played/);
  await app.doubleTap(app.button('Pass'));
  expect((await app.state()).moves.split('|')).toHaveLength(2);
});

test('challenges are told in sentences, and a saved game is played on', async ({ app, page }) => {
  const setup = { language: 'tr', rules: 'kelimelik', challenge: 'double', computer_starts: true };
  await app.open('scrabble/play', { ...setup, seed: 1 });
  await expect(square(page, 'M5')).toHaveAccessibleName('M5, 25 more points');
  await app.press('Challenge');
  await app.inView(page.getByText(/is good, so your challenge fails\. You lose your turn\./));
  await expect(app.rows('Score sheet').nth(1)).toContainText('Lost challenge');

  await app.open('scrabble/play', { lexicon: 'pets', computer_starts: true, seed: 1 });
  await expect(page.locator('.bar')).toContainText(/The computer (passed|exchanged tiles)\./);

  await app.open('scrabble/play', { language: 'en', challenge: 'single', seed: 1 });
  await square(page, 'H8').tap();
  for (const slot of [0, 1, 2, 3]) await page.locator('.rack-tile').nth(slot).tap();
  await app.tap(playButton(page));
  await app.inView(page.getByText(/^The computer challenged \w+\. .* it came off/));
  await app.audit();

  const { moves } = await app.state();
  const [file] = await Promise.all([page.waitForEvent('download'), app.press('Save as GCG')]);
  await app.press('New game');
  await app.press('Leave it');
  await app.field('Open a saved game').setInputFiles(await file.path());
  await expect(page.locator('.rack-tile')).toHaveCount(7);
  expect(await app.state()).toMatchObject({ moves, challenge: 'single', seed: '1' });

  await app.open('scrabble/review', { language: 'en' });
  await app.field('Open a GCG file').setInputFiles(await file.path());
  await app.button('Play on').tap();
  await app.press('Leave it');
  await expect(app.button('Hint')).toBeVisible();
  expect((await app.state()).moves).toBe(moves);
});
