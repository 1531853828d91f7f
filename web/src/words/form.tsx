// The fields of a search, which the Search and Quiz pages share.

import { useSignal } from '@preact/signals';
import clsx from 'clsx';
import { t } from '../core/i18n';
import { count } from '../core/numbers';
import { state } from '../core/route';
import type { Message } from '../engine/engine';
import { Card, type Parent, Stack } from '../ui/cards';
import { LettersField, NumberField, SwitchField, TextField, blame } from '../ui/fields';
import { FoldedKeys } from '../ui/keys';
import { LanguageOffer } from '../ui/offer';

const FILTERS = ['regex', 'min_length', 'max_length', 'min_rank', 'max_rank'];

/** The page's search as a request's fields, if it has one. */
export function searchFields() {
  const { rack, pattern, regex, exact, min_length, max_length, min_rank, max_rank } = state();
  if (!rack && !pattern && !FILTERS.some((name) => state()[name])) return undefined;
  return {
    rack,
    pattern,
    regex,
    exact: (!!exact && !!rack) || undefined,
    min_length: count(min_length),
    max_length: count(max_length),
    min_rank: count(min_rank),
    max_rank: count(max_rank),
  };
}

interface Props extends Parent {
  title: string;
  error?: Message;
  hasResults: boolean;
}

/** The children stand above the fields. */
export function SearchForm({ title, error, hasResults, children }: Props) {
  const first = state().rack ? 'rack' : 'pattern';
  const errors = blame(error, [first, 'rack', 'pattern', ...FILTERS]);
  // With one column, the rarer fields are folded away, so that the results are in view.
  const isUnfolded = useSignal(matchMedia('(width >= 920px)').matches);
  return (
    <div class={clsx('word-search', hasResults && 'answered')}>
      <Card title={title}>
        {children}
        <div class="fields">
          <LettersField
            name="rack"
            label={t('Rack')}
            hint={t('Your tiles, with ? for a blank.')}
            error={errors.rack}
          />
          <LettersField
            name="pattern"
            label={t('Pattern')}
            hint={t('_ is one letter, * any run and [AO] one of a set. Its letters use no tiles.')}
            error={errors.pattern}
          />
        </div>
        <div class="folds">
          <FoldedKeys signs={['?', '_', '*', '[', ']']} />
          <details
            class="filters"
            open={isUnfolded.value || [...FILTERS, 'exact'].some((name) => state()[name])}
            onToggle={({ currentTarget }) => (isUnfolded.value = currentTarget.open)}
          >
            <summary>{t('More filters')}</summary>
            <Stack>
              <TextField
                name="regex"
                label={t('Regular expression')}
                class="code"
                error={errors.regex}
                remedy={
                  errors.regex?.key === 'not_in_alphabet' && (
                    <LanguageOffer text={String(errors.regex.values?.found)} />
                  )
                }
              />
              <div class="fields">
                <NumberField name="min_length" label={t('Shortest')} error={errors.min_length} />
                <NumberField name="max_length" label={t('Longest')} error={errors.max_length} />
              </div>
              <div class="fields">
                <NumberField name="min_rank" label={t('From rank')} error={errors.min_rank} />
                <NumberField name="max_rank" label={t('To rank')} error={errors.max_rank} />
              </div>
              <p class="hint">
                {t('Rank 1 is the word of its length that is likeliest to be drawn.')}
              </p>
              <SwitchField name="exact" label={t('Use the whole rack')} />
            </Stack>
          </details>
        </div>
      </Card>
    </div>
  );
}
