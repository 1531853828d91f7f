// The boxes, tables and bars that results stand in.

import { language } from '../core/catalog.js';
import { percent } from '../core/i18n.js';
import { h } from '../core/view.js';

/** @import { Children, Props } from '../core/view.js' */
/**
 * @template Row
 * @typedef {[title: string, cell: (row: Row, index: number) => Children, classes?: string]} Column
 */

/** @param {string} title @param {Children} aside @param {Children[]} content */
export function card(title, aside, ...content) {
  return h('section.card', h('div.card-head', h('h2', title), aside), content);
}

/** A line that a screen reader speaks when it changes. @param {Children[]} content */
export function status(...content) {
  return h('p.status', { role: 'status' }, content);
}

/** A word of the game, in the capitals of its language. @param {string | undefined} text */
export function spelled(text) {
  return h('span.word', { lang: language().language }, text);
}

/** @param {Children} main @param {Children} side */
export function columns(main, side) {
  return h('div.columns', h('div.stack', main), h('div.stack', side));
}

/**
 * @template Row
 * @param {string} label @param {(Column<Row> | false)[]} wanted @param {Row[]} rows
 * @param {(row: Row, index: number) => Props} [rowProps]
 */
export function table(label, wanted, rows, rowProps) {
  const shown = wanted.filter((column) => !!column);
  const head = shown.map(([title, , kind]) => h('th', { scope: 'col', class: [kind] }, title));
  const body = rows.map((row, index) =>
    h(
      'tr',
      rowProps?.(row, index) ?? {},
      shown.map(([, cell, kind]) => h('td', { class: [kind] }, cell(row, index))),
    ),
  );
  return h(
    'div.scroller',
    { tabindex: 0, role: 'group', 'aria-label': label },
    h('table', { 'aria-label': label }, h('thead', h('tr', head)), h('tbody', body)),
  );
}

/** A ranked list, with a bar for each entry's chance. @param {string} label @param {[Children, number][]} entries */
export function chances(label, entries) {
  const entry = (/** @type {[Children, number]} */ [text, chance]) =>
    h(
      'li',
      { style: { '--share': chance } },
      h('span.entry', text),
      h('span.chance', percent(chance, 1)),
    );
  return h('ol.chances', { 'aria-label': label }, entries.map(entry));
}

/** One answer, set large. @param {string} label @param {Children} value @param {Children} [remark] */
export function figure(label, value, remark) {
  return h(
    'div.figure',
    h('p.figure-label', label),
    h('p.figure-value', value),
    h('p.hint', remark),
  );
}

/**
 * The players and their scores.
 *
 * @param {{ name: string, score: string, remark?: Children, isActive: boolean }[]} players
 */
export function scoreboard(players) {
  const entries = players.map(({ name, score, remark, isActive }) =>
    h(
      'li',
      { 'aria-current': isActive },
      h('span.player', name),
      h('strong', score),
      h('span.hint', remark),
    ),
  );
  return h('ul.scoreboard', entries);
}
