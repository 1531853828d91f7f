// The letters to pick in the bonus round.

import { useAnswer } from '../core/ask';
import { estimate, percent, t } from '../core/i18n';
import { signsOf } from '../core/letters';
import { state } from '../core/route';
import { Button } from '../ui/buttons';
import { SwitchField } from '../ui/fields';
import { Problem } from '../ui/notes';
import { call, calledLetters, puzzle } from './puzzle';

/** Three consonants and a vowel. */
const FEWEST_PICKS = 4;

interface Props {
  given: string[];
  /** The board can be read, and has a hidden cell. */
  isOpen: boolean;
}

export function Picks({ given, isOpen }: Props) {
  const picked = calledLetters().filter((letter) => !given.includes(letter));
  const hasPicked = given.length > 0 && picked.length >= FEWEST_PICKS;
  const { data, latest, error } = useAnswer(
    'wheel/pick',
    isOpen &&
      !hasPicked && { ...puzzle(), rules: state().rules, wild_card: !!state().wild_card, top: 1 },
  );
  const advice = () => {
    if (hasPicked) return t('Now fill in the letters that showed.');
    if (!isOpen)
      return t('Enter the board, with {letters} where they show.', { letters: given.join(' ') });
    return latest && t('{chance} to solve then', { chance: estimate(percent(latest.probability)) });
  };
  return (
    <section class="callout picks" aria-label={t('Bonus picks')}>
      <div role="status">
        <p class="figure-label">{hasPicked ? t('Your picks') : t('Bonus picks')}</p>
        <p class="figure-value">{hasPicked ? picked.join('') : (latest?.pick ?? '…')}</p>
      </div>
      {hasPicked ? (
        <Button onPress={() => call([])}>{t('Pick again')}</Button>
      ) : (
        <Button primary off={!data} onPress={() => call([...picked, ...signsOf(data?.pick ?? '')])}>
          {t('I picked these')}
        </Button>
      )}
      <p class="hint">{advice()}</p>
      {!hasPicked && <SwitchField name="wild_card" label={t('Wild Card: a fourth consonant')} />}
      <Problem error={error} />
    </section>
  );
}
