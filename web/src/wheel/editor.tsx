// Laying a puzzle out on the board itself. The state's `rows` then keeps where the user put it,
// and its `board` the same puzzle as text.

import { useSignal } from '@preact/signals';
import { focusSoon } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { state, update } from '../core/route';
import { type Editor, type Place, isSamePlace } from '../ui/grid';
import { BackspaceKey, Key, LetterKeys, SignKey, typedLetter } from '../ui/keys';
import { HIDDEN, UNUSED } from './board';

const ROW_END = '|';
const PUNCTUATION = [..."-'&?!.:/,"];

interface Cursor extends Place {
  /** What put it there. After `typing`, it stands just past the sign that was typed. */
  cause?: 'tap' | 'typing';
}

export interface BoardEditor extends Editor {
  type: (sign: string) => void;
  erase: () => void;
  close: () => void;
}

/** The rows as the user laid them out, if they did. */
export function ownRows(): string[][] | undefined {
  return state().rows?.split(ROW_END).map(signsOf);
}

export function useBoardEditor(rows: string[][]): BoardEditor {
  const at = useSignal<Cursor | undefined>(undefined);
  const signAt = (place?: Place) => place && rows[place.row]?.[place.column];
  const cursor = signAt(at.value) ? at.value : undefined;
  const places = rows.flatMap((signs, row) => signs.map((_, column) => ({ row, column })));
  const beside = (steps: number) =>
    places[places.findIndex((place) => isSamePlace(place, cursor)) + steps] ?? cursor;
  const hasNoLetter = (place?: Place) => [HIDDEN, UNUSED].includes(signAt(place) ?? UNUSED);

  const put = (place: Place | undefined, sign: string) => {
    const changed = rows.map((signs, row) =>
      signs.map((old, column) => (isSamePlace({ row, column }, place) ? sign : old)),
    );
    update({ rows: changed.map(spell).join(ROW_END), board: puzzleText(changed) }, 'rows');
  };
  const type = (sign: string) => {
    put(cursor, sign);
    const next = beside(1);
    at.value = { ...next, cause: isSamePlace(next, cursor) ? undefined : 'typing' };
  };
  const erase = () => {
    const { row, column } = beside(cursor?.cause === 'typing' || hasNoLetter(cursor) ? -1 : 0);
    at.value = { row, column };
    // A letter that is taken back leaves its cell in the puzzle.
    put(at.value, hasNoLetter(at.value) ? UNUSED : HIDDEN);
  };
  const toggle = (place: Place) => put(place, signAt(place) === UNUSED ? HIDDEN : UNUSED);
  const pick = (place: Place) => {
    // Only a second tap takes a cell out. Typing may have brought the cursor there unasked.
    const isAgain = cursor?.cause === 'tap' && isSamePlace(place, cursor);
    at.value = { ...place, cause: 'tap' };
    if (isAgain || signAt(place) === UNUSED) toggle(place);
    focusSoon('puzzle');
  };
  const close = () => (at.value = undefined);
  const key = (event: KeyboardEvent) => {
    const isSign =
      [HIDDEN, UNUSED, ...PUNCTUATION].includes(event.key) && !event.ctrlKey && !event.metaKey;
    const sign = isSign ? event.key : typedLetter(event)?.capital;
    if (!cursor) return false;
    if (sign) type(sign);
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Delete') put(cursor, UNUSED);
    else if (event.key === 'Enter') toggle(cursor);
    else if (event.key === 'Escape') close();
    else return false;
    return true;
  };
  return { cursor, pick, move: (place) => (at.value = place), key, type, erase, close };
}

export function EditorKeys({ editor: { type, erase, close } }: { editor: BoardEditor }) {
  return (
    <LetterKeys
      label={t('Letters for the board')}
      size="small"
      onPress={({ capital }) => type(capital)}
    >
      {[HIDDEN, "'", '-', '&', UNUSED].map((sign) => (
        <SignKey sign={sign} onPress={type} />
      ))}
      <BackspaceKey onPress={erase} />
      <Key mark="tool wide" onPress={close}>
        {t('Done')}
      </Key>
    </LetterKeys>
  );
}

/** A row that ends in a hyphen runs on into the next. */
function puzzleText(rows: string[][]): string {
  const lines = rows.map((signs) => spell(signs).trim().replace(/ +/g, ' ')).filter(Boolean);
  return lines
    .map((line) => (/\S-$/.test(line) ? line : `${line} `))
    .join('')
    .trim();
}
