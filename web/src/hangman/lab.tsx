// The Laboratory page: strategies against a whole word list. A run is its seed. A change to the form
// takes the seed away, so results never stand beside other settings.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Answer, useAnswer } from '../core/ask';
import { source } from '../core/catalog';
import { newSeed } from '../core/game';
import { toggled } from '../core/hooks';
import { t } from '../core/i18n';
import { count } from '../core/numbers';
import { state, update } from '../core/route';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack } from '../ui/cards';
import { NumberField, SelectField, choicesOf } from '../ui/fields';
import { Placeholder, Problem, Progress } from '../ui/notes';
import { Downloads, withFiles } from './downloads';
import type { Study } from './findings';
import { Results } from './results';
import { studied } from './strategies';

/** The fewest strategies that answer the questions about counting, the length and the pattern. */
const USUAL = 'consistent,consistent:occurrences,pattern,length,overall';
const LIVES = '6';
const HARDEST = 4;
const FIELDS = ['lives', 'games', 'min_length', 'max_length', 'baseline'];

export function HangmanLabPage() {
  const { seed, baseline, lives, games, min_length, max_length } = state();
  const request = {
    ...source(),
    strategies: chosen(),
    baseline,
    lives: count(lives),
    games: count(games),
    min_length: count(min_length),
    max_length: count(max_length),
    seed: count(seed),
    top: HARDEST,
  };
  const work = useAnswer('hangman/simulate', seed && withFiles(request));
  const study = work.data;
  const results = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone the results are below the form.
    const top = results.current?.getBoundingClientRect().top ?? 0;
    if (study && top > innerHeight / 2) results.current?.scrollIntoView();
  }, [study]);
  return (
    <Columns formFirst>
      <Stack>
        <Form work={work} />
      </Stack>
      <div class="stack study" ref={results}>
        {study ? (
          <Results study={study}>
            <Downloads study={study} request={request} />
          </Results>
        ) : (
          <Card title={t('Findings')}>
            <Placeholder title={t('Pick some strategies and run them against the whole list.')} />
          </Card>
        )}
      </div>
    </Columns>
  );
}

function chosen(): string[] {
  return (state().strategies ?? USUAL).split(',').filter(Boolean);
}

function toggle(name: string) {
  const wanted = toggled(chosen(), name);
  const kept = studied()
    .map(([own]) => own)
    .filter((own) => wanted.includes(own));
  const baseline = kept.find((own) => own === state().baseline);
  // A lone comma keeps "none" apart from the usual choice.
  update({ strategies: kept.join(',') || ',', baseline, seed: undefined });
}

function Form({ work }: { work: Answer<Study> }) {
  const { error } = work;
  const field = (name: string, label: string) => ({
    name,
    label,
    error: error?.field === name ? error : undefined,
    set: (text: string) => update({ [name]: text, seed: undefined }, name),
  });
  return (
    <Card title={t('Experiment')}>
      <fieldset class="field">
        <legend>{t('Strategies')}</legend>
        <div class="options">
          {studied().map(([name, summary]) => (
            <label title={summary}>
              <input
                type="checkbox"
                checked={chosen().includes(name)}
                onChange={() => toggle(name)}
              />
              {name}
            </label>
          ))}
        </div>
        <details>
          <summary>{t('What each one does')}</summary>
          {studied().map(([name, summary]) => (
            <p class="hint">
              <strong>{name}</strong> {summary}
            </p>
          ))}
        </details>
      </fieldset>
      <div class="fields">
        <NumberField {...field('lives', t('Lives'))} placeholder={LIVES} />
        <NumberField {...field('min_length', t('Shortest'))} />
        <NumberField {...field('max_length', t('Longest'))} />
      </div>
      <div class="fields">
        <NumberField {...field('games', t('Games'))} placeholder={t('Every word')} />
        <SelectField
          {...field('baseline', t('Compare with'))}
          choices={[['', t('Automatic')], ...choicesOf(chosen())]}
        />
      </div>
      {!FIELDS.includes(error?.field ?? '') && <Problem error={error} />}
      <Progress work={work} label={t('Playing games')} />
      <Button
        primary
        off={work.pending || !chosen().length}
        onPress={() => update({ seed: newSeed() })}
      >
        {t('Run')}
      </Button>
    </Card>
  );
}
