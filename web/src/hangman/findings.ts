// A study's findings in the interface's language. The engine has decided what each one says.

import { percent, plural, signed, t } from '../core/i18n';
import type { Reply } from '../engine/engine';

export type Study = Reply<'hangman/simulate'>;
export type Result = Study['results'][number];
type Finding = Study['findings'][number];
type Comparison = Study['comparisons'][number];

/** A result's strategy, as a request and a finding name it. */
export function labelOf({ strategy, count_by }: Result): string {
  return count_by === 'words' ? strategy : `${strategy}:${count_by}`;
}

export function gamesOf(games: number): string {
  return plural(games, '{n} game', '{n} games');
}

export function pointsOf({ win_rate_gain }: Comparison): string {
  return signed(100 * win_rate_gain, 1);
}

/** The answer in short, and then its figures. */
export function wordingOf(finding: Finding): [answer: string, figures: string] {
  const { question, comparison } = finding;
  if (question === 'hard_words') return hardWords(finding);
  if (question === 'winner' || !comparison) return winner(finding);
  const { strategy, baseline, games, wins, baseline_wins, effect } = comparison;
  const subject = {
    counting: t('The way of counting'),
    length: t('Knowing the length'),
    pattern: t('Using the pattern of shown letters'),
    misses: t('Ruling out the missed letters'),
    copies: t('Knowing that a hit shows every copy'),
  }[question];
  const matters = question === 'counting' && t('{subject} matters.', { subject });
  const answer = {
    better: matters || t('{subject} helps.', { subject }),
    worse: matters || t('{subject} does harm.', { subject }),
    slight: t('{subject} hardly matters.', { subject }),
    equal: t('{subject} makes no difference.', { subject }),
    unclear: t('{subject} makes no clear difference in {games}.', {
      subject,
      games: gamesOf(games),
    }),
  }[effect];
  const figures = t('{strategy} wins {rate}, against {other} for {baseline} ({gain} points).', {
    strategy,
    baseline,
    rate: percent(wins / games, 1),
    other: percent(baseline_wins / games, 1),
    gain: pointsOf(comparison),
  });
  return [answer, figures];
}

function winner({ strategy, games, wins, comparison }: Finding): [string, string] {
  const own = { strategy, rate: percent(wins / games, 1), games: gamesOf(games) };
  if (!comparison) return [t('{strategy} wins {rate} of {games}.', own), ''];
  const { baseline, baseline_wins, effect } = comparison;
  const next = { baseline, rate: percent(baseline_wins / comparison.games, 1) };
  const doubt = t('Its lead over {baseline}, with {rate}, may be chance.', next);
  const lead = {
    better: t('The best other strategy is {baseline}, with {rate}.', next),
    slight: t('Close to it is {baseline}, with {rate}.', next),
    equal: t('It ties with {baseline}.', next),
    worse: doubt,
    unclear: doubt,
  }[effect];
  return [t('{strategy} wins most: {rate} of {games}.', own), lead];
}

function hardWords({ strategy, hardest = [], hardest_length: row }: Finding): [string, string] {
  const words = hardest.map(({ word, misses }) => `${word} (${misses})`).join(', ');
  const length =
    row &&
    t('It does worst on words of length {n}, winning {rate} of {games}.', {
      n: row.length,
      rate: percent(row.wins / row.games, 1),
      games: gamesOf(row.games),
    });
  return [
    t('The hardest words for {strategy}, with their misses:', { strategy }),
    `${words}. ${length ?? ''}`,
  ];
}
