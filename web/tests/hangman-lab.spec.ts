import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { type App, PHONE, expect, test } from './app';

test.use(PHONE);

async function downloaded(app: App, button: string) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return readFileSync(await file.path());
}

test('the laboratory answers in sentences, draws, and gives its files', async ({ app, page }) => {
  await app.open('hangman/lab', { language: 'en' });
  await app.inView(app.button('Run'));
  await app.field('Games').fill('0');
  await app.press('Run');
  await expect(app.field('Games')).toHaveAttribute('aria-invalid', 'true');
  await app.field('Games').fill('500');
  await app.field('Compare with').selectOption('overall');
  await app.press('Run');

  const study = await app.ask('hangman/simulate', {
    strategies: ['consistent', 'consistent:occurrences', 'pattern', 'length', 'overall'],
    baseline: 'overall',
    games: 500,
    seed: Number((await app.state()).seed),
    top: 4,
    inline_csv: true,
    inline_report: true,
  });
  const rates = study.results.map(({ wins }) => `${(wins / 5).toFixed(1)}%`);
  const findings = page.getByRole('list', { name: 'Findings' }).getByRole('listitem');
  await expect(findings).toContainText([
    /^consistent\S* wins most: \S+ of 500 games. The best other strategy is pattern/,
    'The way of counting',
    'Knowing the length',
    `helps. pattern wins ${rates[2]}, against ${rates[3]} for length`,
    study.findings[4].hardest?.[0].word ?? '?',
  ]);
  await app.inView(findings.first(), findings.last(), app.button('Report'));
  await expect(app.rows('Results')).toContainText(rates);
  await expect(app.rows('Results').first()).toContainText(
    `+${(100 * study.comparisons[0].win_rate_gain).toFixed(1)}`,
  );

  const chart = page.getByRole('img', { name: 'Games won, by length' });
  await expect(chart.locator('.line')).toHaveCount(5);
  await chart.tap({ position: { x: 5, y: 50 } });
  const [{ length, games, wins }] = study.results[0].by_length;
  await expect(page.locator('figcaption').first()).toContainText(
    new RegExp(
      `^Length ${length}: ${games} game.*consistent ${((100 * wins) / games).toFixed(1)}%`,
    ),
  );
  await app.audit();

  expect(String(await downloaded(app, 'Games (CSV)'))).toBe(study.csv_text);
  expect(String(await downloaded(app, 'Report'))).toBe(study.report_html);
  const charts = unzipSync(await downloaded(app, 'Charts'));
  expect(Object.keys(charts)).toHaveLength(4 + 5 + 2 * 4);
  expect(strFromU8(charts['difference-pattern-vs-overall.svg'])).toContain('500 games');
});

test('the laboratory names the settings of its results, and drops them when the form changes', async ({
  app,
  page,
}) => {
  const run = { language: 'en', lexicon: 'pets', strategies: 'overall', lives: 26, seed: 1 };
  await app.open('hangman/lab', run);
  await expect(page.locator('.caption')).toHaveText(
    'pets · 4 games · 26 lives · words of 3 to 4 letters',
  );
  await app.field('Lives').fill('1');
  await expect(app.rows('Results')).toHaveCount(0);
  await app.press('Undo');
  await expect(app.rows('Results')).toContainText(['100.0%']);
  await page.getByRole('checkbox', { name: 'length' }).check();
  await expect(app.rows('Results')).toHaveCount(0);
});

test('a stopped experiment gives estimates, and the games that it played', async ({
  app,
  page,
}) => {
  await app.open('hangman/lab', { language: 'en', strategies: 'best,overall' });
  await app.button('Run').click();
  await expect
    .poll(() =>
      page.getByRole('progressbar', { name: 'Playing games' }).getAttribute('aria-valuenow'),
    )
    .toMatch(/^[5-9]\d/);
  await app.inView(app.button('Stop'));
  await app.press('Stop');
  // By half way the quick strategy may have played every word, which makes its figure exact.
  await expect(app.rows('Results')).toContainText([/^best≈/, /^overall/]);
  const games = await app.rows('Results').first().getByRole('cell').nth(-2).innerText();
  const table = String(await downloaded(app, 'Games (CSV)'));
  expect(table.match(/,best,words,/g)?.length.toLocaleString('en')).toBe(games);
});

test.describe('in Turkish', () => {
  test.use({ locale: 'tr-TR' });

  test('1.000 games are a thousand, and 1.5 are refused', async ({ app, page }) => {
    const run = { language: 'en', strategies: 'overall', seed: 1 };
    await app.open('hangman/lab', { ...run, games: '1.000' });
    await expect(page.locator('.findings')).toContainText(/1\.000 oyun içinde %\d+,\d/);
    await app.open('hangman/lab', { ...run, games: '1.5' });
    await expect(page.locator('#games')).toHaveAccessibleDescription('Bir tam sayı yazın.');
  });
});
