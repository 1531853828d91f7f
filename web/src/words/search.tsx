// The Words page: search by rack, pattern and regex, and check words, with their hooks.

import { useSignal } from '@preact/signals';
import clsx from 'clsx';
import { useLayoutEffect } from 'preact/hooks';
import { type Answer, useAnswer } from '../core/ask';
import { forLanguage, language, source } from '../core/catalog';
import { showSoon } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { link, state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack, Status, Table, Word } from '../ui/cards';
import {
  type Choices,
  LettersField,
  NumberField,
  SegmentedField,
  SwitchField,
  TextField,
  blame,
} from '../ui/fields';
import { Icon } from '../ui/icons';
import { FoldedKeys } from '../ui/keys';
import { Placeholder, Waiting, Warnings } from '../ui/notes';
import { LanguageOffer } from '../ui/offer';

type Found = Reply<'words/find'>;

const PAGE_LENGTH = 50;
const MAX_SHOWN = 3200;

const EXAMPLES: Record<string, Record<string, string>[]> = {
  en: [{ rack: 'RETINA?' }, { pattern: '*GH_LY' }, { regex: 'q[^u]' }],
  tr: [{ rack: 'KELİME?' }, { pattern: 'BEL__' }, { regex: '^göz.*k$' }],
};

export function WordsPage() {
  const { rack, pattern, regex, min_length, max_length, exact } = state();
  const found = useAnswer(
    'words/find',
    (rack || pattern || regex || min_length || max_length) && {
      ...source(),
      rack,
      pattern,
      regex,
      exact: !!(exact && rack),
      min_length: count(min_length),
      max_length: count(max_length),
      sort: order(),
      top: shownCount(),
    },
  );
  return (
    <Columns formFirst>
      <Stack>
        <SearchForm error={found.error} hasResults={!!found.latest} />
      </Stack>
      <Stack>
        <Results found={found} />
        <Checker />
      </Stack>
    </Columns>
  );
}

function shownCount(): number {
  return Math.min(count(state().top) || PAGE_LENGTH, MAX_SHOWN);
}

function order(): string {
  return state().sort ?? (state().rack ? 'score' : 'alphabet');
}

function SearchForm({ error, hasResults }: { error?: Message; hasResults: boolean }) {
  const first = state().rack ? 'rack' : 'pattern';
  const errors = blame(error, [first, 'rack', 'pattern', 'regex', 'min_length', 'max_length']);
  const { regex, min_length, max_length, exact } = state();
  // With one column, the rarer fields are folded away, so that the results are in view.
  const isUnfolded = useSignal(matchMedia('(width >= 920px)').matches);
  return (
    <div class={clsx('word-search', hasResults && 'answered')}>
      <Card title={t('Find words')}>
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
            hint={t('_ is one letter and * is any run. Its letters use no tiles.')}
            error={errors.pattern}
          />
        </div>
        <div class="folds">
          <FoldedKeys signs={['?', '_', '*']} />
          <details
            class="filters"
            open={isUnfolded.value || !!(regex || min_length || max_length || exact)}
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
              <SwitchField name="exact" label={t('Use the whole rack')} />
            </Stack>
          </details>
        </div>
      </Card>
    </div>
  );
}

function Results({ found: { latest, pending } }: { found: Answer<Found> }) {
  if (!latest) return <Card title={t('Results')}>{pending ? <Waiting /> : <Examples />}</Card>;
  const { words, total } = latest;
  const orders: Choices = [
    ['score', t('Score')],
    ['length', t('Length')],
    ['alphabet', t('A–Z')],
  ];
  return (
    <Card title={t('Results')} aside={<Status>{plural(total, '{n} word', '{n} words')}</Status>}>
      <Warnings of={latest} />
      <SegmentedField
        name="sort"
        label={t('Order')}
        isLabelHidden
        choices={orders}
        value={order()}
      />
      {words.length ? (
        <WordTable words={words} />
      ) : (
        <Placeholder title={t('No word in this list fits.')} />
      )}
      {words.length < Math.min(total, MAX_SHOWN) && (
        <Button onPress={() => update({ top: shownCount() * 2 })}>{t('Show more')}</Button>
      )}
    </Card>
  );
}

function WordTable({ words }: Pick<Found, 'words'>) {
  const checked = useAnswer('words/check', { ...source(), words: words.map(({ word }) => word) });
  const hooks = new Map(checked.latest?.words.map((own) => [own.word, own]));
  const hasPoints = language().letters.some(({ points }) => points);
  return (
    <Table
      label={t('Words and their hooks')}
      rows={words}
      columns={[
        [t('Front hooks'), ({ word }) => hooks.get(word)?.front_hooks.join(' '), 'hooks front'],
        [t('Word'), ({ word }) => <Word>{word}</Word>],
        [t('Back hooks'), ({ word }) => hooks.get(word)?.back_hooks.join(' '), 'hooks'],
        words.some(({ blanks }) => blanks) && [t('Blanks'), ({ blanks }) => <Word>{blanks}</Word>],
        hasPoints && [t('Score'), ({ score }) => score, 'number'],
      ]}
    />
  );
}

function Examples() {
  const searches = forLanguage(EXAMPLES) ?? [{ pattern: '____' }, { pattern: '*' }];
  return (
    <Placeholder title={t('Type a rack or a pattern, or try one of these.')}>
      <div class="buttons">
        {searches.map((fields) => (
          <a class="button code" href={link('words', { ...source(), ...fields })}>
            {Object.values(fields)}
          </a>
        ))}
      </div>
    </Placeholder>
  );
}

function Checker() {
  const words = (state().check ?? '').split(/[\s,]+/).filter(Boolean);
  const { latest, error } = useAnswer('words/check', words.length > 0 && { ...source(), words });
  useLayoutEffect(() => {
    if (latest && document.activeElement?.id === 'check') showSoon('checker');
  }, [latest]);
  return (
    <Card title={t('Check words')}>
      <div class="stack" id="checker">
        <LettersField name="check" label={t('Words to check')} error={error} />
        <ul class="verdicts" aria-live="polite">
          {latest?.words.map(({ word, valid, front_hooks, back_hooks }) => (
            <li class={valid ? 'good' : 'bad'}>
              <Icon name={valid ? 'check' : 'cross'} />
              <span class="hooks">{front_hooks.join(' ')}</span>
              <Word>{word}</Word>
              <span class="hooks">{back_hooks.join(' ')}</span>
              <span class="verdict">{valid ? t('in the list') : t('not in this list')}</span>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
