import type { Locator, Page } from '@playwright/test';
import { categories } from '../src/locales/tr/categories';
import type { Category } from '../src/wheel/categories';
import { type App, PHONE, expect, test } from './app';

const cell = (page: Page, row: number, column: number) =>
  page.getByLabel(`Row ${row}, cell ${column}:`);

/** The board as text, read from its cells' labels as a screen reader would. */
async function boardText(page: Page) {
  const rows = await page
    .locator('.puzzle [role=row]')
    .evaluateAll((all) =>
      all.map((row) => [...row.children].map((own) => own.ariaLabel?.split(': ')[1]).join('')),
    );
  const lines = rows.map((row) => row.replaceAll('hidden', '_').replaceAll('unused', ' ').trim());
  return lines.join(' ').replaceAll('- ', '-').trim();
}

/** Plays as someone would who keeps the solver open beside the game. Gives the prompts that came. */
async function playToTheEnd(app: App) {
  const { page } = app;
  const prompts: string[] = [];
  const tried = new Set();
  const open = (keys: Locator) =>
    keys.and(page.locator(':not([aria-disabled]):not([aria-pressed=true])'));
  const callFirstOf = async (letters: string) => {
    const offered = await open(
      page.locator('[aria-label="Letters to call"] button'),
    ).allTextContents();
    const [first] = [...letters, ...offered].filter((own) => offered.includes(own));
    await app.tap(app.key('Letters to call', first));
  };
  const solveIf = async (confidence: number) => {
    const board = await boardText(page);
    const { solutions } = await app.ask('wheel/solve', {
      board,
      tossup: prompts.at(-1)?.startsWith('Toss-up'),
      top: 1,
    });
    const [best] = solutions;
    if (!best || best.probability < confidence || tried.has(best.text)) return false;
    tried.add(best.text);
    await app.field('Your answer').fill(best.text);
    await app.tap(app.button('Solve'));
    return true;
  };

  for (;;) {
    await page.waitForFunction(() =>
      document.querySelector('#app:not([data-loading]) .card[data-ready]'),
    );
    const prompt = await page.locator('.cue .status').innerText();
    prompts.push(prompt);
    // All that a turn needs is on the screen.
    const hidden = await page
      .locator('#puzzle, .controls :is(.cue, .button, .keys.snug, input)')
      .evaluateAll((all) => {
        const bar = document.querySelector('.games')?.getBoundingClientRect().top || innerHeight;
        return all
          .filter(
            (own) =>
              own.getBoundingClientRect().top < 0 || own.getBoundingClientRect().bottom > bar,
          )
          .map((own) => own.outerHTML);
      });
    expect(hidden, prompt).toEqual([]);
    if (await app.button('Play again').isVisible()) return prompts;
    if (await app.button('Next puzzle').isVisible()) await app.press('Next puzzle');
    else if (/^(Call|Free Play|Speed-up)/.test(prompt)) await callFirstOf('TNRSHLDCMG');
    else if (prompt.startsWith('Bonus round'))
      await app.tap(page.locator('.buttons.centred button').first());
    else if (prompt.startsWith('Pick')) {
      for (const letter of 'PCDMA') await app.key('Letters to call', letter).click();
      await app.tap(page.getByRole('button', { name: /^Pick/ }));
    } else if (!(await solveIf(prompt.startsWith('Toss-up') ? 0.3 : 0.6))) {
      const ways = page.getByRole('button', { name: /^(Spin|One more letter|Pass|Give up)$/ });
      await app.tap(open(ways).first());
    }
  }
}

test('a typed puzzle is laid out and solved, with letters and advice', async ({ app, page }) => {
  await app.open('wheel/solve', { language: 'en' });
  await app.field('The board, with _ for a hidden letter').fill('5 2 7');
  await expect(page.locator('.puzzle .used')).toHaveCount(14);
  await app.field('The board, with _ for a hidden letter').fill('w_ee_ of fo___ne');
  await app.field('Category').fill('Phrase');
  await expect(page.getByRole('list', { name: 'Solutions' }).locator('li').first()).toContainText(
    'WHEEL OF FORTUNE',
  );
  await expect(page.locator('.glance')).toBeHidden();
  await expect(page.locator('.figure-value')).toHaveText(/^[HLRTU]$/);
  await expect(app.rows('Choices').first()).toContainText(/Spin|Solve/);
  await expect(page.locator('.reason')).toContainText('a spin loses the turn 13% of the time');
  await app.audit();

  await app.key('Called letters', 'H').click();
  await expect(page.getByRole('list', { name: 'Solutions' })).not.toContainText('WHEEL');
  await page.getByRole('radio', { name: 'Toss-up' }).check();
  await expect(page.getByRole('list', { name: 'Solutions' })).toContainText('WHEEL OF FORTUNE');
});

