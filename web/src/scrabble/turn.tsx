// The user's turn against the computer: the board, the rack, the buttons and a hint.

import type { ComponentChildren } from 'preact';
import { useAnswer } from '../core/ask';
import { isTouch, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import type { Message } from '../engine/engine';
import { Button } from '../ui/buttons';
import type { Parent } from '../ui/cards';
import type { Place } from '../ui/grid';
import { Problem } from '../ui/notes';
import { Board } from './board';
import { Coach } from './coach';
import { LayingHint, RackRow, playLabel, useLaying } from './laying';
import { MoveTable } from './moves';
import type { Diagram, Position } from './types';

const HINTS = 5;

interface Props extends Parent {
  diagram: Diagram;
  /** The fields of a request about the diagram's position. */
  position: Position;
  recent?: Place[];
  isBusy: boolean;
  refusal?: Message;
  onPlay: (move: string) => void;
  /** It stands under the buttons, in place of the instructions. */
  news?: ComponentChildren;
}

/** The children stand among the buttons. */
export function Turn(props: Props) {
  const { diagram, position, recent, isBusy, refusal, onPlay, news, children } = props;
  const laying = useLaying({ diagram, position, rack: diagram.rack, onEnter: onPlay });
  const wantsHint = useDraft(diagram, false);
  const chosen = useDraft<string | undefined>(diagram, undefined);
  // A move of the user's own takes the hint's place.
  const showsHint = wantsHint.value && !laying.isBegun;
  const hints = useAnswer('scrabble/moves', showsHint && { ...position, top: HINTS, group: true });
  const hinted = hints.data?.moves.find(({ text }) => text === (chosen.value ?? text));
  const toggleHint = () => {
    laying.clear();
    wantsHint.value = !showsHint;
  };
  return (
    <>
      <Board
        diagram={diagram}
        preview={hinted?.placed ?? laying.placed}
        recent={recent}
        editor={laying.typist}
      />
      <div class={showsHint ? 'wide-only' : undefined}>
        <RackRow laying={laying} />
      </div>
      <div class="buttons centred tight">
        <Button
          primary
          off={isBusy || !(hinted || laying.hasMove)}
          onPress={() => (hinted ? onPlay(hinted.text) : laying.submit(onPlay))}
        >
          {playLabel(hinted?.score ?? laying.score, laying.thrown)}
        </Button>
        {laying.thrown ? (
          <Button onPress={laying.clear}>{t('Cancel')}</Button>
        ) : (
          <>
            <Button off={isBusy} onPress={laying.startExchange}>
              {t('Exchange')}
            </Button>
            <Button off={isBusy} onPress={() => onPlay('pass')}>
              {t('Pass')}
            </Button>
            <Button off={isBusy} aria-pressed={showsHint} onPress={toggleHint}>
              {t('Hint')}
            </Button>
            {children}
          </>
        )}
      </div>
      <Problem error={laying.complaint ?? refusal ?? hints.error} />
      {hints.data ? (
        <div class="card dock">
          <Coach position={position} moves={hints.data.moves} chosen={hinted}>
            <MoveTable
              moves={hints.data.moves}
              chosen={hinted}
              onChoose={({ text }) => (chosen.value = text)}
            />
          </Coach>
        </div>
      ) : laying.thrown ? (
        <p class="hint">{t('Choose the tiles to throw back.')}</p>
      ) : news ? (
        news
      ) : isTouch() ? (
        <LayingHint />
      ) : (
        <p class="hint">
          {t(
            'Click a square for an arrow and again to turn it, then type or tap your tiles. Shift or Space lays a blank, and Enter plays.',
          )}
        </p>
      )}
    </>
  );
}
