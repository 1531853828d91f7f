// The show's board.

import { t } from '../core/i18n.js';
import { h } from '../core/view.js';
import { grid } from '../ui/grid.js';

export const HIDDEN = '_';
export const UNUSED = ' ';

/** The board before the server has laid anything out on it. */
export const EMPTY_ROWS = [12, 14, 14, 12].map((length) => Array(length).fill(UNUSED));

/**
 * @param {string[][]} rows
 * @param {{ category?: string, editor?: import('../ui/grid.js').Editor }} options
 */
export function puzzleBoard(rows, { category, editor }) {
  const cells = rows.map((signs, row) =>
    signs.map((sign, column) => {
      const name = { [HIDDEN]: t('hidden'), [UNUSED]: t('unused') }[sign] ?? sign;
      return {
        label: t('Row {row}, cell {column}: {sign}', {
          row: row + 1,
          column: column + 1,
          sign: name,
        }),
        props: { class: [sign !== UNUSED && 'used'] },
        content:
          ![HIDDEN, UNUSED].includes(sign) &&
          h('span', { key: sign, style: { '--length': [...sign].length } }, sign),
      };
    }),
  );
  return h(
    'div.stage',
    grid('puzzle', t('Puzzle board'), cells, editor),
    h('p.category', category),
  );
}
