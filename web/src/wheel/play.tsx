// The Play and Drills pages: a game against two computer players, shown a move at a time.

import { useSignal } from '@preact/signals';
import clsx from 'clsx';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { source } from '../core/catalog';
import { type Game, movesOf, useGame } from '../core/game';
import { focusSoon, usePause } from '../core/hooks';
import { money, t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, amend, forgetMoves, state, update } from '../core/route';
import { NO_GAME } from '../core/words';
import type { Fields } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Columns, type Parent, Stack } from '../ui/cards';
import { abandon, useInProgress } from '../ui/dialog';
import { SwitchField } from '../ui/fields';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { PuzzleBoard } from './board';
import { ChoiceTable, choiceName } from './choices';
import { MissedPuzzles, drillResult } from './recap';
import { DrillSetup, SHOW, ShowSetup } from './setup';
import { SPIN_MS, Spinner } from './spinner';
import { Standings, Story, USER, playerName, sentence } from './story';
import { TurnControls, lockOut, prompt } from './turn';
import type { Choice, GameEvent, View } from './types';

const COMPUTER_PAUSE_MS = 1100;
/** A player who is out of a toss-up still watches its cells show. */
const WATCHING_PAUSE_MS = 350;
const RULES_OF_0_1 = 'show-2015';

export function WheelPlayPage() {
  return state().seed ? <Started /> : <ShowSetup />;
}

export function WheelDrillPage() {
  return state().seed ? <Started /> : <DrillSetup />;
}

/** A game's link names its rules, so that they last. One with moves and no rules is from 0.1.0. */
function Started() {
  const { seed, rules, moves } = state();
  useLayoutEffect(() => {
    if (!rules) amend({ rules: moves ? RULES_OF_0_1 : SHOW });
  }, [rules, moves]);
  return rules ? <Playing key={seed} /> : null;
}

function request(from: State, history: string[]): Fields<'wheel/game'> {
  const { mode, opponent, puzzles, rounds, rules, sealed, seed } = from;
  return {
    ...source(from),
    mode,
    opponent,
    puzzles,
    rules,
    rounds: count(rounds),
    seed: count(seed),
    sealed,
    history,
    stepwise: true,
  };
}

function NewGameButton() {
  return <Button onPress={newGame}>{t('New game')}</Button>;
}

function newGame() {
  abandon(() => {
    update(NO_GAME);
    focusSoon('page');
    scrollTo(0, 0);
  });
}

function Playing() {
  const game = useGame('wheel/game', request, undefined, ({ sealed }) => ({ sealed }));
  useInProgress(game.data && !!state().moves && game.data.phase !== 'over');
  if (game.error)
    return (
      <Card title={t('Game')} aside={<NewGameButton />}>
        <Problem error={game.error} />
      </Card>
    );
  return game.latest ? <Show game={game} newest={game.latest} /> : <Waiting />;
}

function isDrill() {
  return ['tossup', 'bonus'].includes(state().mode ?? '');
}

function spinsOf({ events }: View) {
  return events.filter((event) => event.kind === 'spin');
}

/** What is on show. While the wheel turns, that is the view from before the spin. */
function useViewOnShow(newest: View): View {
  const shown = useRef(newest);
  const afterSpin = useSignal<View | undefined>(undefined);
  const isNewSpin = spinsOf(newest).length === spinsOf(shown.current).length + 1;
  const isTurning = afterSpin.value !== newest && isNewSpin && !state().fast;
  if (!isTurning) shown.current = newest;
  usePause(isTurning ? SPIN_MS : undefined, newest, () => (afterSpin.value = newest));
  return shown.current;
}

function endsPuzzle(event: GameEvent) {
  return event.kind === 'solve' || event.kind === 'unsolved';
}

