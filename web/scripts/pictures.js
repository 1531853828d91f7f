// `node scripts/pictures.js BINARY [FOLDER]` retakes the README's pictures, into docs/images or FOLDER.
// In place of a binary, it takes the address of a `wordwright serve` that is running.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { startServer } from '../tests/server.js';

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 850 } };

const SCRABBLE = {
  board: '15/15/15/15/15/6A8/6U8/3WINDY7/6I8/6TOWEL4/15/15/15/15/15',
  rack: 'AEGLNR?',
  score: 32,
  their_score: 47,
};
const WHEEL = { board: '_ T_STE __ ___R __N _E____NE', called: 'L', category: 'Phrase' };
const BONUS = { board: 'T____ __R___T', category: 'Thing', bonus: true };
const HANGMAN = { board: '_a__ma_', missed: 'eo' };

const [target, folder = fileURLToPath(new URL('../../docs/images', import.meta.url))] =
  process.argv.slice(2);
const server = /^https?:/.test(target) ? undefined : await startServer(target);
const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
const browser = await chromium.launch({ executablePath });

/** A page's picture, once it has all its answers. */
async function picture(screen, path, state, file) {
  const page = await browser.newPage({ locale: 'en-US', reducedMotion: 'reduce', ...screen });
  const query = new URLSearchParams({ language: 'en', ...state });
  await page.goto(new URL(`#/${path}?${query}`, server?.url ?? target).href);
  await page.waitForLoadState('networkidle');
  await page.waitForSelector('#app:not([data-loading]) .app');
  const [fault] = await page.getByRole('alert').allInnerTexts();
  if (fault) throw new Error(`${path}: ${fault}`);
  const bytes = await page.screenshot({ path: file && join(folder, file) });
  await page.close();
  return bytes;
}

async function sideBySide(pictures, file) {
  const page = await browser.newPage();
  const frame = 'border: 6px solid #20242d; border-radius: 24px';
  const images = pictures.map(
    (bytes) => `<img style="${frame}" src="data:image/png;base64,${bytes.toString('base64')}">`,
  );
  await page.setContent(`<p style="display: inline-flex; gap: 16px">${images.join('')}</p>`);
  await page.locator('p').screenshot({ path: join(folder, file), omitBackground: true });
}

try {
  const phones = [
    await picture(PHONE, 'scrabble/board', SCRABBLE),
    await picture({ ...PHONE, colorScheme: 'dark' }, 'wheel/solve', BONUS),
    await picture(PHONE, 'hangman/helper', HANGMAN),
  ];
  await sideBySide(phones, 'web-phones.png');
  await picture(DESKTOP, 'scrabble/board', SCRABBLE, 'web-scrabble.png');
  await picture(DESKTOP, 'wheel/solve', WHEEL, 'web-wheel.png');
} finally {
  await browser.close();
  await server?.stop();
}
