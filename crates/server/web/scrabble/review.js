// The Review page: step through a recorded game, with the analysis of each move.

import { messageOf } from '../core/api.js';
import { redraw } from '../core/frame.js';
import { decimal, percent, t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { onPageKey } from '../core/page-keys.js';
import { link, reset, state, update } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { h } from '../core/view.js';
import { button, iconButton, pressable } from '../ui/buttons.js';
import { card, columns, status, table } from '../ui/cards.js';
import { lineChart } from '../ui/chart.js';
import { icon } from '../ui/icons.js';
import { placeholder, problem, progress, waiting, warnings } from '../ui/notes.js';
import { boardView, phonyNote } from './board.js';
import { decodeRecord } from './encoding.js';
import { moveName } from './moves.js';
import { laidBy } from './notation.js';
import { stateOfPosition } from './position.js';
import { rulesFields, settings, settingsFor } from './settings.js';
import { rackView } from './tiles.js';

/** @import { JudgedTurn, Summary } from './types.js' */

/** A record stands in the URL. A long game with comments takes a tenth of this. */
const MAX_FILE_KIB = 100;

const step = scratch(() => ({ error: '', showsBest: false }));

export function scrabbleReviewPage() {
  const text = state().gcg;
  const replay = text ? load('scrabble/replay', { ...settings(), text }) : undefined;
  if (replay?.pending) return waiting();
  if (!replay?.data?.turns.length) {
    return opener(replay && (replay.error ?? t('This record has no moves.')));
  }

  const analysis = load('scrabble/analyze', { ...settings(), text, seed: 1 });
  const judged = analysis.data?.records[0];
  /** @type {JudgedTurn[]} */
  const turns = judged?.turns ?? replay.data.turns;
  const number = Math.min(Math.max(Math.trunc(Number(state().turn)) || 1, 1), turns.length);
  const { names } = replay.data;
  const summary = card(
    names.join(' – '),
    button(t('Close'), () => reset(settings())),
    progress(analysis, t('Analysing')),
    problem(analysis.error),
    warnings(analysis.data ?? replay.data),
    judged && [winChart(turns, names[0], number), summaryTable(judged.summaries)],
  );
  return columns(turnView(turns, number), [
    summary,
    card(t('Moves'), null, turnTable(turns, number)),
  ]);
}

/** @param {string | undefined} error */
function opener(error) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.files?.length) openFile(target.files[0]);
    target.value = '';
  };
  return h(
    'div.narrow',
    card(
      t('Review a game'),
      null,
      placeholder(
        t('Open a GCG file to step through its game and see what each move gave away.'),
        h(
          'label.button.primary',
          t('Open a GCG file'),
          h('input.unseen-input', { type: 'file', accept: '.gcg,.txt', onchange }),
        ),
        problem(step(state()).error || error?.replace(/^text: /, '')),
      ),
      h('div.fields', rulesFields(undefined)),
    ),
  );
}

/** @param {File} file */
async function openFile(file) {
  const from = state();
  try {
    if (file.size > MAX_FILE_KIB * 1024)
      throw new Error(t('The file is over {n} KiB.', { n: MAX_FILE_KIB }));
    const gcg = decodeRecord(new Uint8Array(await file.arrayBuffer()), from.language);
    if (!gcg.trim()) throw new Error(t('This record has no moves.'));
    const wanted = await settingsFor(gcg);
    if (state() === from) reset({ ...wanted, gcg });
  } catch (error) {
    step(state()).error = messageOf(error);
    redraw();
  }
}

/** @param {number} number */
function goTo(number) {
  update({ turn: number }, 'turn');
}

/** @param {JudgedTurn[]} turns @param {number} number */
function turnView(turns, number) {
  const turn = turns[number - 1];
  const { latest, data, error } = load('scrabble/position', {
    ...settings(),
    position: turn.position,
  });
  const own = step(state());
  const shown = (own.showsBest && turn.verdict?.best) || turn;
  const go = (/** @type {number} */ to) => () => to in turns && goTo(to + 1);
  const [isFirst, isLast] = [number === 1, number === turns.length];
  onPageKey(({ key }) => {
    if (key === 'ArrowLeft') go(number - 2)();
    if (key === 'ArrowRight') go(number)();
  });
  return [
    latest &&
      !error &&
      boardView(latest.diagram, {
        preview: data && laidBy(shown.coordinate, shown.tiles),
        phonies: data?.diagram.phonies,
      }),
    problem(error),
    latest && rackView(turn.rack, latest.diagram),
    h(
      'div.buttons.centred',
      iconButton('first', t('First move'), go(0), { off: isFirst }),
      iconButton('previous', t('Previous move'), go(number - 2), { off: isFirst }),
      status(t('Move {n} of {total}', { n: number, total: turns.length })),
      iconButton('next', t('Next move'), go(number), { off: isLast }),
      iconButton('last', t('Last move'), go(turns.length - 1), { off: isLast }),
    ),
    verdictView(turn, own),
  ];
}

