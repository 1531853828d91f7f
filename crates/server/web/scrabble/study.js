// The Board page: set a position up, and see its best moves.

import { t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { reset, state, update } from '../core/route.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, columns } from '../ui/cards.js';
import { blame, isWholeNumber, lettersField, numberField } from '../ui/fields.js';
import { isSamePlace } from '../ui/grid.js';
import { typingKeys } from '../ui/keys.js';
import { problem, waiting } from '../ui/notes.js';
import { advice } from './advice.js';
import { boardView, phonyNote } from './board.js';
import { boardText, forward, laidBy, squaresOf } from './notation.js';
import { cgpField, cgpWarnings, pastePosition, positionFields } from './position.js';
import { emptyBoard, rulesFields, settings } from './settings.js';
import { unseenCard } from './tiles.js';
import { Typist } from './typist.js';

/** @import { Laid } from './notation.js' */
/** @import { Candidate, Diagram } from './types.js' */

const SCORE_FIELDS = ['score', 'their_score'];
const POSITION_FIELDS = ['rack', 'their_rack', ...SCORE_FIELDS];

const typist = new Typist();

/** What the word being typed has covered, which Backspace brings back. @type {Laid[]} */
let covered = [];

export function scrabbleStudyPage() {
  const layout = emptyBoard();
  const empty = layout.latest?.diagram;
  if (!empty)
    return layout.error ? card(t('Position'), null, rulesFields(layout.error)) : waiting();

  const fields = positionFields(empty);
  const checked = layout.data && load('scrabble/position', fields);
  const diagram = checked?.error ? undefined : checked?.latest?.diagram;
  // The server sees these fields as one position, so an error goes to a score that is no number,
  // or else to the field being typed in.
  const suspect =
    SCORE_FIELDS.find((id) => !isWholeNumber(state()[id] ?? '0')) ??
    POSITION_FIELDS.find((id) => id === document.activeElement?.id) ??
    'position';
  const errors = blame(checked?.error?.replace('position: ', ''), [suspect, 'rack']);
  const squares = squaresOf(state().board ?? '', empty.squares.length);
  const surface = surfaceOf(squares);
  const phonies = checked?.data?.diagram.phonies ?? [];
  const moves = advice(fields, diagram, (move) => place(move, squares));
  const preview = laidBy(moves.chosen?.coordinate, moves.chosen?.tiles ?? '');

  const board = [
    boardView(empty, {
      squares,
      phonies,
      preview: typist.arrow ? [] : preview,
      editor: typist.editor(surface),
    }),
    problem(errors.position),
    cgpWarnings(),
    phonyNote(diagram?.phonies ?? []),
    typist.arrow ? typist.keys(surface) : typingKeys(['?']),
    h(
      'p.hint',
      t(
        'Click a square for an arrow and again to turn it, then type. Shift or Space lays a blank, Backspace takes a tile back, and Esc puts the arrow away.',
      ),
    ),
  ];
  const rack = lettersField('rack', t('Your rack'), {
    class: ['letters', 'large'],
    placeholder: t('Up to 7 tiles, ? for a blank'),
    error: errors.rack,
    onfocus: putArrowAway,
  });
  const side = [
    h('div.stack', { onclick: putArrowAway }, moves.card(rack)),
    diagram && unseenCard(diagram),
    positionCard(layout.error, errors, diagram),
  ];
  return h('div', { onpaste: pastePosition }, columns(board, side));
}

/** The chosen move is previewed only while no word is being typed. */
function putArrowAway() {
  typist.arrow = undefined;
  update({});
}

/** @param {string[][]} squares @returns {import('./typist.js').Surface} */
function surfaceOf(squares) {
  const faceAt = (/** @type {import('../ui/grid.js').Place} */ { row, column }) =>
    squares[row]?.[column];
  const put = (/** @type {Laid} */ tile) => update({ board: boardText(squares, [tile]) }, 'board');
  return {
    lay(arrow, { letter, capital }, asBlank) {
      const old = faceAt(arrow);
      if (old === undefined) return arrow;
      covered.push({ ...arrow, face: old });
      // A word that is typed through a blank leaves it a blank.
      put({ ...arrow, face: asBlank || old === letter ? letter : capital });
      return forward(arrow, 1);
    },
    takeBack(arrow) {
      const back = forward(arrow, -1);
      const place = faceAt(back) === undefined || (faceAt(arrow) && !covered.length) ? arrow : back;
      const old = covered.pop();
      if (faceAt(place)) put({ ...place, face: old && isSamePlace(old, place) ? old.face : '' });
      return place;
    },
    leave: () => (covered = []),
    keys: { Delete: (arrow) => faceAt(arrow) && put({ ...arrow, face: '' }) },
  };
}

/** @param {Candidate} move @param {string[][]} squares */
function place(move, squares) {
  update({
    board: boardText(squares, laidBy(move.coordinate, move.tiles)),
    rack: move.leave,
    score: (Number(state().score) || 0) + move.score,
    scoreless: undefined,
  });
}

/**
 * @param {string | undefined} rulesError @param {Record<string, string | undefined>} errors
 * @param {Diagram | undefined} diagram
 */
function positionCard(rulesError, errors, diagram) {
  return card(
    t('Position'),
    button(t('Clear'), () => reset(settings())),
    h('div.fields', rulesFields(rulesError)),
    h(
      'div.fields',
      numberField('score', t('Your score'), { placeholder: '0', error: errors.score }),
      numberField('their_score', t('Their score'), { placeholder: '0', error: errors.their_score }),
      lettersField('their_rack', t('Their rack'), {
        placeholder: diagram?.opponent_rack,
        error: errors.their_rack,
        onfocus: putArrowAway,
      }),
    ),
    cgpField(diagram?.position),
  );
}
