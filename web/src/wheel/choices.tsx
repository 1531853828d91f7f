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

export function ChoiceTable({ choices = [] }: { choices?: Choice[] }) {
  if (!choices.length) return null;
  const hasChances = choices.some((choice) => choice.win_probability != null);
  return (
    <>
      <div class="callout">
        <Status>{choiceName(choices[0])}</Status>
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
