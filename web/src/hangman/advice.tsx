// A hint, on the keys and in words.

import { type Letter, capitalOf } from '../core/catalog';
import { percent, plural, t } from '../core/i18n';
import type { Reply } from '../engine/engine';
import { Card, Chances, Figure, Status } from '../ui/cards';
import type { Look } from '../ui/keys';
import { DefinedWord } from '../ui/meaning';
import { type Warned, Warnings } from '../ui/notes';

export type Hint = NonNullable<Reply<'hangman/game'>['advice']> & Warned;

const WORDS_SHOWN = 10;
/** The count of a phrase's answers can run to twenty digits. */
const MOST_COUNTED = 1_000_000;

export function fitting({ total, board }: Pick<Hint, 'total' | 'board'>): string {
  if (total > MOST_COUNTED) return t('Over a million answers fit');
  return /[ -]/.test(board)
    ? plural(total, '{n} phrase fits', '{n} phrases fit')
    : plural(total, '{n} word fits', '{n} words fit');
}

export function chanceOf(letter: string, hint: Hint): number {
  return hint.letters.find((own) => own.letter === letter)?.probability ?? 0;
}

/** How a key looks, given the letters on the board and those missed. */
export function keyLook(
  { letter, capital }: Letter,
  shown: string[],
  missed: string[],
  hint?: Hint,
): Look {
  const isAmong = (signs: string[]) => signs.some((sign) => capitalOf(sign) === capital);
  if (isAmong(shown)) return { mark: 'hit', label: `${capital}, ${t('in the word')}` };
  if (isAmong(missed)) return { mark: 'miss', label: `${capital}, ${t('missed')}` };
  if (!hint) return {};
  const shade = chanceOf(letter, hint);
  const note = percent(shade);
  return { shade, note, label: `${capital}, ${note}`, mark: hint.letter === letter ? 'best' : '' };
}

export function AdviceCard({ hint }: { hint: Hint }) {
  const { letter, whole_word, unknown_probability } = hint;
  const words = hint.words.slice(0, WORDS_SHOWN);
  return (
    <Card title={t('Advice')} aside={<Status>{fitting(hint)}</Status>}>
      <Warnings of={hint} />
      <div class="figures" aria-live="polite">
        {letter && (
          <Figure
            label={t('Best letter')}
            remark={t('{chance} to hit', { chance: percent(chanceOf(letter, hint)) })}
          >
            {capitalOf(letter)}
          </Figure>
        )}
        {whole_word && (
          <Figure label={t('Or name the word')}>
            <DefinedWord word={whole_word} />
          </Figure>
        )}
      </div>
      {words.length > 0 && (
        <Chances
          label={t('Likeliest words')}
          entries={words.map(({ word, probability }) => [<DefinedWord word={word} />, probability])}
        />
      )}
      {!!unknown_probability && (
        <p class="hint">
          {t('Chance that the word is not in this list: {chance}', {
            chance: percent(unknown_probability),
          })}
        </p>
      )}
    </Card>
  );
}
