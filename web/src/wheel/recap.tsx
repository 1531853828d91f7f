// The end of a drill: how many puzzles were solved, and which were missed.

import { t } from '../core/i18n';
import { Defined } from '../ui/meaning';
import { categoryName } from './categories';
import { USER, playerName } from './story';
import type { View } from './types';

export function drillResult({ recap }: View): string {
  const n = recap.filter(({ solved_by }) => solved_by === USER).length;
  return t('You solved {n} of {total}.', { n, total: recap.length });
}

export function MissedPuzzles({ view: { recap } }: { view: View }) {
  const missed = recap.filter(({ solved_by }) => solved_by !== USER);
  if (!missed.length) return null;
  return (
    <div class="field">
      <p class="strip-title">{t('Missed puzzles')}</p>
      <ol class="missed-puzzles" aria-label={t('Missed puzzles')}>
        {missed.map(({ text, category, solved_by }) => (
          <li>
            <strong>
              <Defined text={text}>{text}</Defined>
            </strong>
            <span class="hint">
              {[categoryName(category), solved_by != null && playerName(solved_by)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
