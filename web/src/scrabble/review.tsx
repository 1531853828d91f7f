// The Review page: step through a recorded game, with the analysis of each move.

import type { TargetedEvent } from 'preact';
import { asMessage, ask, useAnswer } from '../core/ask';
import { useDraft, usePageKeys } from '../core/hooks';
import { t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, link, reset, state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import { Button, IconButton } from '../ui/buttons';
import { Card, Columns, Stack, Status, Table } from '../ui/cards';
import { Placeholder, Problem, Progress, Waiting, Warnings } from '../ui/notes';
import { Board, PhonyNote } from './board';
import { EstimateNote, MoveButton, MoveName } from './moves';
import { stateOf } from './position';
import {
  RulesFields,
  adopting,
  ownSettings,
  readWithItsSettings,
  settings,
  useEmptyBoard,
} from './settings';
import { Rack } from './tiles';
import {
  SummaryTable,
  type Turn,
  VerdictLines,
  WinChart,
  otherMove,
  shortVerdict,
} from './verdict';

/** A record stands in the URL. A long game with comments takes a tenth of this. */
const MAX_FILE_KIB = 100;

export function ScrabbleReviewPage() {
  const text = state().gcg;
  const { data, pending, error } = useAnswer('scrabble/replay', text && { ...settings(), text });
  if (pending) return <Waiting />;
  if (data?.turns.length) return <Review replay={data} />;
  return <Opener error={data ? t('This record has no moves.') : error} />;
}

function Opener({ error }: { error?: Message | string }) {
  const refusal = useDraft<Message | string | undefined>(state(), undefined);
  const empty = useEmptyBoard();
  const open = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) refusal.value = await openFile(file).catch(asMessage);
  };
  return (
    <div class="narrow">
      <Card title={t('Review a game')}>
        <Placeholder
          title={t('Open a GCG file to step through its game and see what each move gave away.')}
        >
          <label class="button primary">
            {t('Open a GCG file')}
            <input class="unseen-input" type="file" accept=".gcg,.txt" onChange={open} />
          </label>
          <Problem error={refusal.value ?? error} />
        </Placeholder>
        <RulesFields error={empty.error} hasBonus={empty.latest?.diagram.has_bonus_square} />
      </Card>
    </div>
  );
}

/** Gives the reason, if the page itself refuses the file. */
async function openFile(file: File): Promise<string | undefined> {
  if (file.size > MAX_FILE_KIB * 1024) return t('The file is over {n} KiB.', { n: MAX_FILE_KIB });
  const from = state();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const file_base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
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
}

function Review({ replay }: { replay: Reply<'scrabble/replay'> }) {
  const analysis = useAnswer('scrabble/analyze', { ...settings(), text: state().gcg, seed: 1 });
  const review = analysis.data?.records[0];
  const turns: Turn[] = review?.turns ?? replay.turns;
  const number = Math.min(count(state().turn) || 1, turns.length);
  const current = turns[number - 1];
  const close = () => reset(ownWords());
  return (
    <Columns>
      <Stack>
        <TurnView turn={current} number={number} total={turns.length} />
      </Stack>
      <Stack>
        <Card
          title={replay.names.join(' – ')}
          aside={<Button onPress={close}>{t('Close')}</Button>}
        >
          <Progress work={analysis} label={t('Analysing')} />
          <Problem error={analysis.error} />
          <Warnings of={analysis.data ?? replay} />
          {review && <WinChart review={review} cursor={number} />}
          {review && <SummaryTable review={review} />}
          {review?.summaries.some(({ estimated }) => estimated) && <EstimateNote />}
        </Card>
        <Card title={t('Moves')}>
          <Table
            label={t('Score sheet')}
            rows={turns}
            chosen={current}
            onChoose={(turn) => goTo(turns.indexOf(turn) + 1)}
            columns={[
              [t('Player'), ({ player }) => player, 'clipped'],
              [t('Move'), (turn) => <MoveButton move={turn} isChosen={turn === current} />],
              [t('Score'), ({ score }) => score, 'number'],
              [t('Total'), ({ recorded_total }) => recorded_total, 'number strong wide-only'],
              [t('Lost'), ({ verdict }) => verdict && shortVerdict(verdict), 'number'],
            ]}
          />
        </Card>
      </Stack>
    </Columns>
  );
}

function TurnView({ turn, number, total }: { turn: Turn; number: number; total: number }) {
  const { latest, data, error } = useAnswer('scrabble/position', {
    ...settings(),
    position: turn.position,
  });
  const showsOther = useDraft(state(), false);
  const { verdict } = turn;
  const other = verdict && otherMove(verdict);
  const shown = (showsOther.value && other) || turn;
  const [isFirst, isLast] = [number === 1, number === total];
  usePageKeys(({ key }) => {
    if (key === 'ArrowLeft' && !isFirst) goTo(number - 1);
    if (key === 'ArrowRight' && !isLast) goTo(number + 1);
  });
  const study =
    latest &&
    link('scrabble/board', {
      ...adopting(state(), ownWords()),
      ...stateOf(latest.diagram),
    });
  return (
    <>
      {latest && (
        <Board
          diagram={latest.diagram}
          preview={data && shown.placed}
          phonies={data?.diagram.phonies}
        />
      )}
      <Problem error={error} />
      {latest && <Rack rack={turn.rack} diagram={latest.diagram} />}
      <div class="buttons centred">
        <IconButton icon="first" label={t('First move')} off={isFirst} onPress={() => goTo(1)} />
        <IconButton
          icon="previous"
          label={t('Previous move')}
          off={isFirst}
          onPress={() => goTo(number - 1)}
        />
        <Status>{t('Move {n} of {total}', { n: number, total })}</Status>
        <IconButton
          icon="next"
          label={t('Next move')}
          off={isLast}
          onPress={() => goTo(number + 1)}
        />
        <IconButton icon="last" label={t('Last move')} off={isLast} onPress={() => goTo(total)} />
      </div>
      <div class="card">
        <p>
          <strong>{turn.player}</strong>: <MoveName move={turn} /> {turn.score}
        </p>
        {verdict && <VerdictLines verdict={verdict} />}
        {turn.score !== turn.recorded_score && (
          <p class="hint">{t('The record says {n}.', { n: turn.recorded_score })}</p>
        )}
        <PhonyNote phonies={turn.phonies} />
        {turn.note && <p class="note">{turn.note}</p>}
        <div class="buttons">
          {other && (
            <Button
              aria-pressed={showsOther.value}
              onPress={() => (showsOther.value = !showsOther.value)}
            >
              {verdict.judgement === 'mistake' ? t('Show the best move') : t('Show the other move')}
            </Button>
          )}
          {study && (
            <a class="button" href={study}>
              {t('Study this position')}
            </a>
          )}
        </div>
      </div>
    </>
  );
}
