// The board, with its premiums, its tiles and the arrow.

import { t } from '../core/i18n.js';
import { h } from '../core/view.js';
import { grid, isSamePlace } from '../ui/grid.js';
import { icon } from '../ui/icons.js';
import { columnName, laidBy, squareName } from './notation.js';
import { tile, tileName } from './tiles.js';

/** @import { Place } from '../ui/grid.js' */
/** @import { Arrow, Laid } from './notation.js' */
/** @import { Diagram, Phony } from './types.js' */
/**
 * @typedef {object} Options
 * @property {string[][]} [squares] In place of the diagram's.
 * @property {Laid[]} [preview] Tiles that are not yet played.
 * @property {Place[]} [recent] The last play's squares.
 * @property {Phony[]} [phonies]
 * @property {import('../ui/grid.js').Editor & { cursor?: Arrow }} [editor]
 */

/** Each premium's class, its short name and its whole name. @returns {Record<string, string[] | undefined>} */
function premiums() {
  return {
    d: ['letter-2', t('2L'), t('double letter')],
    t: ['letter-3', t('3L'), t('triple letter')],
    q: ['letter-3', t('4L'), t('quadruple letter')],
    D: ['word-2', t('2W'), t('double word')],
    T: ['word-3', t('3W'), t('triple word')],
    Q: ['word-3', t('4W'), t('quadruple word')],
  };
}

/** @param {Diagram} diagram @param {Options} options */
export function boardView(diagram, options) {
  const { squares = diagram.squares, preview = [], recent = [], phonies = [], editor } = options;
  const flagged = phonies.flatMap(({ coordinate, word }) => laidBy(coordinate, word));
  const named = premiums();

  /** @param {string} face @param {Place} place */
  const square = (face, place) => {
    const isHere = (/** @type {Place} */ other) => isSamePlace(other, place);
    const name = squareName(place);
    const [kind, short, long] =
      name === diagram.bonus_square
        ? [
            'bonus',
            `+${diagram.bonus_points}`,
            t('{n} more points', { n: diagram.bonus_points ?? 0 }),
          ]
        : (named[diagram.premiums[place.row][place.column]] ?? []);
    const fresh = preview.find(isHere)?.face;
    const shown = fresh ?? face;
    const isPhony = flagged.some(isHere);
    const arrow = editor?.cursor && isHere(editor.cursor) ? editor.cursor : undefined;
    const words = [
      name,
      shown ? tileName(shown) : long,
      fresh && t('not yet played'),
      isPhony && t('not in this list'),
      arrow && (arrow.isDown ? t('typing down') : t('typing across')),
    ];
    const marks = [!!fresh && 'fresh', recent.some(isHere) && 'recent', isPhony && 'phony'];
    return {
      label: words.filter(Boolean).join(', '),
      props: { class: [kind] },
      content: [
        shown
          ? tile(shown, diagram, marks)
          : h('span.premium', name === diagram.start_square ? '★' : short),
        arrow && h('span.arrow', icon(arrow.isDown ? 'down' : 'across')),
      ],
    };
  };

  const rows = squares.map((faces, row) =>
    faces.map((face, column) => square(face, { row, column })),
  );
  const ruler = (
    /** @type {string} */ side,
    /** @type {(index: number) => string | number} */ name,
  ) =>
    h(
      `div.ruler.${side}`,
      { 'aria-hidden': true },
      squares.map((_, index) => h('span', name(index))),
    );
  return h(
    'div.board-frame',
    { style: { '--columns': squares.length } },
    ruler('top', columnName),
    ruler('left', (row) => row + 1),
    grid('board', t('Scrabble board'), rows, editor),
  );
}

/** @param {Phony[]} phonies */
export function phonyNote(phonies) {
  const words = phonies.map(({ coordinate, word }) => `${word} (${coordinate})`).join(', ');
  return words
    ? h('p.warning', icon('alert'), h('span', t('Not in this list: {words}', { words })))
    : null;
}
