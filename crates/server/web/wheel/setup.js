// The choices before a game or a drill.

import { catalog } from '../core/catalog.js';
import { focusSoon } from '../core/frame.js';
import { newSeed } from '../core/game.js';
import { locale, t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { state, update } from '../core/route.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, columns } from '../ui/cards.js';
import { segmentedField, selectField, storedField } from '../ui/fields.js';
import { EMPTY_ROWS, puzzleBoard } from './board.js';

/** @import { Choices } from '../ui/fields.js' */

export function showSetup() {
  /** @type {Choices} */
  const modes = [
    ['show', t('The whole show')],
    ['rounds', t('Rounds only')],
  ];
  return setup(t('Play against two computers'), t('READY TO SPIN?'), modes, {
    label: t('Rounds'),
    choices: [['', t('As the rules say')], ...counts([1, 2, 3, 4])],
    usual: '',
  });
}

export function drillSetup() {
  /** @type {Choices} */
  const modes = [
    ['tossup', t('Toss-ups')],
    ['bonus', t('Bonus rounds')],
  ];
  return setup(t('Drills'), t('SHARPEN YOUR SOLVING SKILLS'), modes, {
    label: t('Puzzles'),
    choices: counts([1, 5, 10, 20]),
    usual: '5',
  });
}

/** @param {number[]} numbers @returns {Choices} */
function counts(numbers) {
  return numbers.map((n) => [String(n), String(n)]);
}

/** @param {string} [error] */
export function rulesField(error) {
  return storedField('rules', t('Rule set'), catalog.wheelRules, { none: t('The show’s'), error });
}

/**
 * @param {string} title @param {string} motto @param {Choices} modes
 * @param {{ label: string, choices: Choices, usual: string }} length The number of rounds or puzzles.
 */
function setup(title, motto, modes, length) {
  const { mode = modes[0][0], rounds = length.usual, opponent = 'casual' } = state();
  const start = () => {
    update({ mode, rounds, opponent, seed: newSeed(), seen: undefined });
    focusSoon('page');
  };
  /** @type {Choices} */
  const opponents = [
    ['novice', t('Novice: slow to see the answer')],
    ['casual', t('Casual: calls common letters')],
    ['standard', t('Expert: uses the solver')],
    ['advisor', t('Champion: plays to win')],
  ];
  const form = card(
    title,
    null,
    segmentedField('mode', t('What to play'), modes, { value: mode }),
    mode !== 'bonus' && selectField('opponent', t('Opponents'), opponents, { value: opponent }),
    selectField('rounds', length.label, length.choices, { value: rounds }),
    storedField('puzzles', t('Puzzles from'), catalog.archives, { none: t('The built-in ones') }),
    rulesField(),
    button(t('Start game'), start, { primary: true }),
  );
  const { latest } = load('wheel/layout', { language: locale(), board: motto });
  return h('div.setup', columns(puzzleBoard(latest?.rows ?? EMPTY_ROWS, {}), form));
}
