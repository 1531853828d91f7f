// The Review page.

import type { Reply } from '../src/engine/engine';
import { PHONE, RECORD, expect, square, test } from './app';

test('a GCG file is stepped through with its analysis', async ({ app, page }) => {
  await app.open('scrabble/review', { language: 'en' });
  await app.upload(RECORD.replace('8G', '8Z'));
  await expect(page.getByRole('alert')).toContainText(/line 3/i);
  await app.upload(RECORD);
  await expect(page.getByRole('heading', { name: '<b>First</b> – Second' })).toBeVisible();
  await expect(page.getByText(/^Missed bingo:/)).toBeVisible();
  await app.press('Next move');
  await expect(square(page, 'J9')).toHaveAccessibleName('J9, X, not yet played');
  await expect(square(page, 'G8')).toHaveAccessibleName('G8, C');
  await app.audit();
  await page.getByRole('link', { name: 'Study it' }).click();
  await expect(app.field('Your rack')).toHaveValue('DEGOSUX');
});

test('a GCG file is read in any of its encodings', async ({ app, page }) => {
  const named = (name: string, head = '') => head + RECORD.replace('<b>First</b>', name);
  const wide = (text: string) => Buffer.from(text, 'utf16le');
  const narrow = (text: string) => Buffer.from(text, 'latin1');
  const files: [string, Buffer][] = [
    ['Zoë', Buffer.from(named('Zoë', '\ufeff'))],
    ['Çağla', wide(named('Çağla', '\ufeff'))],
    ['Işık', wide(named('Işık', '\ufeff')).swap16()],
    ['Renée O’Neil', narrow(named('Renée O\x92Neil'))],
    ['Łukasz', narrow(named('\xa3ukasz', '#character-encoding ISO 8859-2\n'))],

    [
      'Ayşe',
      narrow(
        '#tile-distribution turkish\n#player1 a Ay\xfee\n#player2 b Second\n>a: \xdd\xde 8G \xdd\xde +10 10\n',
      ),
    ],
  ];
  for (const [name, buffer] of files) {
    await app.open('scrabble/review', { language: 'en' });
    await app.upload(buffer);
    await expect(page.getByRole('heading', { name: `${name} – Second` })).toBeVisible();
  }
});

test('a file’s rules and language are not kept for the next', async ({ app, page }) => {
  const kelimelik = '#board-layout kelimelik\n#player1 a A\n#player2 b B\n>a: İŞ 8G İŞ +10 10\n';
  await app.open('scrabble/review', { language: 'en', lexicon: 'pets' });
  await app.upload(`#board-layout wwf\n${RECORD}`);
  await expect(square(page, 'A1')).toHaveAccessibleName('A1');
  await app.button('Close').click();
  await app.upload(kelimelik);
  await expect(app.source).toHaveText('Turkish');
  await app.reload();
  await app.button('Close').click();
  await app.upload(RECORD);
  await expect(square(page, 'A1')).toHaveAccessibleName('A1, triple word');
  await expect(app.rows('Score sheet').first().locator('td').nth(2)).toHaveText('10');
  await expect(app.source).toHaveText('pets');
});

test('a close or unsettled turn is no mistake, and an estimated loss is marked @server', async ({
  app,
  page,
}) => {
  // Which turns a real search leaves open depends on the machine's speed.
  const reply: Reply<'scrabble/analyze'> = await app.ask('scrabble/analyze', {
    text: RECORD,
    iterations: 20,
    seed: 1,
  });
  const judgements = ['mistake', 'close', 'unsettled'] as const;
  reply.records[0].turns.forEach(({ verdict }, index) => {
    Object.assign(verdict ?? {}, {
      judgement: judgements[index],
      estimated: true,
      win_probability_lost: 0.07,
    });
  });
  await page.route('**/scrabble/analyze', (route) => route.fulfill({ json: reply }));
  await app.open('scrabble/review', { language: 'en', gcg: RECORD });
  await expect(app.rows('Score sheet').locator('td:last-child')).toHaveText([
    '≈ 7.0%',
    'close',
    'unsettled',
  ]);
  await expect(page.getByText(/It gave away ≈/)).toBeVisible();
  await app.press('Last move');
  await expect(page.getByText(/^Unsettled:/)).toBeVisible();
  await expect(page.getByText(/It gave away|The best move/)).toHaveCount(0);
});

test('a record in a language with no list can still be stepped through', async ({ app, page }) => {
  await app.open('scrabble/review', { language: 'en' });
  await app.upload('#lexicon FRA20\n#player1 a A\n#player2 b B\n>a: ACEHIKT 8G KIT +24 24\n');
  await expect(app.source).toHaveText('French');
  await expect(square(page, 'G8')).toHaveText('K10');
});

test.describe('in Turkish', () => {
  test.use({ locale: 'tr-TR' });

  test('a fault is told with its line and its cause', async ({ app, page }) => {
    await app.open('scrabble/review', { language: 'en', gcg: RECORD.replace('8G', '8Z') });
    await expect(page.getByRole('alert')).toHaveText(/^3\. satır: “8Z” A1–O15 arasında/);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a stopped analysis resumes, ranks the worst moves, and outlasts its page', async ({
    app,
    page,
  }) => {
    const passes = '>one: AEINRST - +0 10\n>two: DEGSUUV - +0 20\n'.repeat(4);
    const gcg = RECORD.replace(/>one.* -A .*\n/, passes);
    await page.goto(`${app.url}#/scrabble/review?${new URLSearchParams({ language: 'en', gcg })}`);
    // The page presses Stop itself once a turn is done, since a slow test could miss the moment.
    await page.waitForFunction(() => {
      if (!Number(document.querySelector('.meter')?.ariaValueNow)) return false;
      document.querySelector<HTMLElement>('.progress button')?.click();
      return true;
    });
    await app.settled();
    await app.inView(page.getByText('Rules: Standard'), app.button('Resume the analysis'));
    await app.press('Resume the analysis');
    const losses = app.rows('Score sheet').locator('td:last-child');
    await expect(losses).toHaveText(Array(10).fill(/./));
    await expect(app.rows('Summary')).toContainText([/\/5/, /\/5/]);

    await page.getByRole('radio', { name: 'Worst first' }).tap();
    const sorted = await losses.allInnerTexts();
    const chances = sorted.flatMap((text) => text.match(/[\d.]+(?=%)/) ?? []).map(Number);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    await expect(losses.first().locator('mark')).toBeVisible();
    await app.tap(app.rows('Score sheet').first());
    await app.inView(
      page.locator('#board'),
      page.getByText(/^It gave away/),
      app.button('Next worst'),
    );

    await page.getByRole('link', { name: 'Board', exact: true }).tap();
    await page.getByRole('link', { name: 'Review', exact: true }).tap();
    await expect(losses).toHaveText(sorted);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
  });
});