test('a puzzle is laid out by clicks and keys, and stays where it was put', async ({
  app,
  page,
}) => {
  await app.open('wheel/solve', { language: 'en' });
  for (const column of [3, 4, 5, 6, 6]) await cell(page, 1, column).click();
  expect((await app.state()).board).toBe('___');
  await cell(page, 1, 3).click();
  await page.keyboard.type('the e_dx');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Delete');
  await app.reload();
  await expect(app.field('The board, with _ for a hidden letter')).toHaveValue('THE E_D');
  await expect(cell(page, 1, 3)).toHaveAccessibleName('Row 1, cell 3: T');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a slip on the board is taken back, and a tap after typing only selects', async ({
    app,
    page,
  }) => {
    await app.open('wheel/solve', { language: 'en', board: 'FRE_T' });
    const key = (name: string) => app.key('Letters for the board', name).tap();
    const cells = page.locator('.puzzle .used');
    await cells.nth(3).tap();
    await key('X');
    await key('Backspace');
    expect(await boardText(page)).toBe('FRE_T');
    await key('S');
    await cells.nth(4).tap();
    await expect(cells.nth(4)).toHaveAttribute('aria-selected', 'true');
    expect(await boardText(page)).toBe('FREST');
    await app.inView(page.locator('#puzzle'), page.locator('.glance'), app.button('Done'));
  });

  test('the bonus round’s picks stand under the board, and lead on to the answer', async ({
    app,
    page,
  }) => {
    await app.open('wheel/solve', { language: 'en' });
    await expect(page.locator('#page')).not.toContainText(/Click|Shift/);
    await page.getByRole('radio', { name: 'Bonus round' }).check();
    const board = app.field('The board, with _ for a hidden letter');
    await board.fill('T____ __R___T');
    const picks = page.getByRole('region', { name: 'Bonus picks' }).locator('.figure-value');
    const best = page.getByRole('list', { name: 'Likeliest solution' }).locator('.entry');
    await expect(picks).toHaveText(/^[^RSTLNE…]{4}$/);
    await app.inView(page.locator('#puzzle'), picks, best, board);
    const answer = await best.innerText();
    expect(answer.replace(/[^RSTLNE ]/g, '_')).toBe('T____ __R___T');
    await app.field('Wild Card: a fourth consonant').check();
    await expect(picks).toHaveText(/^[^RSTLNE…]{5}$/);
    await app.audit();

    const picked = await picks.innerText();
    await app.doubleTap(app.button('I picked these'));
    expect((await app.state()).called).toBe(picked);
    await board.fill(answer.replace(new RegExp(`[^RSTLNE ${picked}]`, 'g'), '_'));
    await app.settled();
    await expect(best).toHaveText(answer);
  });

  test('a long answer stays on the screen, and a made-up one is marked', async ({ app, page }) => {
    const glance = page.locator('.glance');
    const board = 'THE _RASS IS AL_A_S _REENER ON THE OTHER SIDE';
    await app.open('wheel/solve', { language: 'en', board, bonus: true });
    await expect(glance).toContainText('THE GRASS IS ALWAYS GREENER');
    await app.audit();
    await app.open('wheel/solve', { language: 'en', board: 'MED_C_NE', called: 'I' });
    await expect(glance).toContainText('No known words fit');
  });

  test('a spin turns the wheel to its wedge before the game goes on', async ({ app, page }) => {
    const game = { mode: 'rounds', seed: 1 };
    const { events, wheel } = await app.ask('wheel/game', {
      ...game,
      history: ['spin'],
      stepwise: true,
    });
    await app.open('wheel/play', { language: 'en', ...game, hint: true });
    await expect(app.rows('Choices').first()).toContainText('Spin');
    await app.audit();
    await app.button('Spin').click();
    await expect(page.locator('.story')).toContainText('You: spun');
    const turned = await page
      .locator('.disc')
      .evaluate((disc) => -parseFloat(disc.style.rotate) % 360);
    expect(turned).toBe(
      (events.filter((event) => event.kind === 'spin')[0].index * 360) / wheel.length,
    );
  });

  test('a whole show is played', async ({ app }) => {
    await app.open('wheel/play', {
      language: 'en',
      mode: 'show',
      rounds: 2,
      opponent: 'novice',
      seed: 2,
      fast: true,
    });
    const prompts = await playToTheEnd(app);
    expect(prompts.join('\n')).toMatch(
      /^Toss-up[^]*Spin or solve[^]*Call a consonant[^]*The game is over/,
    );
    await app.press('Play again');
    await app.audit();
  });

  test('toss-ups reveal their letters until the player rings in', async ({ app, page }) => {
    await app.open('wheel/drill', {
      language: 'en',
      rounds: 1,
      opponent: 'novice',
      seed: 1,
      mode: 'tossup',
    });
    await app.button('Reveal letters').click();
    await expect(page.locator('.puzzle .used span').nth(1)).toBeVisible();
    await app.press('Ring in');
    await expect(app.field('Your answer')).toBeFocused();
    expect((await playToTheEnd(app)).at(-1)).toMatch(/^The drill is over. You solved [01] of 1/);
  });

  test('a wrong answer locks the player out of a toss-up, and the page says so', async ({
    app,
    page,
  }) => {
    await app.open('wheel/drill', {
      language: 'en',
      mode: 'tossup',
      rounds: 1,
      opponent: 'standard',
      seed: 1,
    });
    await app.field('Your answer').fill('zzz');
    await app.press('Solve');
    await expect(page.locator('.cue .status')).toContainText('locks you out');
    await expect(page.getByRole('button', { name: /Ring in|Reveal letters/ })).toHaveCount(0);
    await app.open('wheel/drill', { ...(await app.state()), fast: true });
    await expect(page.locator('.cue')).toContainText(/locks you out.*You solved 0 of 1/);
    await expect(page.getByRole('list', { name: 'Missed puzzles' })).toContainText('Computer');
  });

  test('a double tap is one action, and a drill ends with what was missed', async ({
    app,
    page,
  }) => {
    const drill = { mode: 'bonus', rounds: 2, seed: 1 };
    const round = ['category 1', 'pick CDMA', 'pass'];
    const { recap } = await app.ask('wheel/game', { ...drill, history: [...round, ...round] });
    await app.open('wheel/drill', { language: 'en', ...drill, moves: round[0] });
    for (const letter of 'CDMA') await app.key('Letters to call', letter).tap();
    await app.doubleTap(app.button('Pick CDMA'));
    await expect(app.field('Your answer')).toBeFocused();
    await app.doubleTap(app.button('Give up'));
    await app.doubleTap(app.button('Next puzzle'));
    expect((await app.state()).moves).toBe(round.join('|'));

    await app.tap(page.locator('.buttons.centred button').first());
    for (const letter of 'CDMA') await app.key('Letters to call', letter).tap();
    await app.press('Pick CDMA');
    await app.field('Your answer').fill(recap[1].text);
    await app.press('Solve');
    await expect(page.locator('.cue .status')).toHaveText('The drill is over. You solved 1 of 2.');
    const missed = page.getByRole('list', { name: 'Missed puzzles' });
    await expect(missed.locator('strong')).toHaveText([recap[0].text]);
    await app.inView(missed, app.button('Play again'));
  });

  test('a bonus round is drilled', async ({ app, page }) => {
    await app.open('wheel/drill', { language: 'en' });
    await page.getByRole('radio', { name: 'Bonus rounds' }).check();
    await app.field('Puzzles').selectOption('1');
    await app.press('Start game');
    const prompts = await playToTheEnd(app);
    expect(prompts.join('\n')).toMatch(
      /^Bonus round.*\nPick 3 consonants.*\nGuess[^]*The drill is over/,
    );
    expect(await boardText(page)).toMatch(/^[^_]+$/);
    await app.audit();
  });
});

