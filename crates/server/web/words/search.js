// The Words page: search by rack, pattern and regex, and check words, with their hooks.

import { forLanguage, language, source } from '../core/catalog.js';
import { plural, t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { link, numberOf, state, update } from '../core/route.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, spelled, status, table } from '../ui/cards.js';
import {
  blame,
  lettersField,
  numberField,
  segmentedField,
  switchField,
  textField,
} from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import { typingKeys } from '../ui/keys.js';
import { placeholder, waiting, warnings } from '../ui/notes.js';

/** @import { Checked, Found } from './types.js' */

const PAGE_LENGTH = 50;
const MAX_SHOWN = 3200;

/** @type {Record<string, Record<string, string>[]>} */
const EXAMPLES = {
  en: [{ rack: 'RETINA?' }, { pattern: '*GH_LY' }, { regex: 'q[^u]' }],
  tr: [{ rack: 'KELİME?' }, { pattern: 'BEL__' }, { regex: '^göz.*k$' }],
};

export function wordsPage() {
  const found = search();
  return h(
    'div.columns.form-first',
    h('div.stack', searchForm(found?.error)),
    h('div.stack', results(found), checker()),
  );
}

function shownCount() {
  return Math.min(Number(state().top) || PAGE_LENGTH, MAX_SHOWN);
}

function order() {
  return state().sort ?? (state().rack ? 'score' : 'alphabet');
}

function search() {
  const { rack, pattern, regex, min_length, max_length, exact } = state();
  if (!(rack || pattern || regex || min_length || max_length)) return undefined;
  return load('words/find', {
    ...source(),
    rack,
    pattern,
    regex,
    exact: !!(exact && rack),
    min_length: numberOf(min_length),
    max_length: numberOf(max_length),
    sort: order(),
    top: shownCount(),
  });
}

/** @param {string | undefined} error */
function searchForm(error) {
  const first = state().rack ? 'rack' : 'pattern';
  const errors = blame(error, [first, 'rack', 'pattern', 'regex', 'min_length', 'max_length']);
  return card(
    t('Find words'),
    null,
    lettersField('rack', t('Rack'), {
      hint: t('Your tiles, with ? for a blank.'),
      error: errors.rack,
    }),
    lettersField('pattern', t('Pattern'), {
      hint: t('_ is one letter and * is any run. Its letters use no tiles.'),
      error: errors.pattern,
    }),
    h('details', h('summary', t('On-screen keys')), typingKeys(['?', '_', '*'])),
    textField('regex', t('Regular expression'), { class: ['code'], error: errors.regex }),
    h(
      'div.fields',
      numberField('min_length', t('Shortest'), { error: errors.min_length }),
      numberField('max_length', t('Longest'), { error: errors.max_length }),
    ),
    switchField('exact', t('Use the whole rack')),
  );
}

/** @param {ReturnType<typeof search>} found */
function results(found) {
  const reply = found?.error ? undefined : found?.latest;
  if (!reply) return card(t('Results'), null, found?.pending ? waiting() : examples());
  const words = reply.words.map(({ word }) => word);
  const checked =
    words.length && found?.data && load('words/check', { ...source(), words }, 'hooks');
  const hooks = new Map((checked || undefined)?.latest?.words.map((own) => [own.word, own]));
  /** @type {import('../ui/fields.js').Choices} */
  const orders = [
    ['score', t('Score')],
    ['length', t('Length')],
    ['alphabet', t('A–Z')],
  ];
  const hasMore = words.length < Math.min(reply.total, MAX_SHOWN);
  return card(
    t('Results'),
    status(plural(reply.total, '{n} word', '{n} words')),
    warnings(reply),
    segmentedField('sort', t('Order'), orders, { value: order() }),
    words.length ? wordTable(reply.words, hooks) : placeholder(t('No word in this list fits.')),
    hasMore && button(t('Show more'), () => update({ top: shownCount() * 2 })),
  );
}

/** @param {Found[]} words @param {Map<string, Checked>} hooks */
function wordTable(words, hooks) {
  return table(
    t('Words and their hooks'),
    [
      [t('Front hooks'), ({ word }) => hooks.get(word)?.front_hooks.join(' '), 'hooks front'],
      [t('Word'), ({ word }) => spelled(word)],
      [t('Back hooks'), ({ word }) => hooks.get(word)?.back_hooks.join(' '), 'hooks'],
      words.some(({ blanks }) => blanks) && [t('Blanks'), ({ blanks }) => spelled(blanks)],
      language().letters.some(({ points }) => points) && [
        t('Score'),
        ({ score }) => score,
        'number',
      ],
    ],
    words,
  );
}

function examples() {
  const searches = forLanguage(EXAMPLES) ?? [{ pattern: '____' }, { pattern: '*' }];
  const example = (/** @type {Record<string, string>} */ fields) =>
    h('a.button.code', { href: link('words', { ...source(), ...fields }) }, Object.values(fields));
  return placeholder(
    t('Type a rack or a pattern, or try one of these.'),
    h('div.buttons', searches.map(example)),
  );
}

function checker() {
  const words =
    state()
      .check?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const checked = words.length ? load('words/check', { ...source(), words }) : undefined;
  const verdict = (/** @type {Checked} */ { word, valid, front_hooks, back_hooks }) =>
    h(
      'li',
      { class: [valid ? 'good' : 'bad'] },
      icon(valid ? 'check' : 'cross'),
      h('span.hooks', front_hooks.join(' ')),
      spelled(word),
      h('span.hooks', back_hooks.join(' ')),
      h('span.verdict', valid ? t('in the list') : t('not in this list')),
    );
  return card(
    t('Check words'),
    null,
    lettersField('check', t('Words to check'), { error: checked?.error }),
    h(
      'ul.verdicts',
      { 'aria-live': 'polite' },
      !checked?.error && checked?.latest?.words.map(verdict),
    ),
  );
}
