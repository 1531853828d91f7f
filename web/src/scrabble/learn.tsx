// The Learn page: what costs most over several games, the words to study, and the mistakes as puzzles.

import { useSignal } from '@preact/signals';
import { asMessage, ask } from '../core/ask';
import { source } from '../core/catalog';
import { base64Of } from '../core/files';
import { decimal, estimate, percent, plural, t, worded } from '../core/i18n';
import { count } from '../core/numbers';
import { link, state, update } from '../core/route';
import { Button, FileChooser, IconButton } from '../ui/buttons';
import { Card, Stack, Table } from '../ui/cards';
import { confirmThen } from '../ui/dialog';
import { type Choices, SelectField, SwitchField } from '../ui/fields';
import { DefinedWord } from '../ui/meaning';
import { Placeholder, Progress, Warning } from '../ui/notes';
import {
  type Lesson,
  type Topic,
  addGame,
  games,
  isKept,
  lessonsOf,
  removeGames,
  useLessonWork,
  worstFirst,
} from './lessons';
import { Puzzle } from './puzzle';
import { sizeRefusal } from './saved';
import { readWithItsSettings } from './settings';
import { playerName } from './verdict';

/** Stands for no choice of player, since an empty field leaves the choice to the page. */
const EVERYONE = '*';

function topicName(topic: Topic): string {
  return {
    missed_bingo: t('Missed bingos'),
    score: t('Missed points'),
    leave: t('Leaves'),
    defence: t('Defence'),
    setup: t('Setups'),
    endgame: t('Endgames'),
    phony: t('Phonies'),
    other: t('Other mistakes'),
  }[topic];
}

/** The players, and the one to show: the user's choice, or else the one who is in the most games. */
function players() {
  const all = games.value.flatMap(({ names }) => names);
  const played = (name?: string) => all.filter((own) => own === name).length;
  const names = [...new Set(all)].sort((a, b) => played(b) - played(a));
  const usual = played(names[0]) > played(names[1]) ? names[0] : names.find((own) => own === 'you');
  const { player } = state();
  return { names, chosen: player === EVERYONE ? undefined : played(player) ? player : usual };
}

export function ScrabbleLearnPage() {
  const { names, chosen } = players();
  const lessons = lessonsOf(chosen, !!state().only_large);
  const { topic, puzzle } = state();
  const puzzles = lessons.filter((own) => !topic || own.topic === topic);
  const number = Math.min(count(puzzle) || 0, puzzles.length);
  // No game is analysed meanwhile, so the puzzles keep their order.
  if (number) return <Puzzle lesson={puzzles[number - 1]} number={number} total={puzzles.length} />;
  const leftOut = games.value
    .flatMap((game) => game.leftOut ?? [])
    .filter((name) => !chosen || name === chosen).length;
  const choices: Choices = names.map((name) => [name, playerName(name)]);
  return (
    <div class="narrow">
      <Stack>
        <Card title={t('Learn from your games')}>
          <Intake />
          {games.value.some((game) => game.lessons) && (
            <>
              <SelectField
                name="player"
                label={t('Whose mistakes')}
                choices={[[EVERYONE, t('Everyone’s')], ...choices]}
                value={chosen ?? EVERYONE}
              />
              <SwitchField name="only_large" label={t('Only large mistakes')} />
              {lessons.length > 0 && <Costs lessons={lessons} />}
              {!lessons.length && !leftOut && <p>{t('No mistake was found.')}</p>}
              {leftOut > 0 && (
                <p class="hint">
                  {t('Mistakes left out, as only a part of the rack is known: {n}', { n: leftOut })}
                </p>
              )}
            </>
          )}
        </Card>
        <MissedWords lessons={lessons} />
        {games.value.length > 0 && <GameList />}
      </Stack>
    </div>
  );
}

/** Gives the reason if it refuses the file. */
async function addFile(file: File): Promise<string | undefined> {
  const refusal = sizeRefusal(file);
  if (refusal) return refusal;
  const file_base64 = await base64Of(file);
  const { reply, changes } = await readWithItsSettings((fields) =>
    ask('scrabble/replay', { ...fields, file_base64 }),
  );
  if (!reply.turns.length) return t('This record has no moves.');
  addGame({ name: file.name, text: reply.text, from: changes, names: reply.names });
}

