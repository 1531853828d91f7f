// The Board page: set a position up, and see its best moves.

import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { focusSoon, isTouch, showSoon, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf } from '../core/letters';
import { integer } from '../core/numbers';
import { link, reset, state } from '../core/route';
import type { Message } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack } from '../ui/cards';
import { type Errors, LettersField, NumberField, SwitchField, blame } from '../ui/fields';
import { type Place, isSamePlace } from '../ui/grid';
import { TypingKeys } from '../ui/keys';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { AdviceView, OwnMove } from './advice';
import { Board, PhonyNote } from './board';
import { useLaying } from './laying';
import { CgpField, positionFields, useOpener, useSquares } from './position';
import {
  DoubtQuestion,
  type Scan,
  ScanButton,
  ScanProblem,
  useDoubts,
  useScanner,
} from './screenshot';
import { RulesFields, adoptingNamed, settings, useEmptyBoard, useLastGood } from './settings';
import { BLANK, UnseenCard, blankFace } from './tiles';
import type { Candidate, Diagram, Placed } from './types';
import { type Surface, TypistKeys, forward, useTypist } from './typist';
import { useAdvice } from './use-advice';

export function ScrabbleStudyPage() {
  const { latest, error } = useEmptyBoard();
  const empty = useLastGood(latest?.diagram);
  if (empty) return <Study empty={empty} rulesError={error} />;
  return error ? (
    <Card title={t('Position')}>
      <RulesFields error={error} />
    </Card>
  ) : (
    <Waiting />
  );
}

function Study({ empty, rulesError }: { empty: Diagram; rulesError?: Message }) {
  const board = useSquares(empty);
  const position = positionFields();
  const checked = useAnswer('scrabble/position', !rulesError && position);
  const diagram = board.error ? undefined : checked.latest?.diagram;
  const isOnItsWay = !!position.rack && checked.pending && !checked.latest;
  const advice = useAdvice(position, position.rack ? diagram : undefined, isOnItsWay);
  const typist = useTypist(useSurface(empty, board));
  const opener = useOpener();
  const scan = useSignal<Scan | undefined>(undefined);
  const scanner = useScanner(async (read) => {
    typist.putAway();
    reset({ ...adoptingNamed(read.settings), board: read.diagram?.board, rack: read.rack });
    // A reading with a tile too many stays on show, to be mended.
    if (read.diagram) board.forget();
    else board.show(read.squares);
    scan.value = read;
    showSoon('board');
    return undefined;
  });
  const doubts = useDoubts(scan.value, board.squares);
  const isAsScanned = !!scan.value?.diagram && scan.value.board === state().board;
  const errors = board.error ? {} : fieldErrors(checked.error);

  // While the user tries a move of their own, taps lay tiles from the rack and leave the board be.
  const isTrying = useDraft(JSON.stringify(position), false);
  const stopTrying = () => {
    laying.clear();
    isTrying.value = false;
  };
  const compare = (move: string) => {
    advice.compare(move);
    stopTrying();
  };
  const shown = diagram ?? empty;
  const laying = useLaying({ diagram: shown, position, rack: shown.rack, onEnter: compare });
  const startTrying = () => {
    typist.putAway();
    isTrying.value = true;
    focusSoon('board');
    showSoon('board');
  };

  const place = ({ placed, leave, score }: Candidate) =>
    board.put(placed, {
      rack: leave,
      score: integer(state().score ?? '0') + score,
      scoreless: undefined,
      last_turn: undefined,
    });
  const placeButton = (move?: Candidate) => (
    <Button primary off={move?.kind !== 'play'} onPress={() => move && place(move)}>
      {t('Place on the board')}
    </Button>
  );
  const clear = () => {
    board.forget();
    scan.value = undefined;
    reset({ ...settings(), own: state().own });
  };
  // The chosen move is previewed only while no word is being typed.
  const view = isTrying.value ? { preview: laying.placed } : typist.cursor ? {} : advice.view;
  const wantsKeys = useRackKeys(empty);

  return (
    <div class="table-top study" onPaste={opener.onPaste}>
      <Columns>
        <Stack>
          <RulesFields error={rulesError} hasBonus={empty.has_bonus_square}>
            <LettersField
              name="rack"
              label={t('Your rack')}
              placeholder={t('? for a blank')}
              error={errors.rack}
              onFocus={typist.putAway}
            />
            <ScanButton scanner={scanner} />
          </RulesFields>
          <ScanProblem scanner={scanner} />
          <Board
            diagram={empty}
            squares={board.squares}
            phonies={board.phonies}
            doubtful={doubts.places}
            editor={isTrying.value ? laying.typist : typist}
            {...view}
          />
          <DoubtQuestion doubts={doubts} diagram={empty} put={board.put} />
          {!rulesError && <Problem error={board.error} />}
          {isTrying.value ? (
            <OwnMove laying={laying} onCompare={compare} onCancel={stopTrying} />
          ) : typist.cursor ? (
            <>
              <TypistKeys typist={typist} />
              <div class="buttons tight centred">
                <Button onPress={typist.putAway}>{t('Done')}</Button>
              </div>
            </>
          ) : (
            <div class={wantsKeys.now ? undefined : 'wide-only'} onClickCapture={wantsKeys.note}>
              <TypingKeys signs={[BLANK]} />
            </div>
          )}
          <Warnings of={isAsScanned ? scan.value : opener.warned} />
          <PhonyNote phonies={diagram?.phonies} />
          {!isTouch() && (
            <p class="hint wide-only">
              {t(
                'Click a square for an arrow and again to turn it, then type. Shift or Space lays a blank, Backspace takes a tile back, and Esc puts the arrow away.',
              )}
            </p>
          )}
        </Stack>
        <Stack>
          <section class="card dock" aria-label={t('Best moves')} onClick={typist.putAway}>
            {(!!diagram?.turns_left || position.last_turn) && (
              <SwitchField
                name="last_turn"
                label={t('This is the last turn of the game')}
                value={position.last_turn || diagram?.turns_left === 1}
              />
            )}
            {position.rack && diagram ? (
              <AdviceView advice={advice} action={placeButton}>
                <Button onPress={startTrying}>{t('My move')}</Button>
              </AdviceView>
            ) : (
              <>
                <ScanButton scanner={scanner} look="primary" />
                <p class="hint">
                  {t('Type your rack to see its best moves. Choose a square to set the board up.')}
                </p>
              </>
            )}
          </section>
          {diagram && <UnseenCard diagram={diagram} />}
          <Card title={t('Position')} aside={<Button onPress={clear}>{t('Clear')}</Button>}>
            <ScoreFields diagram={diagram} errors={errors} onFocus={typist.putAway} />
            <CgpField position={diagram?.position} opener={opener} />
            {diagram && <FollowLink diagram={diagram} />}
          </Card>
        </Stack>
      </Columns>
    </div>
  );
}

