// The choices before a game or a drill.

import { useAnswer } from '../core/ask';
import { storedNames } from '../core/catalog';
import { newSeed } from '../core/game';
import { focusSoon } from '../core/hooks';
import { locale, t } from '../core/i18n';
import { state, update } from '../core/route';
import type { Message } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack } from '../ui/cards';
import { type Choices, SegmentedField, SelectField, StoredField, choicesOf } from '../ui/fields';
import { PuzzleBoard } from './board';

/** The name of the default rules. */
export const SHOW = 'show';

export function ShowSetup() {
  return (
    <Setup
      title={t('Play against two computers')}
      motto={t('READY TO SPIN?')}
      modes={[
        ['show', t('The whole show')],
        ['rounds', t('Rounds only')],
      ]}
      length={{
        label: t('Rounds'),
        choices: [['', t('As the rules say')], ...choicesOf([1, 2, 3, 4])],
        usual: '',
      }}
    />
  );
}

export function DrillSetup() {
  return (
    <Setup
      title={t('Drills')}
      motto={t('SHARPEN YOUR SOLVING SKILLS')}
      modes={[
        ['tossup', t('Toss-ups')],
        ['bonus', t('Bonus rounds')],
      ]}
      length={{ label: t('Puzzles'), choices: choicesOf([1, 5, 10, 20]), usual: '5' }}
    />
  );
}

export function RulesField({ error }: { error?: Message }) {
  const titles = new Map([
    [SHOW, t('The show’s')],
    ['show-2015', t('The show’s in 2015')],
  ]);
  const names = new Set([...titles.keys(), ...storedNames('wheel', 'rules')]);
  return (
    <SelectField
      name="rules"
      label={t('Rule set')}
      choices={[...names].map((name) => [name, titles.get(name) ?? name])}
      error={error}
    />
  );
}

interface Props {
  title: string;
  motto: string;
  modes: Choices;
  /** The number of rounds or puzzles. */
  length: { label: string; choices: Choices; usual: string };
}

function Setup({ title, motto, modes, length }: Props) {
  const { mode = modes[0][0], rounds = length.usual, opponent = 'casual' } = state();
  const { latest } = useAnswer('wheel/layout', {
    language: locale.value,
    board: motto,
    solved: true,
  });
  const start = () => {
    update({ mode, rounds, opponent, seed: newSeed(), seen: undefined });
    focusSoon('page');
    scrollTo(0, 0);
  };
  const opponents: Choices = [
    ['novice', t('Novice: slow to see the answer')],
    ['casual', t('Casual: calls common letters')],
    ['standard', t('Expert: uses the solver')],
    ['advisor', t('Champion: plays to win')],
  ];
  return (
    <div class="setup">
      <Columns>
        <Stack>
          <PuzzleBoard rows={latest?.rows} />
        </Stack>
        <Stack>
          <Card title={title}>
            <SegmentedField name="mode" label={t('What to play')} choices={modes} value={mode} />
            {mode !== 'bonus' && (
              <SelectField
                name="opponent"
                label={t('Opponents')}
                choices={opponents}
                value={opponent}
              />
            )}
            <SelectField
              name="rounds"
              label={length.label}
              choices={length.choices}
              value={rounds}
            />
            <StoredField
              name="puzzles"
              label={t('Puzzles from')}
              stored={storedNames('wheel', 'archive')}
              none={t('The built-in ones')}
            />
            <RulesField />
            <Button primary onPress={start}>
              {t('Start game')}
            </Button>
          </Card>
        </Stack>
      </Columns>
    </div>
  );
}
