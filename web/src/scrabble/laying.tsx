// A move while it is being made: tiles from a rack to the board, or back to the bag.

import { asMessage, ask, useAnswer } from '../core/ask';
import { focusSoon, toggled, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import type { Message } from '../engine/engine';
import { IconButton, Pressable } from '../ui/buttons';
import { showDialog } from '../ui/dialog';
import { type Place, isSamePlace } from '../ui/grid';
import { LetterKeys } from '../ui/keys';
import { BLANK, Tile, blankFace, tileName } from './tiles';
import type { Diagram, Placed, Position } from './types';
import { type Arrow, type Surface, type Typist, forward, useTypist } from './typist';

export type Laying = ReturnType<typeof useLaying>;

interface Draft {
  /** Each with its place on the rack. */
  laid: { tile: Placed; slot: number }[];
  /** The place of a tile that was tapped before its square. */
  held?: number;
  /** The places of the tiles to throw back, while an exchange is being chosen. */
  thrown?: number[];
  complaint?: Message | string;
}

interface Options {
  diagram: Diagram;
  /** The fields of a request about the diagram's position. */
  position: Position;
  /** Nothing for the opponent's move, in which any tile may be laid. */
  rack?: string;
  /** What the Enter key does with the move. */
  onEnter: (move: string) => void;
}

export function useLaying({ diagram, position, rack: tiles, onEnter }: Options) {
  const subject = JSON.stringify([diagram.position, tiles]);
  // The rack, in the user's order.
  const rack = useDraft(subject, signsOf(tiles ?? ''));
  const draft = useDraft<Draft>(subject, { laid: [] });
  const { laid, held, thrown } = draft.value;
  const placed = laid.map(({ tile }) => tile);
  const placing = { ...position, placed };
  const priced = useAnswer('scrabble/position', placed.length > 0 && placing);

  /** Hands the move on as text, unless the tiles make none. */
  const submit = async (send: (move: string) => void) => {
    if (thrown) return send(`exchange ${spell(thrown.map((slot) => rack.value[slot]))}`);
    const from = draft.value;
    try {
      const { played } = priced.data ?? (await ask('scrabble/position', placing));
      if (played && draft.value === from) send(played.text);
    } catch (error) {
      if (draft.value === from) draft.value = { laid, complaint: asMessage(error) };
    }
  };

  const faceAt = ({ row, column }: Place) => diagram.squares[row]?.[column];
  const pastTiles = (arrow: Arrow): Arrow => (faceAt(arrow) ? pastTiles(forward(arrow, 1)) : arrow);
  const surface: Surface = {
    lay(arrow, capital, asBlank) {
      const blank = blankFace(capital, diagram);
      // The opponent's word may be spelled whole, through the tiles on the board.
      if (tiles === undefined && !asBlank && [capital, blank].includes(faceAt(arrow)))
        return forward(arrow, 1);
      const { row, column, isDown } = pastTiles(arrow);
      if (faceAt({ row, column }) === undefined) return arrow;
      const others = draft.value.laid.filter(({ tile }) => !isSamePlace(tile, { row, column }));
      const freeSlot = (face: string) =>
        rack.value.findIndex((own, slot) => own === face && others.every((o) => o.slot !== slot));
      const isBlank = asBlank || (tiles !== undefined && freeSlot(capital) < 0);
      const slot = freeSlot(isBlank ? BLANK : capital);
      if (slot < 0 && tiles !== undefined) {
        const tile = asBlank ? t('blank') : capital;
        draft.value = { ...draft.value, complaint: t('Your rack has no {tile}.', { tile }) };
        return arrow;
      }
      const tile = { row, column, face: isBlank ? blank : capital };
      draft.value = { laid: [...others, { slot, tile }] };
      const goesDown = others.length ? others[0].tile.column === column : isDown;
      const next = forward({ row, column, isDown: goesDown }, 1);
      return tiles === undefined ? next : pastTiles(next);
    },
    takeBack(arrow) {
      const { row, column } = laid.at(-1)?.tile ?? arrow;
      draft.value = { laid: laid.slice(0, -1) };
      return { row, column, isDown: arrow.isDown };
    },
    // Tiles stay where they are while another square is chosen.
    leave: (to) => (draft.value = { laid: to ? draft.value.laid : [] }),
    keys: laid.length ? { Enter: () => submit(onEnter) } : {},
  };
  const arrow = useTypist(surface, subject);

  const laySlot = (slot: number) => {
    const face = rack.value[slot];
    if (face === BLANK) askForLetter((capital) => arrow.lay(capital, true));
    else arrow.lay(face);
    focusSoon('board');
  };
  const typist: Typist = {
    ...arrow,
    pick(place) {
      arrow.pick(place);
      if (held !== undefined) laySlot(held);
    },
  };
  const begin = (next: Partial<Draft> = {}) => {
    typist.putAway();
    draft.value = { laid: [], ...next };
  };
  return {
    ...draft.value,
    diagram,
    rack: rack.value,
    typist,
    placed,
    score: priced.data?.played?.score,
    hasMove: !!(thrown?.length || placed.length),
    isBegun: !!typist.cursor || !!thrown || held !== undefined,
    submit,
    clear: () => begin(),
    startExchange: () => begin({ thrown: [] }),
    tap(slot: number) {
      if (thrown) draft.value = { laid, thrown: toggled(thrown, slot) };
      else if (typist.cursor) laySlot(slot);
      else draft.value = { laid, held: held === slot ? undefined : slot };
    },
    shuffle() {
      begin();
      const drawn = rack.value.map((face) => ({ face, lot: Math.random() }));
      rack.value = drawn.sort((a, b) => a.lot - b.lot).map(({ face }) => face);
    },
  };
}

function askForLetter(send: (capital: string) => void) {
  const title = t('Which letter is the blank?');
  showDialog(title, (close) => (
    <>
      <LetterKeys
        label={title}
        onPress={({ capital }) => {
          close();
          send(capital);
          focusSoon('board');
        }}
      />
      <Pressable class="button" onPress={close}>
        {t('Cancel')}
      </Pressable>
    </>
  ));
}

/** What the button that makes the move says. */
export function playLabel(score: number | undefined, thrown?: number[]): string {
  if (thrown) return t('Exchange {n}', { n: thrown.length });
  return score === undefined ? t('Play move') : t('Play for {n}', { n: score });
}

/** The rack from which tiles are laid. */
export function RackRow({ laying }: { laying: Laying }) {
  const { diagram, rack, laid, held, thrown } = laying;
  return (
    <div class="rack-row">
      <IconButton icon="shuffle" label={t('Shuffle')} onPress={laying.shuffle} />
      <div class="rack" role="group" aria-label={t('Your tiles')}>
        {rack.map((face, slot) => (
          <Pressable
            class="rack-tile"
            aria-label={tileName(face, diagram)}
            aria-pressed={thrown?.includes(slot) ?? slot === held}
            off={laid.some((own) => own.slot === slot)}
            onPress={() => laying.tap(slot)}
          >
            <Tile face={face} diagram={diagram} />
          </Pressable>
        ))}
      </div>
      <IconButton
        icon="backspace"
        label={t('Take a tile back')}
        off={!laid.length}
        onPress={laying.typist.takeBack}
      />
    </div>
  );
}

export function LayingHint() {
  return (
    <p class="hint">{t('Choose a square, and again to turn the arrow. Then lay your tiles.')}</p>
  );
}
