// The arrow on the board, and the keys that lay tiles along it.

import type { Signal } from '@preact/signals';
import { focusSoon, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { type Editor, type Place, isSamePlace } from '../ui/grid';
import { BackspaceKey, Key, LetterKeys, typedLetter } from '../ui/keys';

export interface Arrow extends Place {
  isDown: boolean;
  /** The user put it here, and typing did not bring it. */
  isPut?: boolean;
}

/** What typing does on a page. Each change gives the arrow's next place. */
export interface Surface {
  lay: (arrow: Arrow, capital: string, asBlank: boolean) => Arrow;
  takeBack: (arrow: Arrow) => Arrow;
  /** The arrow is being put somewhere else, or away. */
  leave: (to?: Arrow) => void;
  /** Other keys, by name. */
  keys: Record<string, ((arrow: Arrow) => void) | undefined>;
}

export interface Typist extends Editor<Arrow> {
  isBlankNext: Signal<boolean>;
  lay: (capital: string, asBlank?: boolean) => void;
  takeBack: () => void;
  putAway: () => void;
}

export function forward({ row, column, isDown }: Arrow, steps: number): Arrow {
  return isDown ? { row: row + steps, column, isDown } : { row, column: column + steps, isDown };
}

/** The arrow is put away whenever `subject` changes. */
export function useTypist(surface: Surface, subject?: unknown): Typist {
  // It may stand one square past the edge, after a word that ends there.
  const arrow = useDraft<Arrow | undefined>(subject, undefined);
  const isBlankNext = useDraft(subject, false);
  const cursor = arrow.value;

  const point = (to: Arrow | undefined) => {
    surface.leave(to);
    arrow.value = to && { ...to, isPut: true };
  };
  const lay = (capital: string, asBlank = false) => {
    arrow.value &&= surface.lay(arrow.value, capital, asBlank || isBlankNext.value);
    isBlankNext.value = false;
  };
  const takeBack = () => (arrow.value &&= surface.takeBack(arrow.value));
  const pick = (place: Place) => {
    // Only a second tap turns the arrow. Typing may have brought it to the square already.
    const isHere = cursor && isSamePlace(place, cursor);
    point({ ...place, isDown: !!isHere && cursor.isDown !== !!cursor.isPut });
    focusSoon('board');
  };
  const key = (event: KeyboardEvent) => {
    const [letter, own] = [typedLetter(event), surface.keys[event.key]];
    if (!cursor) return false;
    if (own) own(cursor);
    // In a script with no capitals, Shift gives other letters and not blanks.
    else if (letter) lay(letter.capital, event.shiftKey && letter.letter !== letter.capital);
    else if (event.key === ' ') isBlankNext.value = !isBlankNext.value;
    else if (event.key === 'Backspace') takeBack();
    else if (event.key === 'Enter') point({ ...cursor, isDown: !cursor.isDown });
    else if (event.key === 'Escape') point(undefined);
    else return false;
    return true;
  };
  const move = (place: Place) => point({ ...place, isDown: !!cursor?.isDown });
  return { cursor, pick, move, key, isBlankNext, lay, takeBack, putAway: () => point(undefined) };
}

/** The same by taps. */
export function TypistKeys({ typist: { cursor, isBlankNext, lay, takeBack } }: { typist: Typist }) {
  return (
    <LetterKeys
      label={t('Tiles to lay')}
      size="small"
      look={() => ({ off: !cursor })}
      onPress={({ capital }) => lay(capital)}
    >
      <Key
        mark="tool wide"
        pressed={isBlankNext.value}
        onPress={() => (isBlankNext.value = !isBlankNext.value)}
      >
        {t('Blank')}
      </Key>
      <BackspaceKey onPress={takeBack} />
    </LetterKeys>
  );
}
