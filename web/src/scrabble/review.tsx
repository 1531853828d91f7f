// The Review page: step through a recorded game, with the analysis of each move.

import { asMessage, ask, useAnswer } from '../core/ask';
import { showSoon, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, link, reset, state, update } from '../core/route';
import { loadTrail } from '../core/trail';
import type { Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, type Parent, Stack, Status, Table } from '../ui/cards';
import { confirmThen, useInProgress } from '../ui/dialog';
import { SegmentedField } from '../ui/fields';
import { Placeholder, Problem, Progress, Waiting, Warnings } from '../ui/notes';
import { useAnalysis } from './analysis';
import { Board, PhonyNote } from './board';
import { addGame } from './lessons';
import { EstimateNote, MoveButton, MoveName } from './moves';
import { stateOf } from './position';
import { RecordButton, stateOfSaved } from './saved';
import {
  RulesFields,
  adopting,
  ownSettings,
  readWithItsSettings,
  rulesSummary,
  settings,
  useEmptyBoard,
} from './settings';
import { Stepper } from './stepper';
import { Rack } from './tiles';
import {
  Loss,
  SummaryTable,
  type Turn,
  VerdictLines,
  WinChart,
  otherMove,
  playerName,
  worstFirst,
} from './verdict';

type Replay = Reply<'scrabble/replay'>;

export function ScrabbleReviewPage() {
  const text = state().gcg;
  const { data, pending, error } = useAnswer('scrabble/replay', text && { ...settings(), text });
  useInProgress(pending ? undefined : !!data?.turns.length);
  if (pending) return <Waiting />;
  if (data?.turns.length) return <Review replay={data} />;
  return <Opener error={data ? t('This record has no moves.') : error} />;
}

function Opener({ error }: { error?: Message | string }) {
  const empty = useEmptyBoard();
  return (
    <div class="narrow">
      <Card title={t('Review a game')}>
        <Placeholder
          title={t('Open a GCG file to step through its game and see what each move gave away.')}
        >
          <RecordButton primary label={t('Open a GCG file')} open={openFile} error={error} />
        </Placeholder>
        <RulesFields error={empty.error} hasBonus={empty.latest?.diagram.has_bonus_square} />
      </Card>
    </div>
  );
}

async function openFile(file_base64: string): Promise<string | undefined> {
  const from = state();
  const { reply, changes } = await readWithItsSettings((fields) =>
    ask('scrabble/replay', { ...fields, file_base64 }),
  );
  if (!reply.turns.length) return t('This record has no moves.');
  if (state() === from) reset({ ...changes, gcg: reply.text });
}

/** The user's settings, less the rules: those were this game's, even if the user had to name them. */
function ownWords(): State {
  const { language, lexicon, family } = ownSettings();
  return { language, lexicon, family };
}

function goTo(turn: number) {
  update({ turn }, 'turn');
  showSoon('review-board');
}

function Review({ replay }: { replay: Replay }) {
  const analysis = useAnalysis({ ...settings(), text: state().gcg, seed: 1 });
  const { review, work, resume } = analysis;
  const turns: Turn[] = review?.turns ?? replay.turns;
  const number = Math.min(count(state().turn) || 1, turns.length);
  const current = turns[number - 1];
  const worst = worstFirst(turns);
  const rows = state().order === 'worst' ? [...new Set([...worst, ...turns])] : turns;
  const place = worst.indexOf(current) + 1;
  const nextWorst = worst[place % worst.length];
  return (
    <div class="table-top review">
      <Columns>
        <Stack>
          <TurnView replay={replay} turn={current} total={turns.length}>
            {nextWorst && nextWorst !== current && (
              <Button once={false} onPress={() => goTo(nextWorst.turn)}>
                {place % worst.length ? t('Next worst') : t('Worst move')}
              </Button>
            )}
            {resume && <Button onPress={resume}>{t('Resume the analysis')}</Button>}
          </TurnView>
        </Stack>
        <Stack>
          <Progress work={work} label={t('Analysing')} />
          <Problem error={work.error} />
          <Card title={t('Moves')} aside={<PlayOn replay={replay} />}>
            <SegmentedField
              name="order"
              label={t('Order of the moves')}
              choices={[
                ['', t('As played')],
                ['worst', t('Worst first')],
              ]}
            />
            <Table
              label={t('Score sheet')}
              rows={rows}
              chosen={current}
              onChoose={({ turn }) => goTo(turn)}
              columns={[
                [t('Player'), ({ player }) => playerName(player), 'clipped'],
                [t('Move'), (turn) => <MoveButton move={turn} isChosen={turn === current} />],
                [t('Score'), ({ score }) => score, 'number'],
                [t('Total'), ({ recorded_total }) => recorded_total, 'number strong wide-only'],
                [t('Chance lost'), (turn) => <Loss turn={turn} worst={worst} />, 'number'],
              ]}
            />
            <Warnings of={analysis.warning_details ? analysis : replay} />
          </Card>
          {review && (
            <Card title={t('Summary')} aside={<LearnButton replay={replay} />}>
              <WinChart review={review} cursor={number} />
              <SummaryTable review={review} />
              {review.summaries.some(({ estimated }) => estimated) && <EstimateNote />}
            </Card>
          )}
        </Stack>
      </Columns>
    </div>
  );
}

