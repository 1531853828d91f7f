// A plain file server for the built site, in a sub-folder, with faults that a test can switch on.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SITE =
  process.env.WORDWRIGHT_SITE ?? fileURLToPath(new URL('../../target/site', import.meta.url));
const FOLDER = '/games/';
/** @type {Record<string, string>} */
const TEXT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};
/** Where a name that follows from a file's contents, or a revision of a file, begins. */
const CONTENT_NAME = /\b(?:assets|data)\/|"revision":"/g;

export async function serveSite() {
  const site = {
    url: '',
    /** The paths that were asked for. */
    asked: /** @type {string[]} */ ([]),
    isDown: false,
    /** Paths whose answers end half way. */
    cutOff: /** @type {RegExp | undefined} */ (undefined),
    /** Paths that get no answer. */
    stalled: /** @type {RegExp | undefined} */ (undefined),
    /** With this, the site is a new release, in which every such name has changed. */
    release: '',
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };

  /** @param {string} path */
  async function contents(path) {
    const isNamed = path.search(CONTENT_NAME) === 0;
    if (isNamed && !path.includes(`/${site.release}`)) return undefined;
    const file = join(SITE, isNamed ? path.replace(`/${site.release}`, '/') : path);
    const bytes = await readFile(file).catch(() => undefined);
    if (!bytes || !site.release || !(extname(path) in TEXT_TYPES)) return bytes;
    return Buffer.from(bytes.toString().replace(CONTENT_NAME, `$&${site.release}`));
  }

  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const { pathname } = new URL(request.url ?? '', site.url);
    const path = pathname.slice(FOLDER.length) || 'index.html';
    site.asked.push(path);
    if (site.stalled?.test(path)) return;
    const bytes = pathname.startsWith(FOLDER) && (await contents(path));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': TEXT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': bytes.length,
    });
    if (!site.cutOff?.test(path)) return response.end(bytes);
    response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${FOLDER}`;
  return site;
}