/** On a phone the keys give way to the moves, unless they are typing a rack that is not yet full. */
function useRackKeys({ rack_size }: Diagram) {
  const isUsed = useSignal(false);
  const length = signsOf(state().rack ?? '').length;
  return {
    now: !length || (isUsed.value && length < rack_size),
    note: () => (isUsed.value = true),
  };
}

function fieldErrors(error: Message | undefined): Errors {
  // With a sound board, a tile too many is on a rack, most likely the one being typed.
  const suspect = document.activeElement?.id === 'their_rack' ? 'opponent_rack' : 'rack';
  return blame(error, [suspect, 'rack', 'opponent_rack', 'scores']);
}

function ScoreFields(props: { diagram?: Diagram; errors: Errors; onFocus: () => void }) {
  const { diagram, errors, onFocus } = props;
  const isTheirs = Number.isNaN(integer(state().their_score ?? '0'));
  return (
    <div class="fields">
      <NumberField
        name="score"
        label={t('Your score')}
        placeholder="0"
        error={isTheirs ? undefined : errors.scores}
      />
      <NumberField
        name="their_score"
        label={t('Their score')}
        placeholder="0"
        error={isTheirs ? errors.scores : undefined}
      />
      <LettersField
        name="their_rack"
        label={t('Their rack')}
        placeholder={diagram?.opponent_rack}
        error={errors.opponent_rack}
        onFocus={onFocus}
      />
    </div>
  );
}

function FollowLink({ diagram }: { diagram: Diagram }) {
  // The settings name the rules, so the operations after CGP's four fields are left out,
  // but for the turns that are left.
  const left = diagram.position.match(/ left \d;/)?.[0] ?? '';
  const position = diagram.position.split(' ').slice(0, 4).join(' ') + left;
  return (
    <a class="button" href={link('scrabble/follow', { ...settings(), own: state().own, position })}>
      {t('Follow the game from here')}
    </a>
  );
}

function useSurface(diagram: Diagram, { squares, put }: ReturnType<typeof useSquares>): Surface {
  // What the word being typed has covered, which Backspace brings back.
  const covered = useRef<Placed[]>([]);
  const faceAt = ({ row, column }: Place) => squares[row]?.[column];
  return {
    lay(arrow, capital, asBlank) {
      const old = faceAt(arrow);
      if (old === undefined) return arrow;
      covered.current.push({ ...arrow, face: old });
      put([{ ...arrow, face: asBlank ? blankFace(capital, diagram) : capital }]);
      return forward(arrow, 1);
    },
    takeBack(arrow) {
      const back = forward(arrow, -1);
      const stays = faceAt(back) === undefined || (faceAt(arrow) && !covered.current.length);
      const place = stays ? arrow : back;
      const old = covered.current.pop();
      if (faceAt(place)) put([{ ...place, face: old && isSamePlace(old, place) ? old.face : '' }]);
      return place;
    },
    leave: () => (covered.current = []),
    keys: { Delete: (arrow) => faceAt(arrow) && put([{ ...arrow, face: '' }]) },
  };
}