/** Adds the game to those of the Learn page, and goes there. */
function LearnButton({ replay: { text, names } }: { replay: Replay }) {
  const go = () => {
    addGame({ name: '', text, names, from: adopting(state()) });
    location.assign(link('scrabble/learn', ownWords()));
  };
  return <Button onPress={go}>{t('Learn from it')}</Button>;
}

/** Takes a saved game against the computer to the Play page, unless it is over. */
function PlayOn({ replay: { is_saved_game, over, text } }: { replay: Replay }) {
  const refusal = useDraft<Message | undefined>(text, undefined);
  if (!is_saved_game || over) return null;
  const open = async () => {
    const from = state();
    const saved = await stateOfSaved({ text });
    if (state() !== from) return;
    const go = () => location.assign(link('scrabble/play', saved));
    const question = {
      title: t('Leave your other game against the computer?'),
      yes: t('Leave it'),
      no: t('Keep it'),
    };
    if (loadTrail('scrabble/play')?.notes.isInProgress) confirmThen(question, go);
    else go();
  };
  return (
    <>
      <Button onPress={() => open().catch((error) => (refusal.value = asMessage(error)))}>
        {t('Play on')}
      </Button>
      <Problem error={refusal.value} />
    </>
  );
}

interface TurnProps extends Parent {
  replay: Replay;
  turn: Turn;
  total: number;
}

/** The children are buttons. */
function TurnView({ replay, turn, total, children }: TurnProps) {
  const { latest, data, error } = useAnswer('scrabble/position', {
    ...settings(),
    position: turn.position,
  });
  const showsOther = useDraft(state(), false);
  const { verdict } = turn;
  const other = verdict && otherMove(verdict);
  const shown = (showsOther.value && other) || turn;
  const diagram = latest?.diagram;
  const study =
    diagram && link('scrabble/board', { ...adopting(state(), ownWords()), ...stateOf(diagram) });
  return (
    <>
      <div class="stack" id="review-board">
        <div class="bar">
          <div class="title">
            <h2>{replay.names.map(playerName).join(' – ')}</h2>
            <p class="hint">{diagram && t('Rules: {name}', { name: rulesSummary(diagram) })}</p>
          </div>
          <Button onPress={() => reset(ownWords())}>{t('Close')}</Button>
        </div>
        {diagram && (
          <Board diagram={diagram} preview={data && shown.placed} phonies={data?.diagram.phonies} />
        )}
        <Problem error={error} />
        <Stepper number={turn.turn} total={total} goTo={goTo}>
          {diagram && <Rack rack={turn.rack} diagram={diagram} />}
          <div class="hint">
            <Status>{t('Move {n} of {total}', { n: turn.turn, total })}</Status>
          </div>
        </Stepper>
        <div class="card dock verdict-lines">
          <div class="buttons tight fill">
            {children}
            {other && (
              <Button
                aria-pressed={showsOther.value}
                onPress={() => (showsOther.value = !showsOther.value)}
              >
                {verdict.judgement === 'mistake' ? t('Show the best') : t('Show the other')}
              </Button>
            )}
            {study && (
              <a class="button" href={study}>
                {t('Study it')}
              </a>
            )}
          </div>
          <p>
            <strong>{playerName(turn.player)}</strong>: <MoveName move={turn} /> {turn.score}
          </p>
          {verdict && <VerdictLines verdict={verdict} />}
        </div>
      </div>
      {turn.score !== turn.recorded_score && (
        <p class="hint">{t('The record says {n}.', { n: turn.recorded_score })}</p>
      )}
      <PhonyNote phonies={turn.phonies} />
      {turn.note && <p class="note">{turn.note}</p>}
    </>
  );
}
