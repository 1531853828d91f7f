// A load benchmark on loopback: `node web/scripts/load.js BINARY`.
//
// It starts its own server, on which clients ask for hints and solves, each as soon as its last
// answer has come. Every answer must equal that of `wordwright batch`, and the server's memory must
// stay level. Then it times single hints, alone and beside a simulation.

import { execFileSync } from 'node:child_process';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../tests/server.js';

const CLIENTS = 64;
const SECONDS = 30;
const MAX_REQUESTS = 1_000_000;
const MEMORY_SAMPLES = 6;
/** How much memory may grow between the end of the first third and the end. */
const MAX_GROWTH = 1.1;
const SINGLE_HINTS = 300;

const WORDS = 'birthday kitchen jazz rhythm mountain library puzzle elephant whisper orchard';
const PHRASES = [
  'A COLD GLASS OF MILK',
  'PAINTING THE GARDEN GATE',
  'A STORM IN A TEACUP',
  'FRESH ORANGE JUICE',
  'THE EARLY MORNING TRAIN',
];
const CALLED = ['rstlne', 'rstlnecdma', 'aeiot', 'eanrhg'];

function questions() {
  const hide = (answer, called) =>
    answer.toLowerCase().replace(new RegExp(`[^ ${called}]`, 'g'), '_');
  return CALLED.flatMap((called) => [
    ...WORDS.split(' ').map((word) => {
      const missed = [...called].filter((letter) => !word.includes(letter)).join('');
      return { op: 'hangman/hint', board: hide(word, called), missed };
    }),
    ...PHRASES.map((phrase) => ({ op: 'wheel/solve', board: hide(phrase, called), called })),
  ]);
}

const agent = new Agent({ keepAlive: true, maxSockets: CLIENTS });

function post(server, { op, ...fields }, signal = AbortSignal.timeout(SECONDS * 1000)) {
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', agent, signal };
    request(`${server.url}api/v1/${op}`, options, (response) => resolve(text(response)))
      .on('error', reject)
      .end(JSON.stringify(fields));
  });
}

function residentMib(server) {
  return Math.round(execFileSync('ps', ['-o', 'rss=', '-p', server.pid]) / 1024);
}

function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

async function underLoad(server, cases) {
  const tally = { times: [], wrong: 0, dropped: 0, memory: [] };
  const started = performance.now();
  const goesOn = () =>
    performance.now() - started < SECONDS * 1000 && tally.times.length < MAX_REQUESTS;
  const client = async (_, first) => {
    for (let turn = first; goesOn(); turn++) {
      const { question, expected } = cases[turn % cases.length];
      const sent = performance.now();
      const answer = await post(server, question).catch(() => undefined);
      tally.times.push(performance.now() - sent);
      if (answer === undefined) tally.dropped++;
      else if (answer !== expected) tally.wrong++;
    }
  };
  const watchMemory = async () => {
    while (tally.memory.length < MEMORY_SAMPLES) {
      await sleep((SECONDS * 1000) / MEMORY_SAMPLES);
      tally.memory.push(residentMib(server));
    }
  };
  await Promise.all([watchMemory(), ...Array.from({ length: CLIENTS }, client)]);
  return {
    ...tally,
    rate: Math.round((tally.times.length * 1000) / (performance.now() - started)),
  };
}

async function singleHints(server, cases) {
  const hints = cases.filter(({ question }) => question.op === 'hangman/hint');
  const times = [];
  for (let turn = 0; turn < SINGLE_HINTS; turn++) {
    const sent = performance.now();
    await post(server, hints[turn % hints.length].question);
    times.push(performance.now() - sent);
  }
  return percentiles(times);
}

async function besideSimulation(server, measure) {
  const leave = new AbortController();
  const games = {
    op: 'scrabble/autoplay',
    players: ['best', 'best'],
    games: 1000,
    iterations: 200,
  };
  await post(server, { op: 'scrabble/moves', rack: 'RETINAS' });
  const simulation = post(server, games, leave.signal).catch(() => undefined);
  await sleep(500);
  const figures = await measure();
  leave.abort();
  if (await simulation) throw new Error(`the simulation ended early: ${await simulation}`);
  return figures;
}

const server = await startServer(process.argv[2]);
try {
  const asked = questions();
  const answers = server.run(['batch'], asked.map((line) => `${JSON.stringify(line)}\n`).join(''));
  if (answers.includes('"error"')) throw new Error(`a question is faulty: ${answers}`);
  const cases = answers
    .trim()
    .split('\n')
    .map((expected, index) => ({ question: asked[index], expected }));

  const { times, rate, wrong, dropped, memory } = await underLoad(server, cases);
  console.log(
    `${CLIENTS} clients: ${times.length} answers, ${rate} a second, ${percentiles(times)}`,
  );
  console.log(`wrong: ${wrong}, dropped: ${dropped}`);
  console.log(`resident MiB every ${SECONDS / MEMORY_SAMPLES} s: ${memory.join(', ')}`);
  const hints = () => singleHints(server, cases);
  console.log(`one client's hints: ${await hints()}`);
  console.log(`the same beside a simulation: ${await besideSimulation(server, hints)}`);
  if (wrong || dropped || memory.at(-1) > memory[MEMORY_SAMPLES / 3 - 1] * MAX_GROWTH)
    process.exitCode = 1;
} finally {
  agent.destroy();
  await server.stop();
}
