// The boxes, tables and bars that results stand in.

import clsx from 'clsx';
import type { ComponentChildren } from 'preact';
import { language } from '../core/catalog';
import { percent } from '../core/i18n';

export interface Parent {
  children?: ComponentChildren;
}

export function Card({
  title,
  aside,
  children,
}: Parent & { title: string; aside?: ComponentChildren }) {
  return (
    <section class="card">
      <div class="card-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** A line that a screen reader speaks when it changes. */
export function Status({ children }: Parent) {
  return (
    <p class="status" role="status">
      {children}
    </p>
  );
}

/** A word of the game, in the capitals of its language. */
export function Word({ children }: Parent) {
  return (
    <span class="word" lang={language().language}>
      {children}
    </span>
  );
}

/** Each child is a `Stack`. */
export function Columns({ formFirst, children }: Parent & { formFirst?: boolean }) {
  return <div class={clsx('columns', formFirst && 'form-first')}>{children}</div>;
}

export function Stack({ children }: Parent) {
  return <div class="stack">{children}</div>;
}

export type Column<Row> = [
  title: string,
  cell: (row: Row, index: number) => ComponentChildren,
  classes?: string,
];

interface TableProps<Row> {
  label: string;
  columns: (Column<Row> | false)[];
  rows: Row[];
  /** With `onChoose`, a click anywhere on a row chooses it. */
  chosen?: Row;
  onChoose?: (row: Row) => void;
}

export function Table<Row>({ label, columns, rows, chosen, onChoose }: TableProps<Row>) {
  const shown = columns.filter((column) => !!column);
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label={label}>
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(([title, , kind]) => (
              <th scope="col" class={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              class={onChoose && clsx('choosable', row === chosen && 'chosen')}
              onClick={onChoose && (() => onChoose(row))}
            >
              {shown.map(([, cell, kind]) => (
                <td class={kind}>{cell(row, index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A ranked list, with a bar for each entry's chance. */
export function Chances({
  label,
  entries,
}: {
  label: string;
  entries: [ComponentChildren, number][];
}) {
  return (
    <ol class="chances" aria-label={label}>
      {entries.map(([text, chance]) => (
        <li style={{ '--share': chance }}>
          <span class="entry">{text}</span>
          <span class="chance">{percent(chance, 1)}</span>
        </li>
      ))}
    </ol>
  );
}

/** One answer, set large. */
export function Figure({
  label,
  remark,
  children,
}: Parent & { label: string; remark?: ComponentChildren }) {
  return (
    <div class="figure">
      <p class="figure-label">{label}</p>
      <p class="figure-value">{children}</p>
      <p class="hint">{remark}</p>
    </div>
  );
}

interface Standing {
  name: string;
  score: string;
  remark?: ComponentChildren;
  isActive: boolean;
}

export function Scoreboard({ players }: { players: Standing[] }) {
  return (
    <ul class="scoreboard">
      {players.map(({ name, score, remark, isActive }) => (
        <li aria-current={isActive}>
          <span class="player">{name}</span>
          <strong>{score}</strong>
          <span class="hint">{remark}</span>
        </li>
      ))}
    </ul>
  );
}
