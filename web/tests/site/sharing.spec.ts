// A picture that another app shares with the installed site.

import { readFileSync } from 'node:fs';
import { expect, test } from './site';

const PICTURE = new URL('../../../crates/engine/tests/fixtures/random-board.png', import.meta.url);

test('a shared picture opens on the Board page, and stays on the device', async ({
  app,
  page,
  site,
}) => {
  await app.open('words');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

  const address = await page
    .locator('link[rel=manifest]')
    .evaluate((link: HTMLLinkElement) => link.href);

  // A phone posts the form that the manifest describes. The app's own page may post none.
  await page.goto(`${site.url}notices.txt`);
  await page.evaluate(
    async ({ address, bytes }) => {
      const { action, method, enctype, params } = (await (await fetch(address)).json())
        .share_target;
      const shared = new DataTransfer();
      shared.items.add(new File([new Uint8Array(bytes)], 'shot.png', { type: 'image/png' }));
      const form = document.body.appendChild(document.createElement('form'));
      Object.assign(form, { action: new URL(action, address), method, enctype });
      const input = form.appendChild(document.createElement('input'));
      Object.assign(input, { type: 'file', name: params.files[0].name });
      input.files = shared.files;
      form.submit();
    },
    { address, bytes: Array.from(readFileSync(PICTURE)) },
  );

  await expect(app.field('Your rack')).toHaveValue('?AEGLNR');
  expect(site.asked.join()).not.toContain('shared-picture');
  expect(await page.evaluate(() => caches.has('shared-picture'))).toBe(false);
});
