// The strategies that the pages offer.

import { t } from '../core/i18n';

/** Each one's name in requests, and what it does. */
export function strategies(): [name: string, summary: string][] {
  return [
    ['best', t('Weighs how common each word is, and allows for unknown words')],
    ['lookahead', t('Plays on from each letter, and counts the words lost')],
    ['entropy', t('Splits the words that fit most evenly')],
    ['consistent', t('The commonest letter of the words that fit')],
    ['exclusion', t('Matches the shown letters and avoids the missed ones')],
    ['pattern', t('Matches the shown letters and ignores the misses')],
    ['presence', t('Knows which letters hit, but not where')],
    ['spelling', t('Goes by a model of spelling, with no word list')],
    ['length', t('One fixed order for each length')],
    ['overall', t('One fixed order for all words')],
  ];
}

/** Those of the Laboratory, which also tries another way of counting. */
export function studied(): [name: string, summary: string][] {
  const recounted = t('The same, but counts every copy of a letter, and not each word once');
  return strategies().flatMap(([name, summary]): [string, string][] =>
    name === 'consistent'
      ? [
          [name, summary],
          [`${name}:occurrences`, recounted],
        ]
      : [[name, summary]],
  );
}

/** Whether a strategy takes more than a few seconds over a whole list. */
export function isSlow(name: string): boolean {
  return ['best', 'lookahead', 'optimal', 'spelling'].includes(name);
}
