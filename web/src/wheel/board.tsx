// The show's board.

import { t } from '../core/i18n';
import { type Cell, type Editor, Grid } from '../ui/grid';
import { categoryName } from './categories';

export const HIDDEN = '_';
export const UNUSED = ' ';

/** The board before the engine has laid anything out on it. */
export const EMPTY_ROWS = [12, 14, 14, 12].map((length) => Array<string>(length).fill(UNUSED));

interface Props {
  rows?: string[][];
  category?: string;
  editor?: Editor;
}

export function PuzzleBoard({ rows = EMPTY_ROWS, category, editor }: Props) {
  const cells = rows.map((signs, row) => signs.map((sign, column) => cell(sign, row, column)));
  return (
    <div class="stage">
      <Grid id="puzzle" label={t('Puzzle board')} rows={cells} editor={editor} />
      <p class="category">{category && categoryName(category)}</p>
    </div>
  );
}

function cell(sign: string, row: number, column: number): Cell {
  const blank = { [HIDDEN]: t('hidden'), [UNUSED]: t('unused') }[sign];
  return {
    label: t('Row {row}, cell {column}: {sign}', {
      row: row + 1,
      column: column + 1,
      sign: blank ?? sign,
    }),
    class: sign === UNUSED ? undefined : 'used',
    content: !blank && (
      <span key={sign} style={{ '--length': [...sign].length }}>
        {sign}
      </span>
    ),
  };
}
