// The Solver page: a board's likeliest answers, and what to do next.

import { ALL_LETTERS, capitalOf, catalog, forLanguage, letterOf, source } from '../core/catalog.js';
import { percent, plural, t } from '../core/i18n.js';
import { signsOf, spell } from '../core/letters.js';
import { load } from '../core/load.js';
import { link, numberOf, reset, state, update } from '../core/route.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, chances, columns, figure, status } from '../ui/cards.js';
import {
  blame,
  lettersField,
  numberField,
  storedField,
  switchField,
  textField,
} from '../ui/fields.js';
import { letterKeys, typingKeys } from '../ui/keys.js';
import { placeholder, problem, waiting, warnings } from '../ui/notes.js';
import { EMPTY_ROWS, HIDDEN, puzzleBoard } from './board.js';
import { choicesView } from './choices.js';
import { boardEditor, ownRows, putCursorAway } from './editor.js';
import { rulesField } from './setup.js';

/** @import { Letter } from '../core/catalog.js' */
/** @import { Solved } from './types.js' */

const SOLUTIONS_SHOWN = 7;
const BONUS_LETTERS = 'RSTLNE';
/** Beyond this the count means nothing to a player. */
const COUNTLESS = 1e12;

/** The show's own words, which the solver knows in any language of the interface. */
const CATEGORIES = [
  'Around the House',
  'Before & After',
  'Character',
  'Event',
  'Food & Drink',
  'Fun & Games',
  'In the Kitchen',
  'Landmark',
  'Living Thing',
  'Occupation',
  'On the Map',
  'People',
  'Person',
  'Phrase',
  'Place',
  'Proper Name',
  'Quotation',
  'Rhyme Time',
  'Same Letter',
  'Same Name',
  'Show Biz',
  'Song Lyrics',
  'Thing',
  'Things',
  'Title',
  'What Are You Doing?',
  'What Are You Wearing?',
];

export function wheelSolvePage() {
  const { board, called = '', category, tossup, archive } = state();
  const puzzle = { ...source(), board, called, category, archive, tossup: !!tossup };
  const solved = board?.trim() ? load('wheel/solve', { ...puzzle, top: ALL_LETTERS }) : undefined;
  const reply = solved?.error ? undefined : solved?.latest;
  const laidOut = solved && !ownRows() ? load('wheel/layout', { ...source(), board }) : undefined;
  const rows = ownRows() ?? laidOut?.latest?.rows ?? EMPTY_ROWS;
  const { editor, keys } = boardEditor(rows);
  const isOpen = reply?.board.includes(HIDDEN);
  return columns(
    [
      puzzleBoard(rows, { category, editor }),
      keys,
      h('div.narrow-only', reply && solutionList(t('Likeliest solution'), reply, 1)),
      puzzleCard(solved?.error, rows.flat(), reply, !keys),
    ],
    reply
      ? [solutionsCard(reply, isOpen && !tossup ? puzzle : undefined), isOpen && adviceCard(puzzle)]
      : card(t('Solutions'), null, solved?.pending ? waiting() : example()),
  );
}

/** @param {string} label @param {Solved} reply @param {number} length */
function solutionList(label, { solutions }, length) {
  return chances(
    label,
    solutions.slice(0, length).map(({ text, probability }) => [text, probability]),
  );
}

function example() {
  const fields = forLanguage({
    en: { board: '_ T_STE __ ___R __N _E____NE', called: 'L', category: 'Phrase' },
    tr: { board: 'K_T__HANE', called: 'RS', category: undefined },
  });
  return placeholder(
    t('Click the board’s cells, or type the puzzle or the lengths of its words.'),
    fields &&
      h('a.button', { href: link('wheel/solve', { ...source(), ...fields }) }, t('Try an example')),
  );
}

