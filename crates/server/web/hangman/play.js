// The page on which the user guesses the computer's word.

import { ALL_LETTERS, source } from '../core/catalog.js';
import { focusSoon } from '../core/frame.js';
import { Game, newSeed } from '../core/game.js';
import { t } from '../core/i18n.js';
import { signsOf, written } from '../core/letters.js';
import { load } from '../core/load.js';
import { onPageKey } from '../core/page-keys.js';
import { amend, numberOf, state, update } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { h } from '../core/view.js';
import { answerForm } from '../ui/answer.js';
import { button } from '../ui/buttons.js';
import { card, columns, spelled, status } from '../ui/cards.js';
import { segmentedField, selectField, switchField } from '../ui/fields.js';
import { letterKeys, typedLetter } from '../ui/keys.js';
import { problem, waiting } from '../ui/notes.js';
import { adviceCard, keyLook } from './advice.js';
import { gallows, scene, wordView } from './scene.js';

/** @import { Letter } from '../core/catalog.js' */
/** @import { GameView, Hint } from './types.js' */

const LIVES = [3, 4, 5, 6, 8, 10, 12];

const game = new Game(
  'hangman/game',
  (from, moves) => ({
    ...source(from),
    evil: from.level === 'evil',
    difficulty: from.level === 'evil' ? undefined : from.level,
    lives: numberOf(from.lives),
    seed: numberOf(from.seed),
    history: moves,
  }),
  (_, sent) => sent,
);

const draft = scratch(() => ({ text: '' }));

/** Keys that are typed faster than the server answers wait their turn. */
let lastGuess = Promise.resolve(true);

export function hangmanPlayPage() {
  if (!state().seed) amend({ seed: newSeed() });
  const { latest, error } = game.load();
  const view = error ? undefined : latest;
  const hint = view?.status === 'playing' && state().hint ? hintFor(view) : undefined;
  return columns(
    view
      ? playCard(view, hint)
      : card(t('Guess the word'), null, error ? problem(error) : waiting()),
    [settingsCard(), hint && adviceCard(hint)],
  );
}

/** @param {GameView} view */
function hintFor({ board, missed, lives_left }) {
  return load('hangman/hint', { ...source(), board, missed, lives_left, top: ALL_LETTERS }).latest;
}

/** @param {import('../core/route.js').Changes} [changes] */
function newGame(changes) {
  update({ ...changes, seed: newSeed(), moves: undefined });
}

/** @param {GameView} view @param {Hint | undefined} hint */
function playCard(view, hint) {
  const isOver = view.status !== 'playing';
  const isOpen = (/** @type {Letter} */ { letter }) =>
    !isOver && view.open_letters.includes(letter);
  const guess = (/** @type {Letter} */ key) => {
    if (isOpen(key)) lastGuess = lastGuess.then(() => game.play(written(key.letter)));
  };
  onPageKey((event) => {
    const letter = typedLetter(event);
    if (letter) guess(letter);
  });
  const again = () => {
    newGame();
    focusSoon('page');
  };
  return card(
    t('Guess the word'),
    null,
    scene(
      gallows(view.lives, view.lives_left),
      wordView(view.board, { secret: view.secret }),
      status(news(view)),
    ),
    letterKeys(t('Letters'), guess, {
      size: 'large',
      look: (key) => ({
        ...keyLook(key, signsOf(view.board), signsOf(view.missed), hint),
        off: !isOpen(key),
      }),
    }),
    isOver
      ? button(t('Play again'), again, { primary: true })
      : answerForm(
          draft(view),
          { label: t('The whole word'), action: t('Guess'), error: game.error },
          (word) => game.play(word),
        ),
  );
}

/** @param {GameView} view */
function news({ status, secret, verdicts }) {
  const word = spelled(secret);
  if (status === 'won') return h('span.good', t('You won! The word is'), ' ', word);
  if (status === 'lost') return h('span.bad', t('You lost. The word was'), ' ', word);
  /** @type {Record<string, string | undefined>} */
  const replies = {
    hit: t('A hit.'),
    miss: t('A miss.'),
    repeat: t('You have tried that already.'),
  };
  return replies[verdicts.at(-1) ?? ''] ?? t('Type or tap a letter.');
}

function settingsCard() {
  const level = state().level ?? 'medium';
  return card(
    t('Game'),
    button(t('New word'), () => newGame()),
    segmentedField(
      'level',
      t('Difficulty'),
      [
        ['easy', t('Easy')],
        ['medium', t('Medium')],
        ['hard', t('Hard')],
        ['evil', t('Evil')],
      ],
      {
        value: level,
        set: (chosen) => newGame({ level: chosen }),
        hint:
          level === 'evil'
            ? t('The computer changes its word for as long as another fits.')
            : undefined,
      },
    ),
    selectField(
      'lives',
      t('Lives'),
      LIVES.map((n) => [String(n), String(n)]),
      {
        value: state().lives ?? '6',
        set: (lives) => newGame({ lives }),
      },
    ),
    switchField('hint', t('Show each letter’s chance')),
  );
}
