// `node scripts/speed.js BINARY [SCREENSHOT...]` times the built site in Chromium, beside a release
// binary on one thread. docs/site.md explains the method.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { chromium } from '@playwright/test';
import { serveSite } from '../tests/file-server.js';

const SLOWDOWN = 4;
const SEEDS = Array.from({ length: 21 }, (_, seed) => seed + 1);
const WINDY = { board: '15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15', rack: 'AEGLNR?' };
const GENERATED = new URL('../generated/', import.meta.url);

/** How many times as long as it ran the browser is paused. `calibrate` corrects it. */
let pause = SLOWDOWN - 1;

const [binary, ...pictures] = process.argv.slice(2);
if (!binary) throw new Error('give the path of a release binary');
const site = await serveSite();
const launched = await chromium.launchServer({
  host: '127.0.0.1',
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});
try {
  const browser = await chromium.connect(launched.wsEndpoint());
  const plainPage = async () => {
    const page = await browser.newPage();
    await page.goto(`${site.url}notices.txt`);
    return page;
  };
  console.table(await workloads(await plainPage()));
  for (const picture of pictures) console.log(await scans(await plainPage(), picture));
  console.log(`A plain loop is slowed ${await calibrate(await plainPage())} times.`);
  console.table([...(await hints(await plainPage())), await start(await browser.newPage())]);
} finally {
  await launched.close();
  await site.stop();
}

/** Runs the workloads of `bench` inside the site's own module. */
async function workloads(page) {
  const native = JSON.parse(execFileSync(binary, ['bench', '--threads', '1', '--json']));
  const { DOWNLOADS } = JSON.parse(readFileSync(new URL('constants.json', GENERATED)));
  const glue = readFileSync(new URL('engine.js', GENERATED), 'utf8');
  const engine = readFileSync(new URL('engine_bg.wasm', GENERATED), 'base64');
  delete DOWNLOADS.engine;
  const session = await page.evaluateHandle(
    async ([data, glue, engine]) => {
      const read = async ({ file }) => {
        const stream = (await fetch(file)).body.pipeThrough(new DecompressionStream('gzip'));
        return new Uint8Array(await new Response(stream).arrayBuffer());
      };
      const module = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
      await module.default({
        module_or_path: Uint8Array.from(atob(engine), (own) => own.charCodeAt(0)),
      });
      const session = new module.Session();
      for (const name in data) session.add_data(name, await read(data[name]));
      return session;
    },
    [DOWNLOADS, glue, engine],
  );
  const rows = [];
  for (const [number, own] of native.results.entries()) {
    const row = JSON.parse(await session.evaluate((session, n) => session.bench(n), number));
    rows.push({
      work: `${own.game}: ${own.name}`,
      'native s': +own.elapsed_seconds.toFixed(2),
      'browser s': +row.elapsed_seconds.toFixed(2),
      ratio: +(own.per_second / row.per_second).toFixed(2),
      'same results': row.signature === own.signature,
    });
  }
  await page.close();
  return rows;
}

/** Times a screenshot's first reading, which loads the reader, and five more. */
async function scans(page, picture) {
  const [first, ...times] = await page.evaluate(
    async ([url, image_base64]) => {
      const engine = await (await import(url)).open();
      const times = [];
      while (times.length < 6) {
        const began = performance.now();
        await engine.run('scrabble/scan', { image_base64 });
        times.push(Math.round(performance.now() - began));
      }
      return times;
    },
    [`${site.url}wordwright.js`, readFileSync(picture, 'base64')],
  );
  await page.close();
  return `${picture}: ${first} ms at first, then ${times.sort((one, other) => one - other)[2]} ms`;
}

/** Times hints through `wordwright.js`, on the boards of seeded games. */
async function hints(page) {
  const engine = await page.evaluateHandle(
    async (url) => (await import(url)).open(),
    `${site.url}wordwright.js`,
  );
  const run = (op, fields) =>
    engine.evaluate(
      async (engine, [op, fields]) => {
        const began = performance.now();
        return { ...(await engine.run(op, fields)), ms: performance.now() - began };
      },
      [op, fields],
    );
  const requests = {
    'hangman/hint': async (seed) => {
      const history = [...'eati'].slice(0, seed % 5);
      const { board, missed } = await run('hangman/game', { seed, history });
      return { board, missed };
    },
    'wheel/solve': async (seed) => {
      const history = ['category 1'];
      const { board, category, called } = await run('wheel/game', { seed, mode: 'bonus', history });
      return { board, category, called };
    },
    'scrabble/moves': async (seed) => {
      let game = await run('scrabble/game', { seed, opponent: 'static' });
      for (let turn = 0; turn < seed % 8; turn++) {
        const { moves } = await run('scrabble/moves', { position: game.diagram.position });
        const history = [...game.history, moves[0].text];
        game = await run('scrabble/game', { ...game.setup, history });
      }
      return { position: game.diagram.position };
    },
  };
  const rows = [];
  for (const [op, make] of Object.entries(requests)) {
    const boards = [];
    for (const seed of [0, ...SEEDS]) boards.push(await make(seed));
    await run(op, boards.shift());
    const times = [];
    await slowed(async () => {
      for (const fields of boards) times.push((await run(op, fields)).ms);
    });
    rows.push(summary(op, times));
  }
  await page.close();
  return rows;
}

/** Times new pages, from their address to the list of moves, with all that they need kept. */
async function start(page) {
  const open = async () => {
    await page.goto('about:blank');
    await page.goto(`${site.url}#/scrabble/board?${new URLSearchParams(WINDY)}`);
    const shown = () => document.querySelector('tbody tr') && performance.now();
    return (await page.waitForFunction(shown)).jsonValue();
  };
  await open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const times = [];
  await slowed(async () => {
    while (times.length < 5) times.push(await open());
  });
  return summary('cached start to Scrabble moves', times);
}

/** Pausing takes time of its own, so the pauses are fitted to a loop. It gives that loop's slowdown. */
async function calibrate(page) {
  const time = async () => {
    const loop = () => {
      const began = performance.now();
      let sum = 1;
      for (let step = 0; step < 3e8; step++) sum = (sum * 31 + step) | 0;
      return { sum, ms: performance.now() - began };
    };
    return (await page.evaluate(loop)).ms;
  };
  const usual = Math.min(await time(), await time(), await time());
  const slowdown = async () => (await slowed(time)) / usual;
  for (let round = 0; round < 2; round++) pause *= (SLOWDOWN - 1) / ((await slowdown()) - 1);
  const reached = await slowdown();
  await page.close();
  return reached.toFixed(2);
}

function summary(work, times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return {
    [`slowed ${SLOWDOWN} times`]: work,
    'median ms': sorted[sorted.length >> 1],
    'worst ms': sorted.at(-1),
  };
}

/** Chromium's own throttle leaves workers at full speed, so the whole browser is paused in turns. */
async function slowed(work) {
  const group = -launched.process().pid;
  const pauser = new Worker(
    `const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    for (;;) {
      const began = performance.now();
      process.kill(${group}, 'SIGCONT');
      sleep(1);
      process.kill(${group}, 'SIGSTOP');
      sleep((performance.now() - began) * ${pause});
    }`,
    { eval: true },
  );
  try {
    return await work();
  } finally {
    await pauser.terminate();
    process.kill(group, 'SIGCONT');
  }
}
