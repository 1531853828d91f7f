// The Helper page: the best letter for a game that is played elsewhere.

import { ALL_LETTERS, capitalOf, forLanguage, letterOf, source } from '../core/catalog.js';
import { redraw } from '../core/frame.js';
import { t } from '../core/i18n.js';
import { signsOf, spell } from '../core/letters.js';
import { load } from '../core/load.js';
import { link, numberOf, reset, state, update } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, columns } from '../ui/cards.js';
import { blame, lettersField, numberField, selectField } from '../ui/fields.js';
import { letterKeys } from '../ui/keys.js';
import { placeholder, waiting } from '../ui/notes.js';
import { adviceCard, keyLook } from './advice.js';
import { HIDDEN, wordView } from './scene.js';
import { strategies } from './strategies.js';

/** @import { Letter } from '../core/catalog.js' */

const MAX_CELLS_SHOWN = 80;

/** The cells into which the next key goes. */
const picked = scratch(() => /** @type {Set<number>} */ (new Set()));

export function hangmanHelperPage() {
  const { board, missed, lives_left, strategy } = state();
  const request = {
    ...source(),
    board,
    missed,
    strategy,
    lives_left: numberOf(lives_left),
    top: ALL_LETTERS,
  };
  const hint = board ? load('hangman/hint', request) : undefined;
  const advice = hint?.error ? undefined : hint?.latest;
  const errors = blame(hint?.error, ['board', 'missed', 'lives_left', 'strategy']);
  const signs = boardSigns();
  const cells = picked(state());
  const pick = (/** @type {number} */ cell) => {
    if (!cells.delete(cell)) cells.add(cell);
    redraw();
  };
  const main = card(
    t('Your game'),
    button(t('Clear'), () => reset(source())),
    lettersField('board', t('The word so far'), {
      class: ['letters', 'large'],
      placeholder: t('Its length, or a board such as _A__MA_'),
      error: errors.board,
    }),
    signs.length > 0 &&
      wordView(spell(signs), { pick, look: (cell) => ({ isPicked: cells.has(cell) }) }),
    letterKeys(t('Letters and their chances'), (letter) => press(letter, signs, cells), {
      size: 'large',
      look: (letter) => keyLook(letter, signs, signsOf(missed ?? ''), advice),
    }),
    h(
      'p.hint',
      t('After a hit, choose its cells and then its letter. After a miss, just choose the letter.'),
    ),
    h(
      'div.fields',
      lettersField('missed', t('Missed'), { error: errors.missed }),
      numberField('lives_left', t('Lives left'), {
        placeholder: t('6 less misses'),
        error: errors.lives_left,
      }),
      selectField(
        'strategy',
        t('Strategy'),
        strategies().map(([name]) => [name, name]),
        { error: errors.strategy },
      ),
    ),
  );
  return columns(
    main,
    advice ? adviceCard(advice) : card(t('Advice'), null, hint?.pending ? waiting() : example()),
  );
}

function example() {
  const fields = forLanguage({
    en: { board: '_a__ma_', missed: 'eo' },
    tr: { board: '_e_i_e', missed: 'a' },
  });
  return placeholder(
    t('Type the word’s length to see each letter’s chance.'),
    fields &&
      h(
        'a.button',
        { href: link('hangman/helper', { ...source(), ...fields }) },
        t('Try an example'),
      ),
  );
}

/** The typed board, with one sign for each cell. */
function boardSigns() {
  const typed = (state().board ?? '')
    .trim()
    .replace(/\d{1,2}/g, (length) => HIDDEN.repeat(Number(length)));
  const isSpacedOut = /^\S( +\S)+$/u.test(typed);
  const board = isSpacedOut ? typed.replace(/ ( *)/g, (_, more) => more && ' ') : typed;
  return signsOf(board.replace(/[.?]/g, HIDDEN)).slice(0, MAX_CELLS_SHOWN);
}

/** Puts a letter in the picked cells; or else takes it off the board, or on or off the misses. @param {Letter} key @param {string[]} signs @param {Set<number>} cells */
function press({ letter, capital }, signs, cells) {
  const isIt = (/** @type {string} */ sign) => capitalOf(sign) === capital;
  const missed = signsOf(state().missed ?? '');
  const others = missed.filter((sign) => !isIt(sign));
  let cell = 0;
  if (cells.size) {
    const filled = signs.map((sign) =>
      (sign === HIDDEN || letterOf(sign)) && cells.has(++cell) ? letter : sign,
    );
    cells.clear();
    update({ board: spell(filled), missed: spell(others) });
  } else if (signs.some(isIt)) {
    update({ board: spell(signs.map((sign) => (isIt(sign) ? HIDDEN : sign))) });
  } else {
    update({ missed: spell(missed.some(isIt) ? others : [...missed, letter]) });
  }
}