function Intake() {
  const { work, resume } = useLessonWork();
  const refusals = useSignal<string[]>([]);
  const add = async (files: File[]) => {
    refusals.value = [];
    for (const file of files) {
      const cause = await addFile(file).catch((error) => worded(asMessage(error)));
      if (cause)
        refusals.value = [
          ...refusals.value,
          t('Skipped {name}: {cause}', { name: file.name, cause }),
        ];
    }
  };
  const chooser = <FileChooser id="games" label={t('Add GCG files')} multiple onChoose={add} />;
  return (
    <>
      {games.value.length ? (
        <div class="buttons tight fill">
          {chooser}
          {resume && <Button onPress={resume}>{t('Resume the analysis')}</Button>}
        </div>
      ) : (
        <Placeholder
          title={t('Add your games to see what costs you most, and to try your mistakes again.')}
        >
          {chooser}
        </Placeholder>
      )}
      <Progress work={work} label={t('Analysing')} />
      {refusals.value.map((text) => (
        <Warning message={text} />
      ))}
      {!isKept.value && <Warning message={t('This browser cannot keep all of these games.')} />}
    </>
  );
}

function Costs({ lessons }: { lessons: Lesson[] }) {
  const costs = [...new Set(lessons.map(({ topic }) => topic))].map((topic) => {
    const own = lessons.filter((lesson) => lesson.topic === topic);
    const sum = (figure: (lesson: Lesson) => number) => own.reduce((n, one) => n + figure(one), 0);
    return {
      topic,
      mistakes: own.length,
      win_probability_lost: sum((one) => one.win_probability_lost),
      equity_lost: sum((one) => one.equity_lost),
      estimated: own.some((one) => one.estimated),
    };
  });
  const start = (topic?: Topic) => update({ topic, puzzle: 1 });
  return (
    <>
      <Button primary onPress={() => start()}>
        {plural(lessons.length, 'Try {n} mistake again', 'Try {n} mistakes again')}
      </Button>
      <Table
        label={t('What costs most')}
        rows={costs.sort(worstFirst)}
        onChoose={({ topic }) => start(topic)}
        columns={[
          [
            t('What costs most'),
            ({ topic }) => (
              <button type="button" class="row-button">
                {topicName(topic)}
              </button>
            ),
          ],
          [t('Mistakes'), ({ mistakes }) => mistakes, 'number'],
          [t('Equity lost'), ({ equity_lost }) => decimal(equity_lost), 'number'],
          [
            t('Chance lost'),
            (own) => estimate(percent(own.win_probability_lost), own.estimated),
            'number strong',
          ],
        ]}
      />
      <p class="hint">
        {t('100% of chance is one whole game. Choose a row for its puzzles alone.')}
      </p>
    </>
  );
}

/** A card for each word list. */
function MissedWords({ lessons }: { lessons: Lesson[] }) {
  const lists = new Map<string, Set<string>>();
  for (const { missed_word, game } of lessons) {
    const key = JSON.stringify(source(game.from));
    if (missed_word) lists.set(key, (lists.get(key) ?? new Set()).add(missed_word));
  }
  return [...lists].map(([key, words]) => (
    <Card
      title={t('Words that you missed')}
      aside={
        <a class="button" href={link('words/quiz', { ...JSON.parse(key), words: [...words] })}>
          {t('Quiz')}
        </a>
      }
    >
      <p class="missed-words">
        {[...words].map((word) => (
          <DefinedWord word={word} />
        ))}
      </p>
    </Card>
  ));
}

function GameList() {
  const question = { title: t('Remove all these games?'), yes: t('Remove them'), no: t('Cancel') };
  const clear = () => confirmThen(question, () => removeGames(() => true));
  return (
    <Card title={t('Your games')} aside={<Button onPress={clear}>{t('Clear')}</Button>}>
      <ul class="followed">
        {games.value.map((game) => (
          <li>
            <div>
              <a href={link('scrabble/review', { ...game.from, gcg: game.text })}>
                {game.names.map(playerName).join(' – ')}
              </a>
              <span class="hint">{game.name}</span>
              {game.fault && <Warning message={game.fault} />}
            </div>
            <IconButton
              icon="cross"
              label={t('Remove {name}', { name: game.name || game.names.join(' – ') })}
              onPress={() => removeGames((own) => own === game)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
