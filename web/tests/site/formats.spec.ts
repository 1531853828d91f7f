// The site's store and its backup, as the first release of their formats wrote them.

import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test, textFile } from './site';

const BACKUP = readFileSync(new URL('../fixtures/backup-v1.zip', import.meta.url));

test('a backup of version 1 is imported', async ({ app, page }) => {
  await app.open('device');
  await app.field('Import').setInputFiles(textFile('backup.zip', BACKUP));
  await expect(page.getByRole('list', { name: 'Your things' })).toContainText('carried');
});

test('a database of version 1 opens', async ({ app, page, site }) => {
  await page.goto(`${site.url}notices.txt`);
  const file = Array.from(unzipSync(BACKUP)['lexicon-carried.ww']);
  await page.evaluate((bytes) => {
    const opening = indexedDB.open('wordwright-store', 1);
    opening.onupgradeneeded = () => {
      const key = 'lexicon-carried';
      opening.result.createObjectStore('files').put(new Uint8Array(bytes), key);
      opening.result.createObjectStore('stamps', { keyPath: 'key' }).put({ key, stamp: 0.5 });
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, file);
  await app.open('words', { lexicon: 'carried', pattern: 'z*' });
  await expect(app.rows('Words and their hooks')).toContainText(['zonkey']);
});
