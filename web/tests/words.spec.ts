import { PHONE, expect, test } from './app';

test('a search shows its words with their hooks', async ({ app, page }) => {
  await app.open('words', { language: 'en', lexicon: 'pets' });
  await app.field('Rack').fill('ta?');
  await expect(app.rows('Words and their hooks').locator('td')).toHaveText([
    's',
    'cat',
    's',
    'c',
    '2',
  ]);
  await app.field('Rack').clear();
  await app.field('Regular expression').fill('^s|g$');
  await expect(app.rows('Words and their hooks')).toContainText(['dog', 'scat']);
  await app.field('Words to check').fill("don't cat cow");
  await expect(page.locator('.verdict')).toHaveText([/^not in/, 'in the list', /^not in/]);
  await app.audit();
});

test('an error stands beside its field', async ({ app, page }) => {
  await app.open('words', { language: 'en', rack: 'cat' });
  await app.field('Regular expression').fill('(');
  await expect(app.field('Regular expression')).toHaveAttribute('aria-invalid', 'true');
  await expect(app.field('Rack')).toHaveAttribute('aria-invalid', 'false');
  await app.field('Regular expression').clear();
  await app.field('Rack').fill('c7');
  await expect(app.field('Rack')).toHaveAccessibleDescription(/'7'/);
  await app.field('Rack').clear();
  await app.field('Shortest').fill('x');
  await expect(app.field('Shortest')).toHaveAccessibleDescription('Type a whole number.');
  await app.field('Shortest').fill('5');
  await app.field('Longest').fill('3');
  await expect(page.getByRole('alert')).toHaveText(
    'The shortest length, 5, is more than the longest, 3.',
  );
});

test('a tap on a word gives its meaning', async ({ app, page }) => {
  await app.open('words', { language: 'en', lexicon: 'pets', pattern: 'c[ao]ts' });
  await app.press('cats');
  await expect(page.getByRole('dialog')).toContainText(/noun, cat\s*feline mammal/);
  await app.audit();
});

test('a quiz brings a miss back, and its progress outlasts the page', async ({ app, page }) => {
  const letters = page.locator('.quiz-letters');
  const type = async (word: string) => {
    await app.field('Your word').fill(word);
    await app.field('Your word').press('Enter');
    await app.settled();
  };
  await app.open('words', { language: 'en', lexicon: 'pets', pattern: '____' });
  await page.getByRole('link', { name: 'Quiz me on these' }).click();
  await expect(letters).toHaveText('ACST');
  await type('cats');
  await expect(page.getByText('1 of 2 found.')).toBeVisible();
  await app.press('Give up');
  await expect(page.locator('.quiz-answers li').filter({ hasText: 'missed' })).toContainText(
    'scat',
  );
  await app.audit();

  await app.reload();
  await expect(page.getByText('1 due, 0 new')).toBeVisible();
  await type('scat cats');
  await expect(page.getByText('Right!')).toBeVisible();
  await type('');
  await expect(page.getByText('Come back in 18 hours')).toBeVisible();

  const [file] = await Promise.all([page.waitForEvent('download'), app.press('Export')]);
  await app.press('Forget it');
  await app.tap(page.getByRole('dialog').getByRole('button', { name: 'Forget it' }));
  await expect(page.getByText('0 due, 1 new')).toBeVisible();
  await app.field('Import').setInputFiles(await file.path());
  await expect(page.getByText('Come back in 18 hours')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Turkish letters offer a switch that keeps the rack, and its words are in view', async ({
    app,
    page,
  }) => {
    await app.open('words', { language: 'en' });
    await app.field('Rack').fill('KELİMEŞ');
    await app.inView(app.button('Switch to Turkish'));
    await app.press('Switch to Turkish');
    await expect(app.field('Rack')).toHaveValue('KELİMEŞ');
    await expect(app.source).toHaveText('Turkish');
    await app.inView(app.field('Rack'), app.rows('Words and their hooks').nth(5));
    await app.field('Words to check').fill('şey şeyk');
    await app.inView(page.locator('.verdicts li').nth(1));
    await app.audit();

    await app.field('Interface language').selectOption('tr');
    await page.getByText('Daha çok süzgeç').tap();
    await app.field('Düzenli ifade').fill('(');
    await expect(page.getByRole('alert')).toHaveText('“(” geçerli bir düzenli ifade değil.');
  });
});
