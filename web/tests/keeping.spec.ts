// Nothing is lost by accident: not to a reload, Back, a closed tab, a setting or a failed request.

import type { Route } from '@playwright/test';
import { App, PHONE, expect, test } from './app';

test.use(PHONE);

const DRILL = { language: 'en', mode: 'bonus', rounds: 2, seed: 1 };

const follow = (app: App, name: string | RegExp) =>
  app.tap(app.page.getByRole('link', { name, exact: true }));

async function pickLetters(app: App) {
  for (const letter of 'CDMA') await app.key('Letters to call', letter).click();
  await app.press('Pick CDMA');
}

test('a game and its undo outlast a reload elsewhere, Back and a closed tab', async ({
  app,
  page,
}) => {
  const moves = async (own = app) => (await own.state()).moves;
  await app.open('wheel/drill', { ...DRILL, moves: 'category 1' });
  await follow(app, 'Solver');
  await app.reload();
  await follow(app, 'Drills');
  await pickLetters(app);
  // The older entry of the history holds the game as it was before the pick.
  await page.goBack();
  await app.settled();
  await page.goBack();
  await expect(app.button('Give up')).toBeVisible();
  await expect.poll(() => moves()).toBe('category 1|pick CDMA');

  const later = new App(await page.context().newPage(), app.server, app.url);
  await page.close();
  await later.open('');
  await later.audit();
  await follow(later, 'Continue: Wheel · Drills');
  await expect(later.button('Give up')).toBeVisible();
  await later.press('Undo');
  await expect.poll(() => moves(later)).toBe('category 1');
  await later.reload();
  await later.press('Redo');
  await expect.poll(() => moves(later)).toBe('category 1|pick CDMA');
});

test('a game is left only when asked, and keeps its words until then', async ({ app, page }) => {
  await app.open('words', { language: 'en', rack: 'cat' });
  await app.open('wheel/solve', { language: 'en' });
  await app.open('wheel/drill', { ...DRILL, moves: 'category 1' });
  const game = await app.state();
  await app.source.click();
  await app.field('Language of the words').selectOption('tr');
  await app.audit();
  await app.press('Keep playing');
  await expect(app.field('Language of the words')).toHaveValue('en');
  expect(await app.state()).toEqual(game);

  await follow(app, 'Words');
  await app.source.click();
  await app.field('Language of the words').selectOption('tr');
  await page.keyboard.press('Escape');
  await follow(app, 'Wheel');
  await expect(app.source).toHaveText('Turkish');
  await follow(app, 'Drills');
  await expect(app.button('New game')).toBeVisible();
  expect(await app.state()).toEqual(game);

  await app.doubleTap(app.button('New game'));
  await app.press('Leave it');
  await expect(app.button('Start game')).toBeVisible();
  await expect(app.source).toHaveText('Turkish');
  await app.press('Undo');
  expect(await app.state()).toEqual(game);
});

test('a page that was stored by this release, or damaged, still opens', async ({ app, page }) => {
  await page.addInitScript(() => {
    const state = { language: 'en', rack: 'cat' };
    const value = { state, undo: [{ rack: null, pattern: 'do_' }], redo: [], notes: {} };
    localStorage['wordwright.page.words'] = JSON.stringify({ version: 1, value });
    localStorage['wordwright.page.wheel/solve'] = '{"version": 1, "value": {"undo": 7}}';
  });
  await app.open('words');
  await expect(app.field('Rack')).toHaveValue('cat');
  await app.press('Undo');
  expect(await app.state()).toEqual({ language: 'en', pattern: 'do_' });
  await follow(app, 'Wheel');
  await expect(page.locator('#puzzle')).toBeVisible();
});

test('a failed move waits for Retry, and a late one stays out of the next game @server', async ({
  app,
  page,
}) => {
  await app.open('wheel/drill', { ...DRILL, moves: 'category 1' });
  await page.route('**/wheel/game', (route) => route.abort('connectionfailed'), { times: 1 });
  await pickLetters(app);
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await app.inView(app.button('Retry'), page.locator('#puzzle'), app.button('Pick CDMA'));
  await app.audit();
  await app.press('Retry');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(app.button('Give up')).toBeVisible();

  const held = new Promise<Route>((resolve) => page.route('**/wheel/game', resolve, { times: 1 }));
  await app.button('Give up').click();
  const slow = await held;
  await app.button('New game').click();
  await app.press('Leave it');
  await app.press('Start game');
  await slow.continue();
  await expect(page.locator('.cue')).toContainText('choose a category');
  expect((await app.state()).moves).toBeUndefined();
});

test('the link can be copied where there is no clipboard, as over plain HTTP', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', {}));
  await app.open('words', { language: 'en', rack: 'cat' });
  const link = page.url();
  await app.press('Copy link');
  await expect(app.field('Link to this page')).toHaveValue(link);
  await app.press('Copy');
  await expect(app.button('Link copied')).toBeVisible();
  await app.field('Words to check').press('Control+v');
  await expect(app.field('Words to check')).toHaveValue(link);
});
