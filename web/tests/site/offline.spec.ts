// The site with no network, with a bad one, and while it is being updated.

import type { App } from '../app';
import { WINDY, expect, test } from './site';

const PAGES = [
  ['scrabble/board', { board: WINDY.split(' ')[0], rack: 'AEGLNR?' }],
  ['scrabble/play', {}],
  ['hangman/helper', { board: '_a__ma_' }],
  ['hangman/play', {}],
  ['wheel/solve', { board: 'W_EE_ OF FO___NE' }],
  ['wheel/play', {}],
  ['words', { rack: 'egleb', language: 'tr' }],
] as const;

function installed(app: App) {
  return app.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

async function expectWords(app: App, rack: string, word: string) {
  await app.field('Rack').fill(rack);
  await expect(app.rows('Words and their hooks').first()).toContainText(word);
}

test('a game that was used works offline, and another says why not', async ({
  app,
  page,
  site,
}) => {
  await app.open('words', { rack: 'quiz' });
  await installed(app);
  // The small model leaves one of its files empty, and that comes with the other tiny pieces.
  expect(site.asked.join()).not.toMatch(/data\/(wheel-(?!runs)|leaves|words-turkish)/);
  site.isDown = true;
  await app.reload();
  await expectWords(app, 'jinx', 'jinx');

  await app.open('words', { rack: 'egleb', language: 'tr' });
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  site.isDown = false;
  await app.button('Retry').click();
  await expect(app.rows('Words and their hooks').first()).toContainText('belge');
});

test('one button fetches everything, even after a cut', async ({ app, page, site }) => {
  await app.open('device');
  await installed(app);
  const everything = page.getByRole('button', { name: 'Download everything' });
  site.cutOff = /leaves-en/;
  await everything.click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  site.cutOff = undefined;
  await everything.click();
  await expect(page.getByText('Every game is on this device.')).toBeVisible();

  site.isDown = true;
  await app.reload();
  for (const [path, state] of PAGES) {
    await app.open(path, state);
    await expect(page.getByRole('alert'), path).toHaveCount(0);
  }
});

test('a download that stalls can be tried again', async ({ app, page, site }) => {
  await page.clock.install();
  await app.open('device');
  site.stalled = /leaves-en/;
  await page.getByRole('button', { name: 'Download everything' }).click();
  await expect.poll(() => site.asked.join()).toMatch(site.stalled);
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('alert')).toContainText('could not be downloaded', {
      timeout: 500,
    });
  }).toPass();
  await expect(page.getByRole('button', { name: 'Download everything' })).toBeEnabled();
});

test('an update leaves an open page alone, and then works offline', async ({ app, page, site }) => {
  await app.open('words', { rack: 'quiz' });
  await installed(app);
  const script = () => page.locator('script').getAttribute('src');
  const oldScript = await script();

  site.release = 'next-';
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await expectWords(app, 'jinx', 'jinx');
  // The old release's Turkish list is gone from the server, and the new one's is not for this page.
  await app.open('words', { rack: 'egleb', language: 'tr' });
  await expect(page.getByRole('alert')).toContainText('new version');
  await app.open('words', { rack: 'jinx' });

  site.isDown = true;
  await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
  await expect(app.rows('Words and their hooks').first()).toContainText('jinx');
  expect(await script()).toBe(oldScript?.replace('assets/', 'assets/next-'));
});

test('the site can be installed, and carries its notices', async ({ app, page, site }) => {
  await app.open('');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data = '' } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await fetch(site.url + src)).ok).toBe(true);
  const notices = await (await fetch(`${site.url}notices.txt`)).text();
  expect(notices).toMatch(/wordwright-data-words[^]*NOTICE\.md:[^]*rayon/);
});
