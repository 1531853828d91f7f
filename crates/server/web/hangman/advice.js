// A hint, on the keys and in words.

import { capitalOf } from '../core/catalog.js';
import { percent, plural, t } from '../core/i18n.js';
import { h } from '../core/view.js';
import { card, chances, figure, spelled, status } from '../ui/cards.js';
import { warnings } from '../ui/notes.js';

/** @import { Letter } from '../core/catalog.js' */
/** @import { Hint } from './types.js' */

const WORDS_SHOWN = 10;

/**
 * How a key looks.
 *
 * @param {Letter} key
 * @param {string[]} shown The board's letters.
 * @param {string[]} missed
 * @param {Hint | undefined} hint
 * @returns {import('../ui/keys.js').Look}
 */
export function keyLook({ letter, capital }, shown, missed, hint) {
  const isAmong = (/** @type {string[]} */ signs) =>
    signs.some((sign) => capitalOf(sign) === capital);
  if (isAmong(shown)) return { mark: 'hit', label: `${capital}, ${t('in the word')}` };
  if (isAmong(missed)) return { mark: 'miss', label: `${capital}, ${t('missed')}` };
  if (!hint) return {};
  const chance = hint.letters.find((own) => own.letter === letter)?.probability ?? 0;
  const note = percent(chance);
  return {
    shade: chance,
    note,
    label: `${capital}, ${note}`,
    mark: hint.letter === letter ? 'best' : '',
  };
}

/** @param {Hint & { warnings?: string[] }} hint */
export function adviceCard(hint) {
  const { letter, whole_word, total, unknown_probability } = hint;
  const chance = hint.letters.find((own) => own.letter === letter)?.probability ?? 0;
  const words = hint.words.slice(0, WORDS_SHOWN);
  return card(
    t('Advice'),
    status(plural(total, '{n} word fits', '{n} words fit')),
    warnings(hint),
    h(
      'div.figures',
      { 'aria-live': 'polite' },
      letter &&
        figure(
          t('Best letter'),
          capitalOf(letter),
          t('{chance} to hit', { chance: percent(chance) }),
        ),
      whole_word && figure(t('Or name the word'), spelled(whole_word)),
    ),
    words.length > 0 &&
      chances(
        t('Likeliest words'),
        words.map(({ word, probability }) => [spelled(word), probability]),
      ),
    !!unknown_probability &&
      h(
        'p.hint',
        t('Chance that the word is not in this list: {chance}', {
          chance: percent(unknown_probability),
        }),
      ),
  );
}
