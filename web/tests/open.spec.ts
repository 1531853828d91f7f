// `wordwright serve --open`, with a script in place of the desktop's opener.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startServer } from './server.js';

test.skip(process.platform !== 'linux', 'only on Linux is the opener looked for on the PATH');

for (const status of [0, 1]) {
  test(`the opener gets the address, and the app is served after its exit with ${status}`, async () => {
    const folder = test.info().outputPath('bin');
    const told = `${folder}/xdg-open.told`;
    mkdirSync(folder);
    const script = `#!/bin/sh\necho "$@" > "$0.told"\nexit ${status}\n`;
    writeFileSync(`${folder}/xdg-open`, script, { mode: 0o755 });
    const options = { flags: ['--open'], variables: { PATH: folder } };
    const server = await startServer(process.env.WORDWRIGHT, options);
    try {
      await expect
        .poll(() => existsSync(told) && readFileSync(told, 'utf8'))
        .toBe(`${server.url}\n`);
      expect(await (await fetch(server.url)).text()).toContain('<title>Wordwright</title>');
    } finally {
      await server.stop();
    }
  });
}