/** @param {JudgedTurn} turn @param {{ showsBest: boolean }} own */
function verdictView(turn, own) {
  const { verdict } = turn;
  const study = link('scrabble/board', { ...settings(), ...stateOfPosition(turn.position) });
  const toggle = () => {
    own.showsBest = !own.showsBest;
    redraw();
  };
  const loss = verdict && {
    equity: decimal(verdict.equity_lost, 1),
    chance: percent(verdict.win_probability_lost, 1),
  };
  return h(
    'div.card',
    h('p', h('strong', turn.player), ': ', moveName(turn), ` ${turn.score}`),
    verdict?.is_best && h('p.good', icon('check'), t('The best move.')),
    verdict?.is_best === false && [
      h('p', t('Best'), ': ', moveName(verdict.best), ` ${verdict.best.score}`),
      h(
        'p.hint',
        t('It gave away {equity} in equity and {chance} of the chance to win.', loss ?? {}),
      ),
    ],
    verdict?.missed_bingo &&
      h(
        'p',
        t('Missed bingo'),
        ': ',
        moveName(verdict.missed_bingo),
        ` ${verdict.missed_bingo.score}`,
      ),
    turn.score !== turn.recorded_score &&
      h('p.hint', t('The record says {n}.', { n: turn.recorded_score })),
    phonyNote(turn.phonies ?? []),
    turn.note && h('p.note', turn.note),
    h(
      'div.buttons',
      verdict?.is_best === false &&
        button(t('Show the best move'), toggle, { 'aria-pressed': own.showsBest }),
      h('a.button', { href: study }, t('Study this position')),
    ),
  );
}

/** @param {JudgedTurn[]} turns @param {string} name Player 1's. @param {number} cursor */
function winChart(turns, name, cursor) {
  /** @type {[number, number][]} */
  const points = turns.flatMap(({ turn, seat, verdict }) =>
    verdict ? [[turn, seat ? 1 - verdict.win_probability : verdict.win_probability]] : [],
  );
  const title = t('{name}: chance to win', { name });
  return (
    points.length > 1 &&
    lineChart(title, [{ name: title, points }], {
      xLabel: t('Move'),
      cursor,
      height: 200,
      widest: 440,
    })
  );
}

/** @param {Summary[]} summaries */
function summaryTable(summaries) {
  return table(
    t('Summary'),
    [
      [t('Player'), ({ player }) => player],
      [t('Best moves'), ({ best_moves, judged }) => `${best_moves}/${judged}`, 'number'],
      [t('Equity lost'), ({ equity_lost }) => decimal(equity_lost, 1), 'number'],
      [t('Missed bingos'), ({ missed_bingos }) => missed_bingos, 'number'],
    ],
    summaries,
  );
}

/** @param {JudgedTurn[]} turns @param {number} number */
function turnTable(turns, number) {
  const lost = (/** @type {JudgedTurn} */ { verdict }) =>
    verdict && (verdict.is_best ? t('best') : decimal(verdict.equity_lost, 1));
  return table(
    t('Score sheet'),
    [
      [t('Player'), ({ player }) => player, 'clipped'],
      [
        t('Move'),
        (turn) =>
          pressable('row-button', moveName(turn), () => {}, {
            'aria-pressed': turn.turn === number,
          }),
      ],
      [t('Score'), ({ score }) => score, 'number'],
      [t('Total'), ({ recorded_total }) => recorded_total, 'number strong'],
      [t('Lost'), lost, 'number'],
    ],
    turns,
    ({ turn }) => ({
      class: ['choosable', turn === number && 'chosen'],
      onclick: () => goTo(turn),
    }),
  );
}
