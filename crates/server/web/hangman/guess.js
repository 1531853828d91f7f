// The page on which the computer guesses the user's word. The word itself is never typed.

import { capitalOf, source } from '../core/catalog.js';
import { focusSoon, redraw } from '../core/frame.js';
import { Game } from '../core/game.js';
import { plural, t } from '../core/i18n.js';
import { signsOf, written } from '../core/letters.js';
import { state, update } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, spelled, status } from '../ui/cards.js';
import { problem, waiting } from '../ui/notes.js';
import { HIDDEN, gallows, missedNote, scene, wordView } from './scene.js';

/** @import { GuessView } from './types.js' */

const LENGTHS = Array.from({ length: 18 }, (_, index) => index + 3);

const game = new Game(
  'hangman/guess',
  (from, answers) => ({ ...source(from), board: from.length, answers }),
  (_, sent) => sent,
);

/** The cells that hold the letter being asked for. */
const picked = scratch(() => /** @type {Set<number>} */ (new Set()));

export function hangmanGuessPage() {
  if (!state().length) return h('div.narrow', lengthCard());
  const { latest, data, error } = game.load();
  const restart = button(t('New word'), () => start(undefined));
  const content = error ? problem(error) : latest ? round(latest, !data || game.isBusy) : waiting();
  return h('div.narrow', card(t('The computer guesses'), restart, content));
}

/** @param {number | undefined} length */
function start(length) {
  update({ length, moves: undefined });
  focusSoon('page');
}

function lengthCard() {
  return card(
    t('Think of a word'),
    null,
    h(
      'p',
      t(
        'Keep it to yourself, and the computer will try to guess it. How many letters does it have?',
      ),
    ),
    h(
      'div.buttons.lengths',
      LENGTHS.map((length) => button(length, () => start(length))),
    ),
  );
}

/** @param {GuessView} view @param {boolean} off */
function round(view, off) {
  const { letter, whole_word, board } = view;
  const cells = picked(view);
  const pick = (/** @type {number} */ cell) => {
    if (!cells.delete(cell)) cells.add(cell);
    redraw();
  };
  const word = wordView(board, {
    pick: letter ? pick : undefined,
    look: (cell, sign) => ({
      isOff: sign !== HIDDEN,
      isPicked: cells.has(cell),
      shows: cells.has(cell) ? letter : undefined,
    }),
  });
  const answer = (/** @type {string} */ reply) =>
    game.play(`${letter ? written(letter) : whole_word}:${reply}`);
  return [
    scene(gallows(view.lives, view.lives_left), word, missedNote(view.missed)),
    h(
      'div.callout.question',
      status(question(view)),
      letter && h('p.hint', t('If there is, choose every cell that holds it.')),
    ),
    problem(game.error),
    view.status === 'playing' &&
      h(
        'div.buttons.centred',
        button(
          letter ? t('Yes, in these cells') : t('Yes'),
          () => answer(letter ? [...cells].join(' ') : 'yes'),
          {
            primary: true,
            off: off || (!!letter && !cells.size),
          },
        ),
        button(t('No'), () => answer('no'), { off }),
      ),
    view.status === 'playing' &&
      h('p.hint.question', plural(view.total, '{n} word fits', '{n} words fit')),
    view.doubts?.map((doubt) =>
      h('p.warning', t('If your word is “{word}”, one answer was wrong: {said}.', doubt)),
    ),
  ];
}

/** @param {GuessView} view */
function question({ status, letter, whole_word, board }) {
  const word = spelled(whole_word ?? signsOf(board).join(''));
  if (status === 'won') return [t('The computer found your word:'), ' ', word];
  if (status === 'lost') return t('You won! The computer is out of lives.');
  if (letter) return t('Is the letter {letter} in your word?', { letter: capitalOf(letter) });
  return [t('Is this your word?'), ' ', word];
}
