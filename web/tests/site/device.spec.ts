// The user's own things in the browser: adding, keeping, exporting and importing them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { App, PHONE } from '../app';
import { addFile, expect, openEngine, test, textFile } from './site';

test.use(PHONE);

const things = (app: App) => app.page.getByRole('list', { name: 'Your things' }).locator('strong');

async function saved(app: App, button: string): Promise<Buffer> {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return readFileSync(await download.path());
}

test('a list is read as on the command line, and can be the default', async ({ app }) => {
  await app.open('device');
  await addFile(app, 'Word list', 'My Pets.txt', Buffer.from('\ufeffcat\r\nscat\r\n', 'utf16le'));
  await expect(things(app)).toHaveText(['my-pets']);
  await app.press('Make it the default');
  await expect(app.button('Stop using it by default')).toBeVisible();
  await app.audit();
  expect(String(await saved(app, 'Export'))).toBe('cat\nscat\n');

  await app.reload();
  await app.open('words');
  await app.field('Rack').fill('stac');
  await expect(app.rows('Words and their hooks')).toContainText(['scat', 'cat']);
  await expect(app.rows('Words and their hooks')).toHaveCount(2);

  await app.page.getByTitle('Language and lexicon').click();
  await app.page.getByLabel('Lexicon', { exact: true }).selectOption('english');
  await app.page.keyboard.press('Escape');
  await app.open('device');
  await expect(app.button('Stop using it by default')).toBeVisible();
  await app.press('Remove');
  await app.press('Remove it');
  await expect(things(app)).toHaveCount(0);
});

test('a faulty file is refused, and a name is not taken over unasked', async ({ app, page }) => {
  await app.open('device');
  await addFile(app, 'Rule file', 'thrifty.toml', 'wedges = "many"\n');
  await expect(page.getByRole('alert')).toContainText('thrifty.toml');
  await addFile(app, 'Puzzle archive', 'mine.txt', 'A FIRST PUZZLE\n');
  await expect(things(app)).toHaveText(['mine']);
  await addFile(app, 'Puzzle archive', 'mine.txt', 'A SECOND PUZZLE\n');
  await expect(page.getByRole('alert')).toContainText('You already have');
  expect(String(await saved(app, 'Export'))).toContain('FIRST');
  await app.press('Replace it');
  await expect(page.getByText('“mine” was added.')).toBeVisible();
  expect(String(await saved(app, 'Export'))).toContain('SECOND');
});

test('a backup opens in another browser and in the binary', async ({
  app,
  browser,
  server,
  site,
}) => {
  await app.open('device');
  await addFile(app, 'Word list', 'carried.txt', 'zonkey\n');
  await expect(things(app)).toHaveCount(1);
  const backup = await saved(app, 'Export all');
  const files = unzipSync(backup);
  for (const name in files) writeFileSync(join(server.store, name), files[name]);
  expect(server.run(['lexicon', 'export', 'carried'])).toBe('zonkey\n');
  server.run(['lexicon', 'remove', 'carried']);

  const other = new App(await browser.newPage(), server, site.url);
  await other.open('device');
  files['lexicon-carried.ww'][70] ^= 1;
  await other.field('Import').setInputFiles(textFile('a.zip', Buffer.from(zipSync(files))));
  await expect(other.page.getByRole('alert')).toContainText('damaged');
  await addFile(other, 'Word list', 'carried.txt', 'okapi\n');
  await expect(things(other)).toHaveCount(1);
  await other.field('Import').setInputFiles(textFile('a.zip', backup));
  await expect(other.page.getByText('which were kept: carried')).toBeVisible();
  await other.press('Replace mine');
  await expect(other.page.getByText('1 thing was imported.')).toBeVisible();
  expect(String(await saved(other, 'Export'))).toBe('zonkey\n');
  await other.page.close();
});

test('two tabs lose none of each other’s edits', async ({ page, context, site }) => {
  const tabs = [
    await openEngine(page, site.url),
    await openEngine(await context.newPage(), site.url),
  ];
  await tabs[0].evaluate((own) => {
    const files = new Map([['a.txt', new TextEncoder().encode('word\n')]]);
    return own.run('lexicon/add', { name: 'house', lexicon: 'a.txt' }, { files });
  });
  await Promise.all(
    tabs.map((tab, number) =>
      tab.evaluate(async (own, start) => {
        for (const letter of 'abcdefghijklmnopqrst') {
          await own.run('lexicon/edit', { name: 'house', add_words: [start + letter] });
        }
      }, 'xy'[number]),
    ),
  );
  const { total } = await tabs[1].evaluate((own) =>
    own.run('lexicon/export', { lexicon: 'house' }),
  );
  expect(total).toBe(41);
});

test('with no room, adding fails clearly and the games still work', async ({ app, page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 100_000 });
  await app.open('device');
  const word = (n: number) =>
    [...((n * 7919) ** 2).toString(26)]
      .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
      .join('');
  await addFile(
    app,
    'Word list',
    'large.txt',
    Array.from({ length: 40_000 }, (_, n) => word(n)).join('\n'),
  );
  await expect(page.getByRole('alert')).toContainText('no room');
  await expect(things(app)).toHaveCount(0);
  await app.open('words', { rack: 'quiz' });
  await expect(app.rows('Words and their hooks').first()).toContainText('quiz');
  await expect(page.getByText('will not work offline')).toBeVisible();
});
