// Screenshots on the Board and Follow pages, on a phone.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PHONE, expect, square, test } from './app';

test.use(PHONE);

/** A drawing of a Wordfeud game on a random board, after 8D WINDY and F2 JAVeLIN. */
const PICTURE = readFileSync(
  new URL('../../crates/engine/tests/fixtures/random-board.png', import.meta.url),
);

const WINDY = { game: 1, name: 'Ann', rules: 'wordfeud', history: 'ADEINWY:8D WINDY' };

function choose(page: Page, buffer: Buffer) {
  const file = { name: 'shot.png', mimeType: 'image/png', buffer };
  return page
    .getByLabel(/(Read|Choose) a screenshot/)
    .first()
    .setInputFiles(file);
}

/** Drops the picture as a JPEG, with the J of F2 copied to A15. */
function dropWithTwoJs(page: Page) {
  return page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    canvas.getContext('2d')?.drawImage(picture, 160, 64, 32, 32, 0, 480, 32, 32);
    const dataTransfer = new DataTransfer();
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg' });
    dataTransfer.items.add(new File([jpeg], 'shot.jpg'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, Array.from(PICTURE));
}

test('a screenshot gives the best move, and a doubtful tile is mended with a tap', async ({
  app,
  page,
}) => {
  await app.open('scrabble/board');
  await app.inView(page.getByLabel('Choose a screenshot'));
  await choose(page, PICTURE.subarray(0, 20));
  await expect(page.getByRole('alert')).toContainText('damaged');

  await choose(page, PICTURE);
  await expect(app.field('Your rack')).toHaveValue('?AEGLNR');
  await expect(app.field('Rule set')).toHaveValue('wordfeud');
  await expect(square(page, 'B14')).toHaveAccessibleName('B14, triple word');
  await app.inView(page.locator('#board'), app.button('Place on the board'));

  await dropWithTwoJs(page);
  await expect(square(page, 'A15')).toHaveAccessibleName(/^A15, J, may have been misread/);
  await page.getByRole('group', { name: 'What is on F2?' }).getByRole('button').first().tap();
  await app.audit();
  await app.press('No tile');
  await expect(square(page, 'A15')).not.toHaveAccessibleName(/J|misread/);
  await expect(app.button('Place on the board')).toBeVisible();
});

test('a game that is taken up at a screenshot asks for its scores', async ({ app, page }) => {
  await app.open('scrabble/follow');
  await expect(page.getByText('Choose a screenshot')).toBeVisible();
  await choose(page, PICTURE);
  await app.press('Give the scores');
  await app.field('Your score at the start').fill('32');
  await app.field('Their score at the start').fill('70');
  await app.press('Done');
  await expect(page.locator('.bar')).toContainText(/32\D+70/);
  await expect(app.button('Give the scores')).toBeHidden();
});

test('a screenshot carries a followed game on', async ({ app, page }) => {
  const { premiums } = await app.ask('scrabble/scan', { image_base64: PICTURE.toString('base64') });
  await app.open('scrabble/follow', { ...WINDY, premiums });
  await choose(page, PICTURE);
  await expect(square(page, 'F2')).toHaveAccessibleName('F2, J');
  expect(await app.state()).toMatchObject({
    history: 'ADEINWY:8D WINDY|F2 JAVeLI.',
    rack: '?AEGLNR',
  });
});

test('a screenshot that does not follow can start a game beside the old one', async ({
  app,
  page,
}) => {
  await app.open('scrabble/follow', WINDY);
  await choose(page, PICTURE);
  await expect(page.getByRole('alert')).toContainText('other premium squares');
  await choose(page, PICTURE.subarray(0, 20));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(app.button('Go on from this screenshot')).toBeHidden();
  await choose(page, PICTURE);
  await app.press('Go on from this screenshot');
  await expect(square(page, 'F2')).toHaveAccessibleName('F2, J');
  await app.press('Your games');
  await expect(page.locator('.followed li')).toHaveCount(2);
});
