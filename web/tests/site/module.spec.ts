// `wordwright.js`: the binary's answers, long work beside hints, and what follows a crash.

import { WINDY, expect, openEngine, test } from './site';

const REQUESTS: [string, Record<string, unknown>][] = [
  ['words/find', { rack: 'kkizsljo', language: 'tr' }],
  ['hangman/hint', { board: '_a__ma_', missed: 'eo' }],
  ['hangman/game', { seed: 7 }],
  ['hangman/simulate', { strategies: ['consistent'], games: 300, seed: 7 }],
  ['wheel/game', { seed: 7 }],
  ['scrabble/moves', { position: WINDY }],
  ['scrabble/game', { seed: 7, rules: 'kelimelik' }],
  ['scrabble/simulate', { position: WINDY, iterations: 100, seed: 7 }],
  ['scrabble/autoplay', { games: 6, seed: 7 }],
];

/** Times differ, and so may the last digits of a chance. */
function comparable(reply: unknown) {
  const tidy = (key: string, value: unknown) =>
    key.includes('seconds') ? undefined : typeof value === 'number' ? +value.toFixed(3) : value;
  return JSON.parse(JSON.stringify(reply, tidy));
}

test('the answers are those of the binary', async ({ page, site, server }) => {
  const engine = await openEngine(page, site.url);
  for (const [op, fields] of REQUESTS) {
    const reply = await engine.evaluate((own, [op, fields]) => own.run(op, fields), [
      op,
      fields,
    ] as const);
    const native = JSON.parse(server.run(['batch'], JSON.stringify({ op, ...fields })));
    expect(comparable(reply), op).toEqual(comparable(native));
  }
});

test('the example works, and fetches only its own data', async ({ page, site }) => {
  await page.goto(`${site.url}example.html`);
  await expect(page.locator('body')).toHaveText(/^\w{7}(, \w{7}){4}$/);
  const pieces = site.asked.flatMap((path) => /^data\/(.*)-/.exec(path)?.[1] ?? []);
  expect(pieces.filter((name) => !name.startsWith('offensive'))).toEqual([
    'engine',
    'words-english',
  ]);
});

test('a failure has the engine’s code, key and field', async ({ page, site }) => {
  const engine = await openEngine(page, site.url);
  const error = await engine.evaluate((own) =>
    own
      .run('words/find', { rack: 'ab3' })
      .catch((error) => ({ ...error, is: error instanceof Error })),
  );
  expect(error).toMatchObject({ is: true, code: 'invalid_input', field: 'rack' });
});

test('each visit gets fresh seeds', async ({ page, site }) => {
  const seeds = new Set();
  for (let visit = 0; visit < 2; visit++) {
    const engine = await openEngine(page, site.url);
    for (let game = 0; game < 2; game++) {
      seeds.add(await engine.evaluate(async (own) => (await own.run('hangman/game')).seed));
    }
  }
  expect(seeds.size).toBe(4);
});

test('a hint passes long work, and Stop gives the result so far', async ({ page, site }) => {
  const engine = await openEngine(page, site.url);
  const { hint, reply } = await engine.evaluate(async (own, position) => {
    const stop = new AbortController();
    let work;
    await new Promise<void>((underWay) => {
      work = own.run(
        'scrabble/autoplay',
        { games: 1_000_000 },
        {
          signal: stop.signal,
          onProgress: ({ stage, done }) => stage !== 'downloading' && done && underWay(),
        },
      );
    });
    const hint = await own.run('scrabble/moves', { position });
    stop.abort();
    return { hint, reply: await work };
  }, WINDY);
  expect(hint.moves).not.toEqual([]);
  expect(reply).toMatchObject({ warning_details: [{ key: 'stopped_early' }], results: [{}, {}] });
});

test('a crash fails one request, and a new worker takes the next', async ({ page, site }) => {
  const engine = await openEngine(page, site.url);
  await engine.evaluate((own) => own.run('words/find', { rack: 'cat' }));
  // The module reads the clock in every request, so this throws from inside it.
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new Error('a broken clock');
    };
  });
  const [first, second] = await engine.evaluate((own) => {
    const find = () => own.run('words/find', { rack: 'cat' }).catch(({ key }) => key);
    return Promise.all([find(), find()]);
  });
  expect(first).toBe('engine_crashed');
  expect(second.words[0].word).toBe('act');
});
