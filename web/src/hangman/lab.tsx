// The Laboratory page: strategies against a whole word list, in a table and in charts. A run is its
// seed. A change to the form takes the seed away, so results never stand beside other settings.

import { useAnswer } from '../core/ask';
import { languageName, source } from '../core/catalog';
import { newSeed } from '../core/game';
import { toggled } from '../core/hooks';
import { decimal, estimate, percent, plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack, Table } from '../ui/cards';
import { LineChart, type Point } from '../ui/chart';
import { NumberField, blame } from '../ui/fields';
import { Placeholder, Progress, Warnings } from '../ui/notes';
import { strategies } from './strategies';

type Study = Reply<'hangman/simulate'>;
type Result = Study['results'][number];
type Tally = Result['by_length'][number];

const USUAL = 'consistent,pattern,length,overall';
const LIVES = '6';
const HARDEST = 4;

export function HangmanLabPage() {
  const { seed, lives, games, min_length, max_length } = state();
  const work = useAnswer(
    'hangman/simulate',
    seed && {
      ...source(),
      strategies: chosen(),
      lives: count(lives),
      games: count(games),
      min_length: count(min_length),
      max_length: count(max_length),
      seed: count(seed),
      top: HARDEST,
    },
  );
  const results = work.data?.results.filter(({ games }) => games > 0) ?? [];
  return (
    <Columns formFirst>
      <Stack>
        <Form error={work.error} />
      </Stack>
      <div class="stack" id="results">
        <Card title={t('Results')}>
          <Progress work={work} label={t('Playing games')} />
          <Warnings of={work.data} />
          {results.length > 0
            ? work.data && <ResultTable results={results} settings={work.data.settings} />
            : !work.pending && (
                <Placeholder
                  title={t('Pick some strategies and run them against the whole list.')}
                />
              )}
        </Card>
        {results.length > 0 && <Charts results={results} />}
      </div>
    </Columns>
  );
}

function chosen(): string[] {
  return (state().strategies ?? USUAL).split(',').filter(Boolean);
}

function run() {
  update({ seed: newSeed() });
  // On a phone the results are below the form.
  document.getElementById('results')?.scrollIntoView({ block: 'nearest' });
}

function toggle(name: string) {
  const wanted = toggled(chosen(), name);
  const kept = strategies()
    .map(([own]) => own)
    .filter((own) => wanted.includes(own));
  // A lone comma keeps "none" apart from the usual choice.
  update({ strategies: kept.join(',') || ',', seed: undefined });
}

function Form({ error }: { error?: Message }) {
  const errors = blame(error, ['lives', 'games', 'min_length', 'max_length']);
  const number = (name: string, label: string, placeholder?: string) => (
    <NumberField
      name={name}
      label={label}
      placeholder={placeholder}
      error={errors[name]}
      set={(text) => update({ [name]: text, seed: undefined }, name)}
    />
  );
  return (
    <Card title={t('Experiment')}>
      <fieldset class="field">
        <legend>{t('Strategies')}</legend>
        {strategies().map(([name, summary]) => (
          <label class="option">
            <input
              type="checkbox"
              checked={chosen().includes(name)}
              onChange={() => toggle(name)}
            />
            <span>
              <strong>{name}</strong> <span class="hint">{summary}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="fields">
        {number('lives', t('Lives'), LIVES)}
        {number('games', t('Games'), t('Every word'))}
      </div>
      <div class="fields">
        {number('min_length', t('Shortest'))}
        {number('max_length', t('Longest'))}
      </div>
      <Button primary off={!chosen().length} onPress={run}>
        {t('Run')}
      </Button>
    </Card>
  );
}

/** The settings of a run, in words. */
function caption(games: number, settings: Study['settings']): string {
  const parts = [
    state().lexicon ?? languageName(),
    settings.family && t('without offensive words'),
    plural(games, '{n} game', '{n} games'),
    plural(settings.lives ?? 0, '{n} life', '{n} lives'),
    t('words of {shortest} to {longest} letters', {
      shortest: settings.min_length,
      longest: settings.max_length,
    }),
  ];
  return parts.filter(Boolean).join(' · ');
}

function ResultTable({ results, settings }: Pick<Study, 'results' | 'settings'>) {
  const won = ({ wins, games, win_rate_interval }: Result) =>
    estimate(percent(wins / games, 1), !!win_rate_interval);
  const range = ({ win_rate_interval }: Result) =>
    win_rate_interval?.map((end) => percent(end, 1)).join(' – ');
  return (
    <>
      <p class="hint caption">{caption(results[0].games, settings)}</p>
      <Table
        label={t('Results')}
        rows={results}
        columns={[
          [t('Strategy'), ({ strategy }) => strategy, 'strong'],
          [t('Won'), won, 'number strong'],
          results.some(range) && [t('95% interval'), range, 'number'],

          [t('Misses a game'), ({ misses, games }) => decimal(misses / games, 2), 'number'],
          [t('Hardest words'), ({ hardest }) => hardest.map(({ word }) => word).join(', '), 'hint'],
        ]}
      />
    </>
  );
}

function Charts({ results }: { results: Result[] }) {
  const byLength = (measure: (tally: Tally) => number) =>
    results.map(({ strategy, by_length }) => ({
      name: strategy,
      points: by_length.map((row): Point => [row.length, measure(row)]),
    }));
  const misses = byLength(({ misses, games }) => misses / games);
  const most = Math.max(...misses.flatMap(({ points }) => points.map(([, y]) => y)), 1);
  const xLabel = t('Letters in the word');
  const [winsTitle, missesTitle] = [t('Games won, by length'), t('Misses a game, by length')];
  return (
    <>
      <Card title={winsTitle}>
        <LineChart
          title={winsTitle}
          series={byLength(({ wins, games }) => wins / games)}
          xLabel={xLabel}
        />
      </Card>
      <Card title={missesTitle}>
        <LineChart
          title={missesTitle}
          series={misses}
          xLabel={xLabel}
          top={Math.ceil(most / 4) * 4}
          format={decimal}
        />
      </Card>
    </>
  );
}
