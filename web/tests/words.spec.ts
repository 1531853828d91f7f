import { expect, test } from './app';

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
  await app.field('Words to check').fill('cat cow');
  await expect(page.locator('.verdict')).toHaveText(['in the list', 'not in this list']);
  await app.audit();
});

test('an error stands beside its field', async ({ app }) => {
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
});
