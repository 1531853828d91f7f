// The Search page: find words by rack, pattern, regex and rank, and check words, with their hooks.

import { useLayoutEffect } from 'preact/hooks';
import { type Answer, useAnswer } from '../core/ask';
import { forLanguage, language, source } from '../core/catalog';
import { showSoon } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { link, state, update } from '../core/route';
import type { Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack, Status, Table, Word } from '../ui/cards';
import { type Choices, LettersField, SegmentedField } from '../ui/fields';
import { Icon } from '../ui/icons';
import { DefinedWord } from '../ui/meaning';
import { Placeholder, Waiting, Warnings } from '../ui/notes';
import { SearchForm, searchFields } from './form';

type Found = Reply<'words/find'>;

const PAGE_LENGTH = 50;
const MAX_SHOWN = 3200;

const EXAMPLES: Record<string, Record<string, string>[]> = {
  en: [{ rack: 'RETINA?' }, { pattern: '*GH_LY' }, { regex: 'q[^u]' }],
  tr: [{ rack: 'KELİME?' }, { pattern: 'BEL__' }, { regex: '^göz.*k$' }],
};

export function WordsPage() {
  const search = searchFields();
  const found = useAnswer(
    'words/find',
    search && { ...source(), ...search, sort: order(), top: shownCount(), hooks: true },
  );
  return (
    <Columns formFirst>
      <Stack>
        <SearchForm title={t('Find words')} error={found.error} hasResults={!!found.latest} />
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
  const { sort, rack, min_rank, max_rank } = state();
  return sort ?? (min_rank || max_rank ? 'probability' : rack ? 'score' : 'alphabet');
}

function Results({ found: { latest, pending } }: { found: Answer<Found> }) {
  if (!latest) return <Card title={t('Results')}>{pending ? <Waiting /> : <Examples />}</Card>;
  const { words, total } = latest;
  const orders: Choices = [
    ['score', t('Score')],
    ['length', t('Length')],
    ['alphabet', t('A–Z')],
  ];
  if (hasTiles()) orders.push(['probability', t('Likeliest')]);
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
      {total > 0 && (
        <div class="buttons fill">
          {words.length < Math.min(total, MAX_SHOWN) && (
            <Button onPress={() => update({ top: shownCount() * 2 })}>{t('Show more')}</Button>
          )}
          <a class="button" href={link('words/quiz', { ...source(), ...searchFields() })}>
            {t('Quiz me on these')}
          </a>
        </div>
      )}
    </Card>
  );
}

function hasTiles(): boolean {
  return language().letters.some(({ points }) => points);
}

function WordTable({ words }: Pick<Found, 'words'>) {
  const isRanked = words.some(({ rank }) => rank);
  return (
    <Table
      label={t('Words and their hooks')}
      rows={words}
      columns={[
        isRanked && [t('Rank'), ({ rank }) => rank, 'number'],
        [t('Front hooks'), ({ front_hooks }) => front_hooks?.join(' '), 'hooks front'],
        [
          t('Word'),
          ({ word, alphagram }) => (
            <>
              <DefinedWord word={word} />
              {alphagram && <small class="alphagram">{alphagram}</small>}
            </>
          ),
        ],
        [t('Back hooks'), ({ back_hooks }) => back_hooks?.join(' '), 'hooks'],
        words.some(({ blanks }) => blanks) && [t('Blanks'), ({ blanks }) => <Word>{blanks}</Word>],
        hasTiles() && !isRanked && [t('Score'), ({ score }) => score, 'number'],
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
              <DefinedWord word={word} />
              <span class="hooks">{back_hooks.join(' ')}</span>
              <span class="verdict">{valid ? t('in the list') : t('not in this list')}</span>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
