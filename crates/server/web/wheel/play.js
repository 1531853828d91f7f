// The Play and Drills pages: a game against two computer players, shown a move at a time.

import { source } from '../core/catalog.js';
import { focusSoon, redraw } from '../core/frame.js';
import { Game, movesOf } from '../core/game.js';
import { money, t } from '../core/i18n.js';
import { load } from '../core/load.js';
import { amend, currentPath, numberOf, state, update } from '../core/route.js';
import { after } from '../core/timer.js';
import { h } from '../core/view.js';
import { button } from '../ui/buttons.js';
import { card, columns } from '../ui/cards.js';
import { switchField } from '../ui/fields.js';
import { problem, waiting, warnings } from '../ui/notes.js';
import { EMPTY_ROWS, puzzleBoard } from './board.js';
import { choicesView } from './choices.js';
import { drillSetup, showSetup } from './setup.js';
import { SPIN_MS, spinner } from './spinner.js';
import { USER, playerName, sentence, standings, story } from './story.js';
import { prompt, turnControls } from './turn.js';

/** @import { State } from '../core/route.js' */
/** @import { GameView } from './types.js' */

const COMPUTER_PAUSE_MS = 1100;

/** @param {State} from @param {string[]} history */
function request(from, history) {
  const { mode, opponent, puzzles, rounds, rules, seed } = from;
  return {
    ...source(from),
    mode,
    opponent,
    puzzles,
    rules,
    rounds: numberOf(rounds),
    seed: numberOf(seed),
    history,
    stepwise: true,
  };
}

const game = new Game('wheel/game', request, (_, sent) => sent);

/** What is on show. While the wheel turns, that is the view from before the spin. @type {{ game: string, view: GameView } | undefined} */
let onShow;

export function wheelPlayPage() {
  return state().seed ? gameView() : showSetup();
}

export function wheelDrillPage() {
  return state().seed ? gameView() : drillSetup();
}

/** @param {GameView} view */
function spinsOf({ events }) {
  return events.filter(({ kind }) => kind === 'spin');
}

/** @param {GameView} newest */
function viewToShow(newest) {
  const current = { game: `${currentPath()} ${state().seed}`, view: newest };
  const isTurning =
    !state().fast &&
    onShow?.game === current.game &&
    spinsOf(newest).length === spinsOf(onShow.view).length + 1;
  if (!isTurning || !onShow) return (onShow = current).view;
  after(SPIN_MS, [newest], () => {
    onShow = current;
    redraw();
  });
  return onShow.view;
}

function newGame() {
  update({ seed: undefined, moves: undefined, seen: undefined });
  focusSoon('page');
}

function gameView() {
  const { latest, data, error } = game.load();
  const restart = button(t('New game'), newGame);
  if (error) return card(t('Game'), restart, problem(error));
  if (!latest) return waiting();

  const view = viewToShow(latest);
  const isSettled = view === data && !game.isBusy;
  const hasRounds = !['tossup', 'bonus'].includes(state().mode ?? '');
  // The server has begun the next puzzle, but the last one's answer stays until the user goes on.
  const ended =
    view.events.findLastIndex(({ kind }) => kind === 'solve' || kind === 'unsolved') + 1;
  const isBetween = ended > Number(state().seen ?? 0) || view.phase === 'over';
  const events = isBetween ? view.events.slice(0, ended) : view.events;
  const scores = standings(view, state().mode === 'bonus', hasRounds);
  const main = isBetween ? interlude(view, ended) : puzzleView(view, isSettled, view !== latest);
  return columns(
    [h('div.narrow-only', scores), main],
    [
      card(
        t('Game'),
        restart,
        h('div.wide-only', scores),
        hasRounds &&
          h(
            'div.wheel-stand',
            { class: [view !== latest && 'turning'] },
            spinner(latest.wheel, spinsOf(latest), state().fast ? 0 : SPIN_MS),
          ),
        story(events),
        h(
          'div.buttons.switches',
          state().mode !== 'bonus' && switchField('hint', t('Show advice')),
          hasRounds && switchField('fast', t('No pauses')),
          ['show', 'bonus'].includes(state().mode ?? 'show') &&
            switchField('clock', t('Time the bonus round')),
        ),
      ),
      warnings(latest),
    ],
  );
}

/** @param {GameView} view @param {boolean} isSettled @param {boolean} isTurning */
function puzzleView(view, isSettled, isTurning) {
  const move = view.computer_move;
  if (move && isSettled) {
    const isInstant = state().fast || (view.phase === 'tossup' && move === 'pass');
    after(isInstant ? 0 : COMPUTER_PAUSE_MS, [view, state()], () => game.play(move, amend));
  }
  const isOurs = view.seat === USER;
  const last = view.events.at(-1);
  const theirs =
    view.phase !== 'tossup' &&
    !isOurs &&
    t('{player} is playing…', { player: playerName(view.seat) });
  /** @type {import('./turn.js').Desk} */
  const desk = {
    play: (own) => game.play(own),
    letPass: (own) => game.play(own, amend),
    isWaiting: !isSettled || !isOurs,
    error: game.error,
  };
  return [
    puzzleBoard(view.rows, { category: view.category }),
    h(
      'div.card',
      { 'data-ready': isSettled && isOurs },
      h(
        'div.callout.cue',
        { role: 'status' },
        h('p.hint', last && sentence(last)),
        h('p.status', isTurning ? t('The wheel is turning…') : theirs || prompt(view)),
      ),
      turnControls(view, desk),
    ),
    state().hint && isOurs && !isTurning && advice(),
  ];
}

function advice() {
  const { data } = load(
    'wheel/game',
    { ...request(state(), movesOf(state())), hint: true },
    'advice',
  );
  return !!data?.choices.length && card(t('Advice'), null, choicesView(data.choices));
}

/** @param {GameView} view @param {number} ended How many events there are up to the answer. */
function interlude(view, ended) {
  const event = view.events[ended - 1];
  const { data } = load('wheel/layout', { ...source(), rules: state().rules, board: event.text });
  const category = view.events.slice(0, ended).findLast((own) => own.category)?.category;
  const isOver = view.phase === 'over';
  const next = () => amend({ seen: ended });
  return [
    puzzleBoard(data?.rows ?? EMPTY_ROWS, { category }),
    h(
      'div.card',
      { 'data-ready': true },
      h(
        'div.callout.cue',
        { role: 'status' },
        h('p.hint', isOver && sentence(event)),
        h('p.status', isOver ? outcome(view) : sentence(event)),
      ),
      h(
        'div.buttons.centred',
        button(isOver ? t('Play again') : t('Next puzzle'), isOver ? newGame : next, {
          primary: true,
          class: ['spin'],
        }),
      ),
    ),
  ];
}

/** @param {GameView} view */
function outcome({ leaders, banked }) {
  if (state().mode === 'bonus')
    return t('The drill is over. You won {amount}.', { amount: money(banked[USER]) });
  const values = { amount: money(banked[leaders[0]]), players: leaders.map(playerName).join(', ') };
  return t('The game is over. Winner: {players}, with {amount}.', values);
}