test('the keys that type a bonus answer make no move and take none back', async ({ app, page }) => {
  await app.open('wheel/drill', {
    language: 'en',
    mode: 'bonus',
    rounds: 1,
    seed: 1,
    moves: 'category 1',
  });
  for (const letter of 'CDMA') await app.key('Letters to call', letter).click();
  await app.press('Pick CDMA');
  await expect(app.field('Your answer')).toBeFocused();
  const { moves } = await app.state();
  await page.keyboard.type('a b');
  await expect(app.field('Your answer')).toHaveValue('a b');
  await page.keyboard.press('Control+z');
  await expect(app.field('Your answer')).not.toHaveValue('a b');
  expect((await app.state()).moves).toBe(moves);
});

test('a game keeps its puzzles when there are others to draw from', async ({ app, page }) => {
  await app.open('wheel/drill', { language: 'en', mode: 'bonus', rounds: 1, seed: 1 });
  await app.tap(page.locator('.buttons.centred button').first());
  const [kept, board] = [await app.state(), await boardText(page)];
  // Another seed draws other puzzles, as another version would.
  await app.open('wheel/drill', { ...kept, seed: 2 });
  expect(await boardText(page)).toBe(board);
  await app.open('wheel/drill', { ...kept, seed: 2, sealed: '' });
  await expect.poll(() => boardText(page)).not.toBe(board);
});

