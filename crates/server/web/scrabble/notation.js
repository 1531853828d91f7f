// Between places on the board and the text in which the server takes and gives them.

import { signsOf, spell } from '../core/letters.js';

/** @import { Place } from '../ui/grid.js' */
/** @typedef {Place & { isDown: boolean }} Arrow */
/** @typedef {Place & { face: string }} Laid A capital, or a small letter for a blank. */

const FIRST_COLUMN = 'A'.charCodeAt(0);

/** @param {number} column */
export function columnName(column) {
  return String.fromCharCode(FIRST_COLUMN + column);
}

/** @param {Place} place */
export function squareName({ row, column }) {
  return columnName(column) + (row + 1);
}

/** @param {Arrow} arrow @param {number} steps @returns {Arrow} */
export function forward({ row, column, isDown }, steps) {
  return isDown ? { row: row + steps, column, isDown } : { row, column: column + steps, isDown };
}

/**
 * The tiles of a word that is written from a coordinate, less those written as `.`.
 *
 * @param {string | null | undefined} coordinate @param {string} tiles @returns {Laid[]}
 */
export function laidBy(coordinate, tiles) {
  if (!coordinate) return [];
  const start = {
    row: Number(coordinate.replace(/\D/, '')) - 1,
    column: coordinate.replace(/\d+/, '').charCodeAt(0) - FIRST_COLUMN,
    isDown: !/^\d/.test(coordinate),
  };
  const all = signsOf(tiles).map((face, index) => ({ ...forward(start, index), face }));
  return all.filter(({ face }) => face !== '.');
}

/** The play that lays these tiles, which are in one line and in order. @param {Laid[]} laid @param {boolean} isDown */
export function playText(laid, isDown) {
  const [{ row, column }] = laid;
  const offsets = laid.map((tile) => tile.row - row + tile.column - column);
  const squares = Array.from(
    { length: Math.max(...offsets) + 1 },
    (_, offset) => laid[offsets.indexOf(offset)]?.face ?? '.',
  );
  return `${isDown ? squareName(laid[0]) : row + 1 + columnName(column)} ${spell(squares)}`;
}

/** Reads the board of a CGP position, into `size` rows of `size`. @param {string} board @param {number} size */
export function squaresOf(board, size) {
  const rows = board
    .split('/')
    .map((row) => signsOf(row.replace(/\d{1,2}/g, (run) => ' '.repeat(Number(run)))));
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => rows[row]?.[column]?.trim() ?? ''),
  );
}

/** The board of a CGP position, with some squares changed. @param {string[][]} squares @param {Laid[]} changes */
export function boardText(squares, changes) {
  const changed = squares.map((row) => [...row]);
  for (const { row, column, face } of changes) changed[row][column] = face;
  const rows = changed.map((row) => spell(row.map((face) => face || ' ')));
  return rows.join('/').replace(/ +/g, (run) => String(run.length));
}
