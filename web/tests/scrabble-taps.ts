// Playing Scrabble by taps, for the tests of its pages.

import type { Page } from '@playwright/test';
import type { Reply } from '../src/engine/engine';
import type { App } from './app';

type Move = Pick<Reply<'scrabble/moves'>['moves'][number], 'text' | 'placed'>;

/** Taps the square of a play's first tile, and again if the play goes down. */
export async function pointAt(page: Page, { text, placed: [{ row, column }] }: Move) {
  for (let taps = /^\d/.test(text) ? 1 : 2; taps > 0; taps--)
    await page.locator(`#board-${row}-${column}`).tap();
}

/** Taps the keys for some tiles. `?` is a blank, and a small letter is a blank as that letter. */
export async function tapKeys(app: App, keyboard: string, tiles: Iterable<string>) {
  const keys = app.page.locator(`.keys[aria-label="${keyboard}"]`);
  await keys.waitFor();
  // A whole game has hundreds of taps, which are far quicker by place than by name.
  const places = await keys
    .locator('.key')
    .evaluateAll((all) =>
      all.map((key) => ({ name: key.textContent, box: key.getBoundingClientRect().toJSON() })),
    );
  const tap = (wanted: string) => {
    const { x, y, width, height } = places.find(({ name }) => name === wanted)?.box ?? {};
    return app.page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await app.page.locator('.shield').evaluateAll((all) => all.forEach((own) => own.remove()));
  for (const tile of tiles) {
    const capital = tile.toLocaleUpperCase('tr');
    if (tile === '?' || tile !== capital) await tap('Blank');
    if (tile !== '?') await tap(capital);
  }
}

export function playButton(page: Page) {
  return page.getByRole('button', { name: /^Play (for|move)/ });
}
