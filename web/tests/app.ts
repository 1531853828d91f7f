// The app under test. Every test fails on a console error or on a request to another server.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { type Locator, type Page, test as base, expect } from '@playwright/test';
import { zipSync } from 'fflate';
import type { Fields, Operation, Reply } from '../src/engine/engine';
import { serveSite } from './file-server.js';
import { startServer } from './server.js';

export { expect };

type Server = Awaited<ReturnType<typeof startServer>>;

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const RECORD = `#player1 one <b>First</b>
#player2 two Second
>one: ACEHINT 8G CAT +10 10
>two: DEGOSUX 9I OX +20 20
>one: AEEHINR -A +0 10
`;

/** A square of the Scrabble board. */
export function square(page: Page, name: string) {
  return page.locator(`#board [aria-label="${name}"], #board [aria-label^="${name},"]`);
}

export class App {
  constructor(
    readonly page: Page,
    readonly server: Server,
    /** The server's own, or the static site's. */
    readonly url: string,
  ) {}

  async open(path: string, state: object = {}) {
    await this.page.goto(`${this.url}#/${path}?${new URLSearchParams({ ...state })}`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Waits until the page has every answer that it asked for. */
  async settled() {
    await this.page.waitForFunction(() => document.querySelector('#app:not([data-loading]) .app'));
  }

  async press(name: string) {
    await this.tap(this.button(name));
  }

  /** A tap of its own, however soon it follows the last. A plain `click` waits for the guard. */
  async tap(target: Locator) {
    await this.page.evaluate(() =>
      document.querySelectorAll('.shield').forEach((own) => own.remove()),
    );
    await target.click();
    await this.settled();
  }

  /** Two taps on one spot, with the first one's answer drawn between them. */
  async doubleTap(target: Locator) {
    await target.click({ trial: true });
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    // The guard's time stands still, so that a slow machine makes no two taps of them.
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    for (let taps = 0; taps < 2; taps++) {
      await this.page.mouse.click(x + width / 2, y + height / 2);
      await this.settled();
    }
    await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await session.detach();
  }

  /** Checks that each is wholly on the screen and above the bar of games, with no scrolling. */
  async inView(...targets: Locator[]) {
    for (const target of targets) {
      const hiddenPixels = () =>
        target.evaluate((element) => {
          const { top, bottom } = element.getBoundingClientRect();
          const bar = document.querySelector('.games')?.getBoundingClientRect().top || innerHeight;
          return Math.floor(Math.max(0, -top, bottom - bar));
        });
      await expect(target).toBeVisible();
      await expect.poll(hiddenPixels, { message: `${target} is in view`, timeout: 5000 }).toBe(0);
    }
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, select'));
  }

  key(keyboard: string, letter: string) {
    const name = new RegExp(`^${letter}(?![a-z])`);
    return this.page
      .getByRole('toolbar', { name: keyboard, exact: true })
      .getByRole('button', { name });
  }

  rows(table: string) {
    return this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  }

  /** Opens a file on the Review page. */
  async upload(content: string | Buffer) {
    const file = { name: 'game.gcg', mimeType: 'text/plain', buffer: Buffer.from(content) };
    await this.field('Open a GCG file').setInputFiles(file);
  }

  /** Opens a position on the Board page. */
  async paste(position: string) {
    await this.field('Position as CGP').fill(position);
    await this.field('Position as CGP').press('Enter');
    await this.settled();
  }

  /** The button that names the language or the lexicon, and opens their fields. */
  get source() {
    return this.page.getByTitle('Language and lexicon');
  }

  /** The state in the URL. */
  async state() {
    const query = await this.page.evaluate(() => location.hash.split('?')[1]);
    return Object.fromEntries(new URLSearchParams(query));
  }

  /** Asks the server directly, as a second opinion or as a player's helper. */
  async ask<Name extends Operation>(operation: Name, fields: Fields<Name>): Promise<Reply<Name>> {
    const request = { method: 'POST', body: JSON.stringify(fields) };
    const reply = await (await fetch(`${this.server.url}api/v1/${operation}`, request)).json();
    expect(reply.error).toBeUndefined();
    return reply;
  }

  /** Checks accessibility, and that the page is no wider than the screen. */
  async audit() {
    await this.settled();
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], preload: false })
      .analyze();
    const serious = violations.filter(({ impact }) =>
      ['serious', 'critical'].includes(impact ?? ''),
    );
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }
}

/** Imports the files of the server's store into the site, in a page of its own. */
async function copyStore({ page, server, url }: App) {
  const read = (name: string) => [name, readFileSync(join(server.store, name))];
  const buffer = Buffer.from(zipSync(Object.fromEntries(readdirSync(server.store).map(read))));
  const importer = await page.context().newPage();
  await importer.goto(`${url}#/device`);
  await importer.locator('#import').setInputFiles({ name: 'store.zip', mimeType: '', buffer });
  await expect(importer.locator('.things li').first()).toBeVisible();
  await importer.close();
}

export const test = base.extend<{ app: App }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer(process.env.WORDWRIGHT);
      server.run(['lexicon', 'add', 'pets', '-'], 'cat\ncats\ndog\nscat\n');
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, server }, use, { project }) => {
    const site = project.name === 'site' ? await serveSite() : undefined;
    const app = new App(page, server, site?.url ?? server.url);
    if (site) await copyStore(app);
    const faults: unknown[] = [];
    page.on('console', (message) => {
      // The app asks a full server again, and a test may cut the connection.
      if (message.type() === 'error' && !/status of 429|ERR_CONNECTION_FAILED/.test(message.text()))
        faults.push(message.text());
    });
    page.on('pageerror', (error) => faults.push(error.stack));
    const { origin } = new URL(app.url);
    page.on('request', (own) => own.url().includes(origin) || faults.push(own.url()));
    await use(app);
    await page.close();
    await site?.stop();
    expect(faults).toEqual([]);
  },
});
