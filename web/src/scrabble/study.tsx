// The Board page: set a position up, and see its best moves.

import { useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { t } from '../core/i18n';
import { integer } from '../core/numbers';
import { reset, state } from '../core/route';
import type { Message } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack } from '../ui/cards';
import { type Errors, LettersField, NumberField, blame } from '../ui/fields';
import { type Place, isSamePlace } from '../ui/grid';
import { TypingKeys } from '../ui/keys';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { AdviceCard, useAdvice } from './advice';
import { Board, PhonyNote } from './board';
import { CgpField, positionFields, useOpener, useSquares } from './position';
import { RulesFields, settings, useEmptyBoard } from './settings';
import { BLANK, UnseenCard, blankFace } from './tiles';
import type { Candidate, Diagram, Placed } from './types';
import { type Surface, TypistKeys, forward, useTypist } from './typist';

export function ScrabbleStudyPage() {
  const { latest, error } = useEmptyBoard();
  // A bonus square that is half typed is an error, through which the page must stay.
  const empty = useRef(latest?.diagram);
  empty.current = latest?.diagram ?? empty.current;
  if (empty.current) return <Study empty={empty.current} rulesError={error} />;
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
  const fields = positionFields();
  const checked = useAnswer('scrabble/position', !rulesError && fields);
  const diagram = board.error ? undefined : checked.latest?.diagram;
  const advice = useAdvice(fields, diagram);
  const typist = useTypist(useSurface(empty, board));
  const opener = useOpener();
  // With a sound board, a tile too many is on a rack, most likely the one being typed.
  const suspect = document.activeElement?.id === 'their_rack' ? 'opponent_rack' : 'rack';
  const errors = blame(board.error ? undefined : checked.error, [
    suspect,
    'rack',
    'opponent_rack',
    'scores',
  ]);
  const wrongScore = Number.isNaN(integer(state().their_score ?? '0')) ? 'theirs' : 'ours';
  const scoreErrors: Errors = { [wrongScore]: errors.scores };

  const place = ({ placed, leave, score }: Candidate) =>
    board.put(placed, {
      rack: leave,
      score: integer(state().score ?? '0') + score,
      scoreless: undefined,
    });
  const clear = () => {
    board.forget();
    reset({ ...settings(), own: state().own });
  };

  return (
    <div onPaste={opener.onPaste}>
      <Columns>
        <Stack>
          {/* The chosen move is previewed only while no word is being typed. */}
          <Board
            diagram={empty}
            squares={board.squares}
            phonies={board.phonies}
            preview={typist.cursor ? [] : advice.chosen?.placed}
            editor={typist}
          />
          {!rulesError && <Problem error={board.error} />}
          <Warnings of={opener.warned} />
          <PhonyNote phonies={diagram?.phonies} />
          {typist.cursor ? <TypistKeys typist={typist} /> : <TypingKeys signs={[BLANK]} />}
          <p class="hint">
            {t(
              'Click a square for an arrow and again to turn it, then type. Shift or Space lays a blank, Backspace takes a tile back, and Esc puts the arrow away.',
            )}
          </p>
        </Stack>
        <Stack>
          <div class="stack" onClick={typist.putAway}>
            <AdviceCard advice={advice} onPlace={place}>
              <LettersField
                name="rack"
                label={t('Your rack')}
                class="large"
                placeholder={t('Up to {n} tiles, ? for a blank', { n: empty.rack_size })}
                error={errors.rack}
                onFocus={typist.putAway}
              />
            </AdviceCard>
          </div>
          {diagram && <UnseenCard diagram={diagram} />}
          <Card title={t('Position')} aside={<Button onPress={clear}>{t('Clear')}</Button>}>
            <RulesFields error={rulesError} hasBonus={empty.has_bonus_square} />
            <div class="fields">
              <NumberField
                name="score"
                label={t('Your score')}
                placeholder="0"
                error={scoreErrors.ours}
              />
              <NumberField
                name="their_score"
                label={t('Their score')}
                placeholder="0"
                error={scoreErrors.theirs}
              />
              <LettersField
                name="their_rack"
                label={t('Their rack')}
                placeholder={diagram?.opponent_rack}
                error={errors.opponent_rack}
                onFocus={typist.putAway}
              />
            </div>
            <CgpField position={diagram?.position} opener={opener} />
          </Card>
        </Stack>
      </Columns>
    </div>
  );
}

function useSurface(diagram: Diagram, { squares, put }: ReturnType<typeof useSquares>): Surface {
  // What the word being typed has covered, which Backspace brings back.
  const covered = useRef<Placed[]>([]);
  const faceAt = ({ row, column }: Place) => squares[row]?.[column];
  return {
    lay(arrow, capital, asBlank) {
      const [old, blank] = [faceAt(arrow), blankFace(capital, diagram)];
      if (old === undefined) return arrow;
      covered.current.push({ ...arrow, face: old });
      // A word that is typed through a blank leaves it a blank.
      put([{ ...arrow, face: asBlank || old === blank ? blank : capital }]);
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
