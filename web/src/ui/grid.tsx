// A board of labelled cells with a cursor, which clicks, taps and the arrow keys move.

import type { ComponentChildren } from 'preact';

export interface Place {
  row: number;
  column: number;
}

export interface Cell {
  label: string;
  class?: string;
  content?: ComponentChildren;
}

export interface Editor<Cursor extends Place = Place> {
  cursor?: Cursor;
  /** A click or a tap. */
  pick: (place: Place) => void;
  /** An arrow key. */
  move: (place: Place) => void;
  /** Any other key. Tells whether it was used. */
  key: (event: KeyboardEvent) => boolean;
}

interface Props {
  /** Also its class. */
  id: string;
  label: string;
  /** Shorter rows are centred. */
  rows: Cell[][];
  /** Without one, the board is only shown. */
  editor?: Editor;
}

const STEPS: Record<string, [down: number, across: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return !!a && a.row === b?.row && a.column === b.column;
}

export function Grid({ id, label, rows, editor }: Props) {
  const idOf = ({ row, column }: Place) => `${id}-${row}-${column}`;
  const cell = (own: Cell, place: Place) => (
    <div
      id={idOf(place)}
      class={`cell ${own.class ?? ''}`}
      role={editor ? 'gridcell' : 'cell'}
      aria-label={own.label}
      aria-selected={editor && isSamePlace(place, editor.cursor)}
      onClick={editor && (() => editor.pick(place))}
    >
      {own.content}
    </div>
  );
  const editing = editor && {
    tabIndex: 0,
    'aria-activedescendant': editor.cursor && idOf(editor.cursor),
    onKeyDown(event: KeyboardEvent) {
      if (step(event.key, rows, editor) || editor.key(event)) event.preventDefault();
    },
  };
  const style = { '--columns': Math.max(...rows.map((cells) => cells.length)) };
  return (
    <div
      id={id}
      class={id}
      role={editor ? 'grid' : 'table'}
      aria-label={label}
      style={style}
      {...editing}
    >
      {rows.map((cells, row) => (
        <div class="grid-row" role="row">
          {cells.map((own, column) => cell(own, { row, column }))}
        </div>
      ))}
    </div>
  );
}

function step(key: string, rows: Cell[][], { cursor, move }: Editor): boolean {
  const steps = STEPS[key];
  if (!steps) return false;
  const within = (index: number, list: unknown[]) => Math.min(Math.max(index, 0), list.length - 1);
  if (cursor) {
    const [down, across] = steps;
    const row = within(cursor.row + down, rows);
    const inset = Math.trunc((rows[row].length - rows[within(cursor.row, rows)].length) / 2);
    move({ row, column: within(cursor.column + across + inset, rows[row]) });
  } else {
    const row = Math.floor(rows.length / 2);
    move({ row, column: Math.floor(rows[row].length / 2) });
  }
  return true;
}