function Show({ game, newest }: { game: Game<View>; newest: View }) {
  const view = useViewOnShow(newest);
  const { mode = 'show', seen, fast } = state();
  const hasRounds = !isDrill();
  // The engine has begun the next puzzle, but the last one's answer stays until the user goes on.
  const ended = view.events.findLastIndex(endsPuzzle) + 1;
  const isOver = view.phase === 'over';
  const isBetween = ended > Number(seen ?? 0) || isOver;
  const standings = <Standings view={view} isAlone={mode === 'bonus'} hasRounds={hasRounds} />;
  return (
    <Columns>
      <Stack>
        <div class="narrow-only">{standings}</div>
        {isBetween ? (
          <Interlude view={view} ended={ended} />
        ) : (
          <Puzzle view={view} game={game} isTurning={view !== newest} />
        )}
      </Stack>
      <Stack>
        <Card title={t('Game')} aside={<NewGameButton />}>
          <div class="wide-only">{standings}</div>
          {hasRounds && (
            <div class={clsx('wheel-stand', view !== newest && 'turning')}>
              <Spinner wedges={newest.wheel} spins={spinsOf(newest)} ms={fast ? 0 : SPIN_MS} />
            </div>
          )}
          <Story events={isBetween && !isOver ? view.events.slice(0, ended) : view.events} />
          <div class="buttons switches">
            {mode !== 'bonus' && <SwitchField name="hint" label={t('Show advice')} />}
            {hasRounds && <SwitchField name="fast" label={t('No pauses')} />}
            {['show', 'bonus'].includes(mode) && (
              <SwitchField name="clock" label={t('Time the bonus round')} />
            )}
          </div>
        </Card>
        <Warnings of={newest} />
      </Stack>
    </Columns>
  );
}

/** What has just happened, above what is next. */
function Cue({ last, advice, children }: Parent & { last?: string; advice?: Choice }) {
  return (
    <div class="callout cue" role="status">
      <p class="hint">{last}</p>
      <p class="status">{children}</p>
      {advice && (
        <p class="hint narrow-only">
          {t('Advice')}: <strong>{choiceName(advice)}</strong>
        </p>
      )}
    </div>
  );
}

function Puzzle({ view, game, isTurning }: { view: View; game: Game<View>; isTurning: boolean }) {
  const isSettled = view === game.data && !game.isBusy;
  const isOurs = view.seat === USER;
  const move = view.computer_move;
  const isWait = view.phase === 'tossup' && move === 'pass';
  const waitPause = view.locked_out.includes(USER) ? WATCHING_PAUSE_MS : 0;
  const pause = state().fast ? 0 : isWait ? waitPause : COMPUTER_PAUSE_MS;
  const last = view.events.at(-1);
  const wantsAdvice = state().hint && isOurs && !isTurning;
  const advised = useAnswer(
    'wheel/game',
    wantsAdvice && { ...request(state(), movesOf(state())), hint: true },
  );
  const choices = advised.data?.choices ?? [];
  usePause(
    move && isSettled && !game.refusal ? pause : undefined,
    state(),
    () => move && game.play(move, amend),
  );
  const theirs =
    view.phase !== 'tossup' &&
    !isOurs &&
    t('{player} is playing…', { player: playerName(view.seat) });
  return (
    <>
      <PuzzleBoard rows={view.rows} category={view.category} />
      <div class="card controls" data-ready={(isSettled && isOurs) || undefined}>
        <Cue last={last && sentence(last)} advice={choices[0]}>
          {isTurning ? t('The wheel is turning…') : theirs || prompt(view)}
        </Cue>
        <TurnControls view={view} game={game} isWaiting={!isSettled || !isOurs} />
      </div>
      {choices.length > 0 && (
        <Card title={t('Advice')}>
          <ChoiceTable choices={choices} />
        </Card>
      )}
    </>
  );
}

/** `ended` is the number of events up to the answer. */
function Interlude({ view, ended }: { view: View; ended: number }) {
  const event = view.events.findLast(endsPuzzle);
  const { data } = useAnswer(
    'wheel/layout',
    event && { ...source(), rules: state().rules, board: event.text, solved: true },
  );
  // A puzzle whose answer has been shown cannot be played again.
  useLayoutEffect(forgetMoves, [ended]);
  const isOver = view.phase === 'over';
  const next = () => {
    amend({ seen: ended });
    focusSoon('page');
  };
  return (
    <>
      <PuzzleBoard rows={data?.rows} category={view.recap.at(-1)?.category} />
      <div class="card controls" data-ready>
        <Cue
          last={
            lockOut(view.events.slice(0, ended)) ?? (isOver ? event && sentence(event) : undefined)
          }
        >
          {isOver ? outcome(view) : event && sentence(event)}
        </Cue>
        <div class="buttons centred">
          <Button primary class="spin" onPress={isOver ? newGame : next}>
            {isOver ? t('Play again') : t('Next puzzle')}
          </Button>
        </div>
        {isOver && isDrill() && <MissedPuzzles view={view} />}
      </div>
    </>
  );
}

function outcome(view: View): string {
  if (isDrill()) return `${t('The drill is over.')} ${drillResult(view)}`;
  const { leaders, banked } = view;
  const values = { amount: money(banked[leaders[0]]), players: leaders.map(playerName).join(', ') };
  return t('The game is over. Winner: {players}, with {amount}.', values);
}
