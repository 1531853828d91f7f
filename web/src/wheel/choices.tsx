// The advisor's choices: spin, buy or solve.

import { money, percent, t } from '../core/i18n';
import { Status, Table } from '../ui/cards';
import type { Choice } from './types';

export function choiceName(choice: Choice): string {
  const values = { letter: choice.letter ?? '', text: choice.text ?? '' };
  const names = {
    spin: t('Spin, then call {letter}', values),
    call: t('Call {letter}', values),
    buy: t('Buy {letter}', values),
    wild: t('Wild Card for {letter}', values),
    solve: t('Solve: {text}', values),
    pass: t('Wait'),
  };
  return names[choice.action];
}

/** Why the first choice is first. */
function why({ reason, ...choice }: Choice): string | undefined {
  if (!reason) return undefined;
  const values = {
    letter: choice.letter ?? '',
    there: percent(choice.probability ?? 0),
    expected: money(choice.expected_money),
    wins: percent(choice.win_probability ?? 0, 1),
    other: percent(reason.win_probability_for_money ?? 0, 1),
    sure: percent(reason.confidence),
    amount: money(reason.amount),
    risk: percent(reason.spin_risk),
    comeback: percent(reason.comeback),
  };
  const sentences = {
    standings: t(
      'With these standings it wins the game {wins} of the time, and playing for the most money {other}.',
      values,
    ),
    doubt: t(
      'The best answer is {sure} likely, and {letter} is {there} likely to be there.',
      values,
    ),
    more_to_earn: t(
      'Playing on is worth {expected} and solving now at most {amount}, though a spin loses the turn {risk} of the time.',
      values,
    ),
    safer_than_spin: t(
      '{letter} is {there} likely to be there, while a spin loses the turn {risk} of the time.',
      values,
    ),
    pays: t('{letter} is {there} likely to be there, and would earn about {amount}.', values),
    too_much_to_lose: t(
      'The answer is {sure} likely and would bank {amount}, while a spin loses the turn {risk} of the time; you would then be {comeback} likely to win the round.',
      values,
    ),
    likely_enough: t('The answer is {sure} likely, and would bank {amount}.', values),
    too_unlikely: t(
      'The best answer is {sure} likely, and more letters will make it surer.',
      values,
    ),
  };
  return sentences[reason.kind];
}

export function ChoiceTable({ choices = [] }: { choices?: Choice[] }) {
  if (!choices.length) return null;
  const hasChances = choices.some((choice) => choice.win_probability != null);
  return (
    <>
      <div class="callout">
        <Status>{choiceName(choices[0])}</Status>
        <p class="hint reason">{why(choices[0])}</p>
      </div>
      <Table
        label={t('Choices')}
        rows={choices}
        columns={[
          [t('Choice'), choiceName],
          [t('Expect'), (choice) => money(choice.expected_money), 'number'],
          hasChances && [t('Win'), (choice) => percent(choice.win_probability ?? 0), 'number'],
        ]}
      />
      <p class="hint">{t('These figures are estimates.')}</p>
    </>
  );
}
