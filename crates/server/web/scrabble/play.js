// The Play page: a game against the computer.

import { focusSoon } from '../core/frame.js';
import { Game, newSeed } from '../core/game.js';
import { plural, t } from '../core/i18n.js';
import { link, numberOf, state, update } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { h } from '../core/view.js';
import { button, download } from '../ui/buttons.js';
import { card, columns, scoreboard, status, table } from '../ui/cards.js';
import { selectField, switchField } from '../ui/fields.js';
import { problem, waiting, warnings } from '../ui/notes.js';
import { boardView } from './board.js';
import { moveName } from './moves.js';
import { laidBy } from './notation.js';
import { emptyBoard, rulesFields, settings } from './settings.js';
import { unseenCard } from './tiles.js';
import { Turn } from './turn.js';

/** @import { GameView } from './types.js' */

const game = new Game(
  'scrabble/game',
  (from, history) => ({
    ...settings(from),
    opponent: from.opponent ?? 'casual',
    // A stored rule set has a challenge rule of its own, but the page's field is what the user sees.
    challenge: from.challenge ?? 'void',
    computer_starts: !!from.computer_starts,
    seed: numberOf(from.seed),
    history,
  }),
  (reply) => reply.history,
);

const turnOf = scratch(() => new Turn());

export function scrabblePlayPage() {
  if (!state().seed) return setup();
  const { data, latest, error } = game.load();
  if (error) return card(t('Game'), newGameButton(), problem(error));
  if (!latest) return waiting();

  const turn = turnOf(latest);
  const { diagram, over, turns } = latest;
  const last = turns.findLast(({ kind }) =>
    ['play', 'exchange', 'pass', 'withdrawn'].includes(kind),
  );
  // The computer's opening move is in the reply, but not yet in the URL.
  const play = (/** @type {string} */ move) => data && game.play(move, update, data.history);
  const controls = turn.controls(diagram, play, game.isBusy || !data);
  const board = boardView(diagram, {
    preview: over ? [] : controls.preview,
    recent: laidBy(last?.coordinate, last?.tiles ?? ''),
    editor: over ? undefined : controls.editor,
  });
  const canChallenge = state().challenge && last?.kind === 'play' && last.seat !== latest.seat;
  const challenge = canChallenge && button(t('Challenge'), () => play('challenge'));
  return columns(
    [
      h('div.narrow-only', scores(latest)),
      board,
      problem(game.error),
      over ? challenge : controls.view(challenge),
    ],
    [scoreCard(latest), warnings(latest), !over && unseenCard(diagram)],
  );
}

function newGameButton() {
  return button(t('New game'), () => update({ seed: undefined, moves: undefined }));
}

function setup() {
  const layout = emptyBoard();
  const start = () => {
    update({ seed: newSeed() });
    focusSoon('page');
  };
  const form = card(
    t('Play against the computer'),
    null,
    selectField(
      'opponent',
      t('Opponent'),
      [
        ['beginner', t('Beginner: modest plays, everyday words')],
        ['casual', t('Casual: top scores, everyday words')],
        ['score', t('Club: top scores, every word')],
        ['static', t('Expert: weighs its leave')],
        ['best', t('Champion: simulates and solves endgames')],
      ],
      { value: state().opponent ?? 'casual' },
    ),
    h(
      'div.fields',
      rulesFields(layout.error, state().rules === 'kelimelik' ? t('At random') : undefined),
    ),
    selectField('challenge', t('Words that are not in the list'), [
      ['', t('Cannot be played')],
      ['single', t('Can be challenged freely')],
      ['double', t('A wrong challenge costs a turn')],
      ['five_point', t('A wrong challenge costs 5 points')],
      ['ten_point', t('A wrong challenge costs 10 points')],
    ]),
    switchField('computer_starts', t('The computer starts')),
    button(t('Start game'), start, { primary: true, off: !!layout.error }),
  );
  if (layout.error && !layout.latest) return h('div.narrow', form);
  return h('div.setup', columns(layout.latest && boardView(layout.latest.diagram, {}), form));
}

/** @param {Pick<GameView, 'diagram' | 'over'>} view */
function scores({ diagram, over }) {
  const [ours, theirs] = diagram.scores;
  return scoreboard([
    { name: t('You'), score: String(ours), isActive: over ? ours > theirs : !game.isBusy },
    { name: t('Computer'), score: String(theirs), isActive: over ? ours < theirs : game.isBusy },
  ]);
}

/** @param {GameView} view */
function scoreCard({ diagram, over, turns, seat, text }) {
  const [ours, theirs] = diagram.scores;
  const margin = Math.abs(ours - theirs);
  const outcome =
    ours > theirs
      ? plural(margin, 'You win by {n} point!', 'You win by {n} points!')
      : plural(margin, 'The computer wins by {n} point.', 'The computer wins by {n} points.');
  const latest = turns.at(-1);
  const news = latest &&
    latest.seat !== seat && [t('Computer'), ': ', moveName(latest), ` ${latest.score}. `];
  const now = game.isBusy ? t('The computer is thinking…') : [news, t('Your turn.')];
  return card(
    t('Game'),
    newGameButton(),
    h('div.wide-only', scores({ diagram, over })),
    h('div.callout', status(over ? (margin ? outcome : t('The game is a tie.')) : now)),
    turns.length > 0 &&
      table(
        t('Score sheet'),
        [
          [t('Player'), (turn) => (turn.seat === seat ? t('You') : t('Computer'))],
          [t('Move'), moveName],
          [t('Score'), ({ score }) => score, 'number'],
          [t('Total'), ({ recorded_total }) => recorded_total, 'number strong'],
        ],
        turns.toReversed(),
      ),
    h(
      'div.buttons',
      over &&
        h(
          'a.button.primary',
          { href: link('scrabble/review', { ...settings(), gcg: text }) },
          t('Review this game'),
        ),
      turns.length > 0 && button(t('Save as GCG'), () => download('wordwright.gcg', text)),
    ),
  );
}
