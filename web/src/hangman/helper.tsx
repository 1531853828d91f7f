// The Helper page: the best letter for a game that is played elsewhere.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import {
  ALL_LETTERS,
  type Letter,
  capitalOf,
  forLanguage,
  letterOf,
  source,
} from '../core/catalog';
import { toggled, useDraft } from '../core/hooks';
import { percent, t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { count } from '../core/numbers';
import { amend, link, reset, state, update } from '../core/route';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack, Word } from '../ui/cards';
import { abandon, useInProgress } from '../ui/dialog';
import { LettersField, NumberField, SelectField, blame, choicesOf } from '../ui/fields';
import { LetterKeys } from '../ui/keys';
import { Placeholder, Waiting } from '../ui/notes';
import { AdviceCard, type Hint, chanceOf, keyLook } from './advice';
import { HIDDEN, Slots, isCell, livesLeft } from './scene';
import { strategies } from './strategies';

const LIVES = '6';
const MAX_SIGNS_SHOWN = 160;

export function HangmanHelperPage() {
  const { board, missed, ruled_out, lives, lives_left, strategy } = state();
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
      ...(lives_left ? { lives_left: count(lives_left) } : { lives: count(lives ?? LIVES) }),
      top: ALL_LETTERS,
    },
  );
  useLayoutEffect(() => {
    // A link may give the lives that are left. From here on they count down.
    if (lives_left && hint.data)
      amend({ lives: hint.data.lives_left + hint.data.misses, lives_left: undefined });
  }, [lives_left, hint.data]);
  const advice = hint.latest && whileAlive(hint.latest);
  // The cells into which the next key goes.
  const picked = useDraft<number[]>(board, []);
  const fromKeys = useRef<string | undefined>(undefined);
  const errors = blame(hint.error, [
    'board',
    'missed',
    'ruled_out',
    'lives',
    'lives_left',
    'strategy',
  ]);
  // While an answer is on its way, a board that the keys wrote is more recent than the last one read.
  const isPlain = board === fromKeys.current || signsOf(board ?? '').every(isCell);
  const signs = signsOf((isPlain ? board : hint.latest?.board) ?? '').slice(0, MAX_SIGNS_SHOWN);
  const hasBegun = !!(missed ?? ruled_out) || signs.some((sign) => letterOf(sign));
  useInProgress(hint.pending ? undefined : hasBegun && !!advice?.letter);
  const onKey = (letter: Letter) => {
    press(letter, signs, picked.value);
    if (state().board !== board) fromKeys.current = state().board;
    picked.value = [];
  };
  return (
    <Columns>
      <Stack>
        <Card
          title={t('Your game')}
          aside={
            <Button onPress={() => abandon(() => reset({ ...source(), lives, strategy }))}>
              {t('Clear')}
            </Button>
          }
        >
          <LettersField
            name="board"
            label={t('The word so far')}
            class="large"
            placeholder={t('7, 3 5 or a board such as _A__MA_')}
            error={errors.board}
          />
          {signs.length > 0 && (
            <Slots
              board={spell(signs)}
              picked={picked.value}
              onPick={(cell) => (picked.value = toggled(picked.value, cell))}
            />
          )}
          {advice && <Glance hint={advice} />}
          <LetterKeys
            label={t('Letters and their chances')}
            size="large"
            onPress={onKey}
            look={(letter) => ({
              ...keyLook(
                letter,
                signs,
                signsOf(missed ?? ''),
                advice?.lives_left ? advice : undefined,
              ),
              once: true,
            })}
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
              name="lives"
              label={t('Lives at the start')}
              placeholder={LIVES}
              error={errors.lives ?? errors.lives_left}
              set={(text) => update({ lives: text, lives_left: undefined }, 'lives')}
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
        {advice ? (
          <AdviceCard hint={advice} />
        ) : (
          <Card title={t('Advice')}>{hint.pending ? <Waiting /> : <Example />}</Card>
        )}
      </Stack>
    </Columns>
  );
}

/** A lost game has no guess to make. The words that fit still tell what it may have been. */
function whileAlive(hint: Hint): Hint {
  return hint.lives_left ? hint : { ...hint, letter: null, whole_word: undefined };
}

/** The guess to make and the lives that are left, right above the keys. */
function Glance({ hint }: { hint: Hint }) {
  const { letter, whole_word, lives_left } = hint;
  const ruleOut = (word: string) =>
    update({ ruled_out: [state().ruled_out, word.replaceAll(',', '')].filter(Boolean).join(', ') });
  return (
    <div class="glance">
      <p>
        {letter
          ? t('Try:')
          : hint.board.includes(HIDDEN)
            ? lives_left
              ? t('No letter to advise.')
              : t('The game is lost.')
            : t('Solved.')}{' '}
        {letter && <Word>{whole_word ?? letter}</Word>}{' '}
        {letter && !whole_word && <span class="hint">{percent(chanceOf(letter, hint))}</span>}
      </p>
      {whole_word && <Button onPress={() => ruleOut(whole_word)}>{t('Wrong')}</Button>}
      <p class={`lives-left ${lives_left > 1 ? 'hint' : 'bad'}`}>{livesLeft(lives_left)}</p>
    </div>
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
