// The rule set and its bonus square, which all the Scrabble pages have.

import { call } from '../core/api.js';
import { catalog, source } from '../core/catalog.js';
import { t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { state, update } from '../core/route.js';
import { blame, selectField, textField } from '../ui/fields.js';

const STANDARD = 'standard';
/** Plain squares of Kelimelik's board. */
const BONUS_SQUARES = ['C5', 'M5', 'C11', 'M11'];
/** Each is GCG's pragma, or CGP's operation. */
const RULES_NAME = /(?:^#board-layout|^[^#>\n]*[ ;]bdn)[ \t]+([^\s;]+)/m;
const LEXICON_NAME = /(?:^#lexicon|^[^#>\n]*[ ;]lex)[ \t]+([^\s;]+)/m;

/** The fields of a request, or of a link, that pick the game. */
export function settings(from = state()) {
  const { rules, seed, bonus_square } = from;
  // Only a game in progress has a seed.
  const drawn =
    rules === 'kelimelik' && seed ? BONUS_SQUARES[Number(seed) % BONUS_SQUARES.length] : undefined;
  return { ...source(from), rules, bonus_square: bonus_square ?? drawn };
}

/** The rule set's empty board. */
export function emptyBoard() {
  return load('scrabble/position', settings(), 'empty board');
}

/** @param {string | undefined} error @param {string} [placeholder] The bonus square's. */
export function rulesFields(error, placeholder = 'C5') {
  const titles = new Map([
    [STANDARD, t('Standard')],
    ['wwf', 'Words With Friends'],
    ['kelimelik', 'Kelimelik'],
  ]);
  const errors = blame(error, ['rules', 'bonus_square']);
  const { rules = STANDARD, bonus_square } = state();
  const mayHaveBonus = bonus_square || ![STANDARD, 'wwf'].includes(rules);
  return [
    selectField(
      'rules',
      t('Rule set'),
      catalog.scrabbleRules.map((name) => [name, titles.get(name) ?? name]),
      {
        value: rules,
        set: chooseRules,
        error: errors.rules,
      },
    ),
    mayHaveBonus &&
      textField('bonus_square', t('Bonus square'), {
        placeholder,
        error: errors.bonus_square,
      }),
  ];
}

/** @param {string} rules */
async function chooseRules(rules) {
  update({ rules, bonus_square: undefined }, 'rules');
  const chosen = state();
  const { language, lexicon } = await settingsNamedBy({ rules });
  if (language && state() === chosen) update({ language, lexicon }, 'rules');
}

/**
 * The page's settings, changed to those that a CGP line or a GCG record asks for.
 *
 * @param {string} position
 */
export async function settingsFor(position) {
  const wanted = { ...settings(), ...(await settingsNamedBy({ position })) };
  const named = LEXICON_NAME.exec(position)?.[1].toLowerCase();
  const installed = catalog.lexicons.find(
    ({ name, language }) => name.toLowerCase() === named && language === (wanted.language ?? 'en'),
  );
  return { ...wanted, lexicon: installed?.name ?? wanted.lexicon };
}

/**
 * The settings that a rule set, a position or a record asks for, where they are not the defaults.
 *
 * @param {{ rules?: string, position?: string }} fields
 * @returns {Promise<Record<string, string | undefined>>}
 */
async function settingsNamedBy(fields) {
  // What cannot be read with the defaults may yet be read with the page's own settings.
  const { diagram } = await call('scrabble/position', fields).catch(() => ({ diagram: undefined }));
  if (!diagram) return {};
  const { language, bonus_square } = diagram;
  // The diagram has the name inside the rule file, which need not be the one that it is stored under.
  const named = RULES_NAME.exec(fields.position ?? '')?.[1].toLowerCase();
  const rules = catalog.scrabbleRules.find((name) => name === named) ?? STANDARD;
  return {
    ...(![state().language, 'en'].includes(language) && { language, lexicon: undefined }),
    ...(rules !== STANDARD && { rules, bonus_square: bonus_square ?? undefined }),
  };
}
