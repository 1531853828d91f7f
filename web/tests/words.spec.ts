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
