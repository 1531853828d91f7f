// The Helper page: the best letter for a game that is played elsewhere.

import { useAnswer } from '../core/ask';
import { ALL_LETTERS, type Letter, capitalOf, forLanguage, source } from '../core/catalog';
import { toggled, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { count } from '../core/numbers';
import { link, reset, state, update } from '../core/route';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack } from '../ui/cards';
import { LettersField, NumberField, SelectField, blame, choicesOf } from '../ui/fields';
import { LetterKeys } from '../ui/keys';
import { Placeholder, Waiting } from '../ui/notes';
import { AdviceCard, keyLook } from './advice';
import { HIDDEN, Slots, isCell } from './scene';
import { strategies } from './strategies';

const MAX_CELLS_SHOWN = 80;

export function HangmanHelperPage() {
  const { board, missed, ruled_out, lives_left, strategy } = state();
  const hint = useAnswer(
    'hangman/hint',
    board && {
      ...source(),
      board,
      missed,
      ruled_out: ruled_out
        ?.split(',')
        .map((word) => word.trim())
        .filter(Boolean),
      strategy,
      lives_left: count(lives_left),
      top: ALL_LETTERS,
    },
  );
  // The cells into which the next key goes.
  const picked = useDraft<number[]>(state(), []);
  const errors = blame(hint.error, ['board', 'missed', 'ruled_out', 'lives_left', 'strategy']);
  // While an answer is on its way, a board that the keys wrote is more recent than the last one read.
  const isPlain = signsOf(board ?? '').every(isCell);
  const signs = signsOf((isPlain ? board : (hint.latest?.board ?? board)) ?? '').slice(
    0,
    MAX_CELLS_SHOWN,
  );
  const onKey = (letter: Letter) => {
    press(letter, signs, picked.value);
    picked.value = [];
  };
  return (
    <Columns>
      <Stack>
        <Card
          title={t('Your game')}
          aside={<Button onPress={() => reset(source())}>{t('Clear')}</Button>}
        >
          <LettersField
            name="board"
            label={t('The word so far')}
            class="large"
            placeholder={t('Its length, or a board such as _A__MA_')}
            error={errors.board}
          />
          {signs.length > 0 && (
            <Slots
              board={spell(signs)}
              picked={picked.value}
              onPick={(cell) => (picked.value = toggled(picked.value, cell))}
            />
          )}
          <LetterKeys
            label={t('Letters and their chances')}
            size="large"
            onPress={onKey}
            look={(letter) => keyLook(letter, signs, signsOf(missed ?? ''), hint.latest)}
          />
          <p class="hint">
            {t(
              'After a hit, choose its cells and then its letter. After a miss, just choose the letter.',
            )}
          </p>
          <div class="fields">
            <LettersField name="missed" label={t('Missed')} error={errors.missed} />
            <LettersField
              name="ruled_out"
              label={t('Wrong words')}
              placeholder={t('With commas between')}
              error={errors.ruled_out}
            />
          </div>
          <div class="fields">
            <NumberField
              name="lives_left"
              label={t('Lives left')}
              placeholder={t('6 less misses')}
              error={errors.lives_left}
            />
            <SelectField
              name="strategy"
              label={t('Strategy')}
              choices={choicesOf(strategies().map(([name]) => name))}
              error={errors.strategy}
            />
          </div>
        </Card>
      </Stack>
      <Stack>
        {hint.latest ? (
          <AdviceCard hint={hint.latest} />
        ) : (
          <Card title={t('Advice')}>{hint.pending ? <Waiting /> : <Example />}</Card>
        )}
      </Stack>
    </Columns>
  );
}

function Example() {
  const fields = forLanguage({
    en: { board: '_a__ma_', missed: 'eo' },
    tr: { board: '_e_i_e', missed: 'a' },
  });
  return (
    <Placeholder title={t('Type the word’s length to see each letter’s chance.')}>
      {fields && (
        <a class="button" href={link('hangman/helper', { ...source(), ...fields })}>
          {t('Try an example')}
        </a>
      )}
    </Placeholder>
  );
}

/** Puts a letter in the picked cells; or else takes it off the board, or on or off the misses. */
function press({ letter, capital }: Letter, signs: string[], picked: number[]) {
  const isIt = (sign: string) => capitalOf(sign) === capital;
  const missed = signsOf(state().missed ?? '');
  const others = missed.filter((sign) => !isIt(sign));
  let cell = 0;
  if (picked.length) {
    const filled = signs.map((sign) => (isCell(sign) && picked.includes(++cell) ? letter : sign));
    update({ board: spell(filled), missed: spell(others) });
  } else if (signs.some(isIt)) {
    update({ board: spell(signs.map((sign) => (isIt(sign) ? HIDDEN : sign))) });
  } else {
    update({ missed: spell(missed.some(isIt) ? others : [...missed, letter]) });
  }
}
