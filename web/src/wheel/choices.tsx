// The advisor's choices: spin, buy or solve.

import { type Text, money, percent, t } from '../core/i18n';
import { Status, Table } from '../ui/cards';
import type { Choice } from './types';

const REASONS: Record<NonNullable<Choice['reason']>['kind'], Text> = {
  standings:
    'With these standings it wins the game {wins} of the time, and playing for the most money {other}.',
  doubt: 'The best answer is {sure} likely, and {letter} is {there} likely to be there.',
  more_to_earn:
    'Playing on is worth {expected} and solving now at most {amount}, though a spin loses the turn {risk} of the time.',
  safer_than_spin:
    '{letter} is {there} likely to be there, while a spin loses the turn {risk} of the time.',
  pays: '{letter} is {there} likely to be there, and would earn about {amount}.',
  too_much_to_lose:
    'The answer is {sure} likely and banks {amount}, while a spin loses the turn {risk} of the time; you would then be {comeback} likely to win the round.',
  likely_enough: 'The answer is {sure} likely, and banks {amount}.',
  too_unlikely: 'The best answer is {sure} likely, and more letters will make it surer.',
};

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
  return t(REASONS[reason.kind], values);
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
