// The site as a new visitor meets it, on a server of the test's own.

import type { Page } from '@playwright/test';
import type { Engine } from '../../src/wasm/wordwright';
import { App, expect, test as base } from '../app';
import { serveSite } from '../file-server.js';

export { expect };

export const WINDY = '15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 AEGLNR?/ 0/32 0';

export const test = base.extend<{ site: Awaited<ReturnType<typeof serveSite>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  app: async ({ page, server, site }, use) => {
    const faults: unknown[] = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    await use(new App(page, server, site.url));
    expect(faults).toEqual([]);
  },
});

/** The engine of `wordwright.js`, in a page that has nothing else. */
export function openEngine(page: Page, site: string) {
  const open = async (url: string): Promise<Engine> => (await import(url)).open();
  return page
    .goto(`${site}notices.txt`)
    .then(() => page.evaluateHandle(open, `${site}wordwright.js`));
}

export function textFile(name: string, text: string | Buffer) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

/** Adds a file on the page "This device". */
export async function addFile(app: App, kind: string, name: string, text: string | Buffer) {
  await app.field('Kind of file').selectOption({ label: kind });
  await app.field('Choose a file').setInputFiles(textFile(name, text));
  await app.press('Add');
}
