// What the Laboratory shows of a study: its findings, and then its table and its charts.

import { languageName } from '../core/catalog';
import { useDraft } from '../core/hooks';
import { decimal, estimate, percent, plural, t } from '../core/i18n';
import { state } from '../core/route';
import { Card, type Column, type Parent, Table } from '../ui/cards';
import { LineChart, type Point } from '../ui/chart';
import { Warnings } from '../ui/notes';
import { type Result, type Study, gamesOf, labelOf, pointsOf, wordingOf } from './findings';

type Tally = Result['by_length'][number];

/** The children stand below the findings. */
export function Results({ study, children }: Parent & { study: Study }) {
  const results = study.results.filter(({ games }) => games > 0);
  const misses = ({ misses, games }: Tally) => misses / games;
  const most = Math.max(...results.flatMap(({ by_length }) => by_length.map(misses)), 1);
  if (!results.length) return <Warnings of={study} />;
  return (
    <>
      <Card title={t('Findings')}>
        <Warnings of={study} />
        <ul class="findings" aria-label={t('Findings')}>
          {study.findings.map(wordingOf).map(([answer, figures]) => (
            <li>
              <strong>{answer}</strong> {figures}
            </li>
          ))}
        </ul>
        <p class="hint caption">{caption(results, study.settings)}</p>
        {children}
      </Card>
      <Card title={t('Results')}>
        <ResultTable results={results} comparisons={study.comparisons} />
      </Card>
      <LengthChart
        title={t('Games won, by length')}
        results={results}
        measure={({ wins, games }) => wins / games}
        format={percent}
      />
      <LengthChart
        title={t('Misses a game, by length')}
        results={results}
        measure={misses}
        format={decimal}
        top={Math.ceil(most / 4) * 4}
      />
    </>
  );
}

/** The strategies of a stopped study have played different numbers of games. */
function span(counts: number[], last: (most: number) => string): string {
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  return `${fewest < most ? `${decimal(fewest)}–` : ''}${last(most)}`;
}

/** The settings of a run, in words. */
function caption(results: Result[], settings: Study['settings']): string {
  const parts = [
    state().lexicon ?? languageName(),
    settings.family && t('without offensive words'),
    span(
      results.map(({ games }) => games),
      gamesOf,
    ),
    plural(settings.lives ?? 0, '{n} life', '{n} lives'),
    t('words of {shortest} to {longest} letters', {
      shortest: settings.min_length,
      longest: settings.max_length,
    }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A strategy's name, which may break after its colon. */
function Name({ of }: { of: Result }) {
  return labelOf(of)
    .split(/(?<=:)/)
    .map((part) => [part, <wbr />]);
}

function ResultTable({ results, comparisons }: Pick<Study, 'results' | 'comparisons'>) {
  const won = ({ wins, games, win_rate_interval }: Result) =>
    estimate(percent(wins / games, 1), !!win_rate_interval);
  const range = ({ win_rate_interval }: Result) =>
    win_rate_interval?.map((end) => percent(end, 1)).join(' – ');
  const gain = (result: Result) => {
    const own = comparisons.find(({ strategy }) => strategy === labelOf(result));
    return own && estimate(pointsOf(own), !!own.win_rate_gain_interval);
  };
  const baseline = comparisons.at(0)?.baseline;
  return (
    <Table
      label={t('Results')}
      rows={results}
      columns={[
        [t('Strategy'), (result) => <Name of={result} />, 'strong'],
        [t('Won'), won, 'number strong'],
        !!baseline && [t('Points against {baseline}', { baseline }), gain, 'number'],
        [t('Misses a game'), ({ misses, games }) => decimal(misses / games, 2), 'number'],
        results.some(range) && [t('95% interval'), range, 'number'],
        [t('Games'), ({ games }) => decimal(games), 'number'],
        [
          t('Hardest words'),
          ({ hardest }) => hardest.map(({ word }) => word).join(', '),
          'hint hardest',
        ],
      ]}
    />
  );
}

interface ChartProps {
  title: string;
  results: Result[];
  measure: (tally: Tally) => number;
  format: (value: number, digits?: number) => string;
  top?: number;
}

function LengthChart({ title, results, measure, format, top }: ChartProps) {
  const tallies = results.flatMap(({ by_length }) => by_length);
  const lengths = [...new Set(tallies.map(({ length }) => length))].sort((a, b) => a - b);
  const commonest = tallies.reduce((most, own) => (own.games > most.games ? own : most));
  const chosen = useDraft(results[0], commonest.length);
  const tallyOf = ({ by_length }: Result, at: number) =>
    by_length.find(({ length }) => length === at);
  const valueOf = (result: Result, length: number) => {
    const tally = tallyOf(result, length);
    return tally ? format(measure(tally), 1) : '–';
  };
  const sizes = (length: number) => results.map((own) => tallyOf(own, length)?.games ?? 0);
  const xLabel = t('Letters in the word');
  return (
    <Card title={title}>
      <LineChart
        title={title}
        series={results.map((result) => ({
          name: labelOf(result),
          points: result.by_length.map((row): Point => [row.length, measure(row)]),
          value: valueOf(result, chosen.value),
        }))}
        xLabel={xLabel}
        top={top}
        format={format}
        cursor={chosen.value}
        onPick={(length) => (chosen.value = length)}
        note={t('Length {n}: {games} for each strategy', {
          n: chosen.value,
          games: span(sizes(chosen.value), gamesOf),
        })}
      />
      <details>
        <summary>{t('Every length’s values')}</summary>
        <Table
          label={title}
          rows={lengths}
          columns={[
            [t('Letters'), (length) => length, 'number strong'],
            [t('Games'), (length) => span(sizes(length), decimal), 'number'],
            ...results.map((own): Column<number> => [
              labelOf(own),
              (length) => valueOf(own, length),
              'number',
            ]),
          ]}
        />
      </details>
    </Card>
  );
}