test('the bonus clock runs only if asked for, and stands while an answer is typed', async ({
  app,
  page,
}) => {
  await page.clock.install({ time: 0 });
  const moves = 'category 1|pick CDMA';
  await app.open('wheel/drill', { language: 'en', mode: 'bonus', rounds: 1, seed: 1, moves });
  await page.clock.pauseAt('1970-01-02');
  const pass = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) await page.clock.runFor(1000);
  };
  await pass(11);
  await expect(page.getByRole('timer')).toHaveCount(0);

  await page.getByRole('switch', { name: 'Time the bonus round' }).check();
  await pass(3);
  await expect(page.getByRole('timer')).toHaveText('7 s');
  await app.field('Your answer').fill('a');
  await pass(11);
  await expect(page.getByRole('timer')).toHaveText('7 s');
  await app.field('Your answer').clear();
  await pass(7);
  await expect(page.locator('.cue .status')).toHaveText('The drill is over. You solved 0 of 1.');
  // The answer has been shown, so the round cannot be taken back and solved.
  await expect(app.button('Undo')).toBeDisabled();
});

test('dashes are hidden cells, unless the words read as they stand', async ({ app, page }) => {
  await app.open('wheel/solve', { language: 'en', board: 'W-EE- OF FO---NE' });
  expect(await boardText(page)).toBe('W_EE_ OF FO___NE');
  await app.open('wheel/solve', { language: 'en', board: 'U-TURN' });
  expect(await boardText(page)).toBe('U-TURN');
});

test.describe('in Turkish', () => {
  test.use({ ...PHONE, locale: 'tr-TR' });

  test('the categories of English puzzles have Turkish names @server', async ({ app, page }) => {
    const drill = { mode: 'bonus', rounds: 1, seed: 1 };
    const choices = page.locator('.buttons.centred button');
    await app.open('wheel/drill', { language: 'en', ...drill });
    const offered = (await app.ask('wheel/game', drill)).categories;
    const names = offered.map((name) => categories[name as Category]);
    await expect(choices).toHaveText(names);
    await app.tap(choices.first());
    await expect(page.locator('.category')).toHaveText(names[0]);
    await expect(page.locator('.story')).toHaveText(`Final turu: ${names[0]}`);
    await app.open('wheel/drill', { language: 'tr', ...drill });
    await expect(page.locator('.cue .status')).toHaveText('Final turu: bir kategori seçin.');

    const board = '_____';
    const { solutions } = await app.ask('wheel/solve', { board, category: 'On the Map', top: 7 });
    await app.open('wheel/solve', { language: 'en', board, category: 'haritada' });
    await expect(page.getByRole('list', { name: 'Çözümler' }).locator('.entry')).toHaveText(
      solutions.map(({ text }) => text),
    );
  });
});
