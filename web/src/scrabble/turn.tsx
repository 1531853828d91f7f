// The user's move while it is being made: tiles from the rack to the board, or back to the bag.

import type { Signal } from '@preact/signals';
import { asMessage, ask, useAnswer } from '../core/ask';
import { focusSoon, toggled, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import type { Fields, Message } from '../engine/engine';
import { Button, IconButton, Pressable } from '../ui/buttons';
import type { Parent } from '../ui/cards';
import type { Place } from '../ui/grid';
import { Problem } from '../ui/notes';
import { Board } from './board';
import { MoveTable } from './moves';
import { BLANK, Tile, blankFace, tileName } from './tiles';
import type { Candidate, Diagram, Placed } from './types';
import { type Arrow, type Surface, TypistKeys, forward, useTypist } from './typist';

const HINTS = 5;

interface Draft {
  /** Each with its place on the rack. */
  laid: { tile: Placed; slot: number }[];
  /** The places of the tiles to throw back, while an exchange is being chosen. */
  thrown?: number[];
  wantsHint?: boolean;
  hinted?: Candidate;
  complaint?: Message | string;
}

interface Props extends Parent {
  diagram: Diagram;
  /** The fields of a request about the diagram's position. */
  position: Fields<'scrabble/position'>;
  recent?: Place[];
  isBusy: boolean;
  refusal?: Message;
  onPlay: (move: string) => void;
}

/** The board, the rack and the buttons, among which the children stand. */
export function Turn({ diagram, position, recent, isBusy, refusal, onPlay, children }: Props) {
  // The rack, in the user's order.
  const rack = useDraft(diagram, signsOf(diagram.rack));
  const draft = useDraft<Draft>(diagram, { laid: [] });
  const { laid, thrown, wantsHint, hinted, complaint } = draft.value;
  const placed = laid.map(({ tile }) => tile);
  const placing = { ...position, placed };
  const priced = useAnswer('scrabble/position', placed.length > 0 && placing);
  const hints = useAnswer('scrabble/moves', wantsHint && { ...position, top: HINTS });

  const canSubmit = !isBusy && !!(hinted || thrown?.length || placed.length);
  const submit = async () => {
    if (hinted) return onPlay(hinted.text);
    if (thrown) return onPlay(`exchange ${spell(thrown.map((slot) => rack.value[slot]))}`);
    try {
      const { played } = priced.data ?? (await ask('scrabble/position', placing));
      if (played) onPlay(played.text);
    } catch (error) {
      draft.value = { laid, complaint: asMessage(error) };
    }
  };
  const typist = useTypist(surfaceOf(diagram, rack.value, draft, submit), diagram);
  const begin = (next: Partial<Draft>) => {
    typist.putAway();
    draft.value = { laid: [], ...next };
  };
  const tap = (slot: number) => {
    const face = rack.value[slot];
    if (thrown) draft.value = { laid, thrown: toggled(thrown, slot) };
    else if (!typist.cursor)
      draft.value = { ...draft.value, complaint: t('First choose a square on the board.') };
    else {
      typist.isBlankNext.value = face === BLANK;
      if (face !== BLANK) typist.lay(face);
      focusSoon('board');
    }
  };
  const shuffle = () => {
    begin({});
    const drawn = rack.value.map((face) => ({ face, lot: Math.random() }));
    rack.value = drawn.sort((a, b) => a.lot - b.lot).map(({ face }) => face);
  };
  const score = (hinted ?? priced.data?.played)?.score;
  const playLabel = score === undefined ? t('Play move') : t('Play for {n}', { n: score });
  return (
    <>
      <Board diagram={diagram} preview={hinted?.placed ?? placed} recent={recent} editor={typist} />
      <Problem error={refusal} />
      <div class="rack-row">
        <IconButton icon="shuffle" label={t('Shuffle')} onPress={shuffle} />
        <div class="rack" role="group" aria-label={t('Your rack')}>
          {rack.value.map((face, slot) => (
            <Pressable
              class="rack-tile"
              aria-label={tileName(face, diagram)}
              aria-pressed={thrown?.includes(slot)}
              off={laid.some((own) => own.slot === slot)}
              onPress={() => tap(slot)}
            >
              <Tile face={face} diagram={diagram} />
            </Pressable>
          ))}
        </div>
        <IconButton
          icon="backspace"
          label={t('Take a tile back')}
          off={!laid.length}
          onPress={typist.takeBack}
        />
      </div>
      <Problem error={complaint} />
      <div class="buttons centred">
        <Button primary off={!canSubmit} onPress={submit}>
          {thrown ? t('Exchange {n}', { n: thrown.length }) : playLabel}
        </Button>
        {thrown ? (
          <Button onPress={() => begin({})}>{t('Cancel')}</Button>
        ) : (
          <>
            <Button off={isBusy} onPress={() => begin({ thrown: [] })}>
              {t('Exchange')}
            </Button>
            <Button off={isBusy} onPress={() => onPlay('pass')}>
              {t('Pass')}
            </Button>
            <Button off={isBusy} onPress={() => begin({ wantsHint: true })}>
              {t('Hint')}
            </Button>
          </>
        )}
        {children}
      </div>
      {wantsHint && (
        <div class="card">
          <Problem error={hints.error} />
          {hints.data && (
            <MoveTable
              moves={hints.data.moves}
              chosen={hinted}
              onChoose={(hinted) => begin({ wantsHint, hinted })}
            />
          )}
        </div>
      )}
      {typist.isBlankNext.value && <TypistKeys typist={typist} />}
      <p class="hint">
        {t(
          'Click a square for an arrow and again to turn it, then type or tap your tiles. Shift or Space lays a blank, and Enter plays.',
        )}
      </p>
    </>
  );
}

function surfaceOf(
  diagram: Diagram,
  rack: string[],
  draft: Signal<Draft>,
  submit: () => void,
): Surface {
  const { laid } = draft.value;
  const faceAt = ({ row, column }: Place) => diagram.squares[row]?.[column];
  const pastTiles = (arrow: Arrow): Arrow => (faceAt(arrow) ? pastTiles(forward(arrow, 1)) : arrow);
  const freeSlot = (face: string) =>
    rack.findIndex((own, slot) => own === face && laid.every((tile) => tile.slot !== slot));
  return {
    lay(arrow, capital, asBlank) {
      const place = pastTiles(arrow);
      const own = asBlank ? -1 : freeSlot(capital);
      const slot = own < 0 ? freeSlot(BLANK) : own;
      if (slot < 0)
        draft.value = {
          laid,
          complaint: t('Your rack has no {tile}.', { tile: asBlank ? t('blank') : capital }),
        };
      if (slot < 0 || faceAt(place) === undefined) return arrow;
      const face = own < 0 ? blankFace(capital, diagram) : capital;
      draft.value = {
        laid: [...laid, { slot, tile: { row: place.row, column: place.column, face } }],
      };
      return pastTiles(forward(place, 1));
    },
    takeBack(arrow) {
      const { row, column } = laid.at(-1)?.tile ?? arrow;
      draft.value = { laid: laid.slice(0, -1) };
      return { ...arrow, row, column };
    },
    leave: () => (draft.value = { laid: [] }),
    keys: laid.length ? { Enter: submit } : {},
  };
}
