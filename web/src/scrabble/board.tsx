// The board, with its premiums, its tiles and the arrow.

import clsx from 'clsx';
import { t } from '../core/i18n';
import { type Cell, type Editor, Grid, type Place, isSamePlace } from '../ui/grid';
import { Icon } from '../ui/icons';
import { Warning } from '../ui/notes';
import { Tile, tileName } from './tiles';
import type { Diagram, Phony, Placed } from './types';
import type { Arrow } from './typist';

interface Props {
  diagram: Diagram;
  /** In place of the diagram's. */
  squares?: string[][];
  /** Tiles that are not yet played. */
  preview?: Placed[];
  /** The last play's squares. */
  recent?: Place[];
  phonies?: Phony[];
  /** Squares that may have been misread in a screenshot. */
  doubtful?: Place[];
  editor?: Editor<Arrow>;
}

/** Each premium's class, its short name and its whole name. */
function premiums(): Record<string, string[] | undefined> {
  return {
    d: ['letter-2', t('2L'), t('double letter')],
    t: ['letter-3', t('3L'), t('triple letter')],
    q: ['letter-3', t('4L'), t('quadruple letter')],
    D: ['word-2', t('2W'), t('double word')],
    T: ['word-3', t('3W'), t('triple word')],
    Q: ['word-3', t('4W'), t('quadruple word')],
  };
}

function columnName(column: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + column);
}

/** Such as H8. */
export function squareName({ row, column }: Place): string {
  return columnName(column) + (row + 1);
}

export function Board(props: Props) {
  const {
    diagram,
    squares = diagram.squares,
    preview = [],
    recent = [],
    phonies = [],
    doubtful = [],
    editor,
  } = props;
  const flagged = phonies.flatMap((phony) => phony.placed);
  const named = premiums();
  const points = diagram.bonus_points ?? 0;
  const bonus = ['bonus', `+${points}`, t('{n} more points', { n: points })];

  const square = (face: string, place: Place): Cell => {
    const isHere = (other?: Place) => isSamePlace(other, place);
    const name = squareName(place);
    const premium = named[diagram.premiums[place.row][place.column]] ?? [];
    const [kind, short, long] = name === diagram.bonus_square ? bonus : premium;
    const fresh = preview.find(isHere)?.face;
    const shown = fresh ?? face;
    const isPhony = flagged.some(isHere);
    const arrow = isHere(editor?.cursor) ? editor?.cursor : undefined;
    const words = [
      name,
      shown ? tileName(shown, diagram) : long,
      fresh && t('not yet played'),
      isPhony && t('not in this list'),
      doubtful.some(isHere) && t('may have been misread'),
      arrow && (arrow.isDown ? t('typing down') : t('typing across')),
    ];
    const marks = clsx(fresh && 'fresh', recent.some(isHere) && 'recent', isPhony && 'phony');
    const content = (
      <>
        {shown ? (
          <Tile face={shown} diagram={diagram} marks={marks} />
        ) : (
          <span class="premium">{name === diagram.start_square ? '★' : short}</span>
        )}
        {arrow && (
          <span class="arrow">
            <Icon name={arrow.isDown ? 'down' : 'across'} />
          </span>
        )}
      </>
    );
    return {
      label: words.filter(Boolean).join(', '),
      class: clsx(kind, doubtful.some(isHere) && 'doubtful'),
      content,
    };
  };

  const rows = squares.map((faces, row) =>
    faces.map((face, column) => square(face, { row, column })),
  );
  return (
    <div class="board-frame" style={{ '--columns': squares.length }}>
      <div class="ruler top" aria-hidden>
        {squares.map((_, column) => (
          <span>{columnName(column)}</span>
        ))}
      </div>
      <div class="ruler left" aria-hidden>
        {squares.map((_, row) => (
          <span>{row + 1}</span>
        ))}
      </div>
      <Grid id="board" label={t('Scrabble board')} rows={rows} editor={editor} />
    </div>
  );
}

export function PhonyNote({ phonies = [] }: { phonies?: Phony[] }) {
  const words = phonies.map(({ coordinate, word }) => `${word} (${coordinate})`).join(', ');
  return words ? <Warning message={t('Not in this list: {words}', { words })} /> : null;
}
