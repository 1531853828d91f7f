// The app under test. Every test fails on a console error or on a request to another server.

import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServer } from './server.js';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A square of the Scrabble board. */
export function square(page, name) {
  return page.locator(`#board [aria-label="${name}"], #board [aria-label^="${name},"]`);
}

class App {
  constructor(page, server) {
    Object.assign(this, { page, server });
  }

  async open(path, state = {}) {
    await this.page.goto(`${this.server.url}#/${path}?${new URLSearchParams(state)}`);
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

  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, select'));
  }

  key(keyboard, letter) {
    const name = new RegExp(`^${letter}(?![a-z])`);
    return this.page
      .getByRole('toolbar', { name: keyboard, exact: true })
      .getByRole('button', { name });
  }

  rows(table) {
    return this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  }

  /** The state in the URL. */
  async state() {
    const query = await this.page.evaluate(() => location.hash.split('?')[1]);
    return Object.fromEntries(new URLSearchParams(query));
  }

  /** Asks the server directly, as a second opinion or as a player's helper. */
  async ask(operation, fields) {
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
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
  }
}

export const test = base.extend({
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
  app: async ({ page, server }, use) => {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on(
      'request',
      (request) => request.url().includes(server.url) || faults.push(request.url()),
    );
    await use(new App(page, server));
    expect(faults).toEqual([]);
  },
});