/** @param {string | undefined} error @param {string[]} shown @param {Solved | undefined} reply @param {boolean} hasKeys */
function puzzleCard(error, shown, reply, hasKeys) {
  const errors = blame(error, ['board', 'called', 'category', 'archive']);
  return card(
    t('Puzzle'),
    button(t('Clear'), () => reset(source())),
    lettersField('board', t('The board, with _ for a hidden letter'), {
      placeholder: t('W_EE_ OF FO___NE, or 5 2 7'),
      error: errors.board,
      set: (board) => update({ board, rows: undefined }, 'board'),
      onfocus: putCursorAway,
    }),
    hasKeys && h('details', h('summary', t('On-screen keys')), typingKeys([HIDDEN, ' '])),
    h(
      'div.fields',
      textField('category', t('Category'), { list: 'categories', error: errors.category }),
      storedField('archive', t('Past puzzles'), catalog.archives, {
        none: t('None'),
        error: errors.archive,
      }),
    ),
    h(
      'datalist',
      { id: 'categories' },
      CATEGORIES.map((value) => h('option', { value })),
    ),
    !state().tossup && calledStrip(shown, reply),
    problem(errors.called),
    switchField('tossup', t('Toss-up: a letter that shows may be hidden too')),
  );
}

/** @param {string[]} shown @param {Solved | undefined} reply */
function calledStrip(shown, reply) {
  const called = signsOf(state().called ?? '').map(capitalOf);
  const toggle = (/** @type {Letter} */ { capital }) =>
    update({
      called: spell(
        called.includes(capital) ? called.filter((own) => own !== capital) : [...called, capital],
      ),
    });
  const look = (/** @type {Letter} */ { capital }) => {
    if (shown.includes(capital)) return { mark: 'hit', pressed: true, off: true };
    if (called.includes(capital)) return { mark: 'miss', pressed: true };
    const chance = reply?.letters.find(({ letter }) => letter === capital)?.probability;
    return { pressed: false, shade: chance, note: reply && percent(chance ?? 0) };
  };
  const given = [...BONUS_LETTERS].filter(letterOf);
  return h(
    'div.field',
    h(
      'div.card-head',
      h('p.strip-title', t('Called letters')),
      given.length > 0 &&
        button(
          given.join(''),
          () => update({ called: spell([...new Set([...called, ...given])]) }),
          {
            title: t('The bonus round’s letters'),
          },
        ),
    ),
    letterKeys(t('Called letters'), toggle, { look }),
  );
}

/** @param {Solved & { warnings?: string[] }} reply @param {import('../core/api.js').Fields | undefined} puzzle To pick bonus letters for. */
function solutionsCard(reply, puzzle) {
  const picked =
    puzzle && load('wheel/pick', { ...puzzle, wild_card: !!state().wild_card, top: 1 });
  const pick = picked?.error ? undefined : picked?.latest;
  const [best] = reply.letters;
  return card(
    t('Solutions'),
    status(
      reply.total < COUNTLESS
        ? plural(reply.total, '{n} phrase fits', '{n} phrases fit')
        : t('Over a trillion phrases fit'),
    ),
    warnings(reply),
    reply.solutions.length
      ? solutionList(t('Solutions'), reply, SOLUTIONS_SHOWN)
      : placeholder(t('Nothing fits this board.')),
    h(
      'div.figures',
      best?.probability > 0 &&
        figure(
          t('Best letter'),
          best.letter,
          t('{chance} to hit', { chance: percent(best.probability) }),
        ),
      picked &&
        figure(
          t('Bonus picks'),
          pick?.pick || '…',
          pick && t('{chance} to solve then', { chance: percent(pick.probability) }),
        ),
    ),
    picked && switchField('wild_card', t('Wild Card: a fourth consonant')),
  );
}

/** Takes `$1,500` and `1.500` as well as `1500`. @param {string | undefined} text */
function amountOf(text) {
  return numberOf(text?.replace(/[$\s]|[,.](?=\d{3}(?!\d))/g, ''));
}

/** @param {import('../core/api.js').Fields} puzzle */
function adviceCard(puzzle) {
  const { money = '0', wedge, rules } = state();
  const advised = load('wheel/advise', {
    ...puzzle,
    money: [amountOf(money)],
    wedge: amountOf(wedge),
    rules,
  });
  const errors = blame(advised.error, [rules ? 'rules' : 'money', 'money', 'wedge']);
  return card(
    t('Spin, buy or solve?'),
    null,
    h(
      'div.fields',
      numberField('money', t('Your money'), { placeholder: '0', error: errors.money }),
      numberField('wedge', t('Wedge, if spun'), { error: errors.wedge }),
    ),
    rulesField(errors.rules),
    !advised.error && choicesView(advised.latest?.choices ?? []),
  );
}
