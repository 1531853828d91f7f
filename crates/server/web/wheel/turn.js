// What the user can do in each phase of a game.

import { letterOf } from '../core/catalog.js';
import { focusSoon, redraw } from '../core/frame.js';
import { money, t } from '../core/i18n.js';
import { signsOf, spell, written } from '../core/letters.js';
import { onPageKey } from '../core/page-keys.js';
import { scratch } from '../core/scratch.js';
import { after } from '../core/timer.js';
import { h } from '../core/view.js';
import { answerForm } from '../ui/answer.js';
import { button } from '../ui/buttons.js';
import { letterKeys, typedLetter, typingKeys } from '../ui/keys.js';
import { problem } from '../ui/notes.js';
import { bonusClock } from './clock.js';

/** @import { Letter } from '../core/catalog.js' */
/** @import { GameView } from './types.js' */
/**
 * @typedef {object} Desk
 * @property {(move: string) => Promise<boolean>} play Tells whether the move was made.
 * @property {(move: string) => void} letPass Makes a move that is no step to undo.
 * @property {boolean} isWaiting It is not the user's turn, or a move is on its way.
 * @property {string} error
 */

const TOSS_UP_CELL_MS = 1300;
const PHASES_WITH_ANSWERS = ['choose', 'free_play', 'speed_up_solve', 'tossup', 'bonus_solve'];

/** What the user has typed and picked since the last event. */
const draft = scratch(() => ({
  text: '',
  picks: /** @type {string[]} */ ([]),
  isRevealing: false,
}));

/** @param {GameView} view */
export function prompt({ phase, amount, vowel_cost, no_consonants, consonants_to_pick }) {
  const values = {
    amount: money(amount ?? 0),
    cost: money(vowel_cost ?? 0),
    n: consonants_to_pick ?? 0,
  };
  const choices = [
    no_consonants ? t('Solve the puzzle.') : t('Spin or solve.'),
    vowel_cost !== null && t('A vowel costs {cost}.', values),
    amount !== null && t('The Wild Card buys a consonant at {amount}.', values),
  ];
  /** @type {Record<string, string | undefined>} */
  const prompts = {
    choose: choices.filter(Boolean).join(' '),
    consonant: t('Call a consonant for {amount}.', values),
    free_play: t('Free Play: call any letter or solve, at no risk.'),
    speed_up_letter: t('Speed-up: call any letter. A consonant pays {amount}.', values),
    speed_up_solve: t('Solve, or pass.'),
    tossup: t('Toss-up for {amount}. Ring in as soon as you know it.', values),
    bonus_category: t('Bonus round: choose a category.'),
    bonus_pick: t('Pick {n} consonants and a vowel.', values),
    bonus_solve: t('Guess as often as you like.'),
  };
  return prompts[phase];
}

/** @param {GameView} view @param {Desk} desk */
export function turnControls(view, desk) {
  const own = draft(view.events.length);
  const takesAnswer = PHASES_WITH_ANSWERS.includes(view.phase);
  const field = {
    label: t('Your answer'),
    action: t('Solve'),
    error: desk.error,
    off: desk.isWaiting,
  };
  return [
    h('div.buttons.centred', phaseButtons(view, desk, own)),
    !['tossup', 'bonus_category'].includes(view.phase) && callingKeys(view, desk, own),
    takesAnswer
      ? h(
          'div.stack',
          { oninput: () => (own.isRevealing = false) },
          answerForm(own, field, (text) => desk.play(`solve ${text}`)),
          h('details', h('summary', t('On-screen keys')), typingKeys([' '])),
        )
      : problem(desk.error),
  ];
}

/** @param {GameView} view @param {Desk} desk @param {ReturnType<typeof draft>} own */
function phaseButtons(view, desk, own) {
  const { play, isWaiting: off } = desk;
  switch (view.phase) {
    case 'tossup':
      return tossUpButtons(view, desk, own);
    case 'bonus_category':
      return view.categories.map((name, index) =>
        button(name || String(index + 1), () => play(`category ${index + 1}`), { off }),
      );
    case 'bonus_pick': {
      const isWhole = own.picks.length > (view.consonants_to_pick ?? 0);
      const label = `${t('Pick')} ${own.picks.join('')}`;
      // This button becomes "Give up", which a space in the answer would press.
      const pick = async () => (await play(`pick ${spell(own.picks)}`)) && focusSoon('answer');
      return button(label, pick, { primary: true, off: off || !isWhole });
    }
    case 'bonus_solve':
      return [button(t('Give up'), () => play('pass'), { off }), bonusClock(view, desk, own)];
    case 'speed_up_letter':
    case 'speed_up_solve':
      return button(t('Pass'), () => play('pass'), {
        off: off || view.phase === 'speed_up_letter',
      });
    default: {
      const isChoosing = !off && view.phase === 'choose';
      return [
        button(t('Spin'), () => play('spin'), {
          primary: true,
          class: ['spin'],
          off: !isChoosing || view.no_consonants,
        }),
        button(t('Pass'), () => play('pass'), { off: !isChoosing }),
      ];
    }
  }
}

/** @param {GameView} view @param {Desk} desk @param {ReturnType<typeof draft>} own */
function tossUpButtons(view, { letPass, isWaiting }, own) {
  if (own.isRevealing && !isWaiting) after(TOSS_UP_CELL_MS, [view], () => letPass('pass'));
  const toggle = () => {
    own.isRevealing = !own.isRevealing;
    if (own.isRevealing) redraw();
    else focusSoon('answer');
  };
  return [
    button(own.isRevealing ? t('Ring in') : t('Reveal letters'), toggle, {
      primary: true,
      class: ['spin'],
    }),
    button(t('One more letter'), () => letPass('pass'), { off: isWaiting || own.isRevealing }),
  ];
}

/** @param {GameView} view @param {Desk} desk @param {ReturnType<typeof draft>} own */
function callingKeys(view, { play, isWaiting }, own) {
  const called = signsOf(view.called);
  const verbFor = (/** @type {Letter} */ key) =>
    !isWaiting && !called.includes(key.capital) && verb(view, key);
  const press = (/** @type {Letter} */ key) => {
    if (verbFor(key) === 'pick') own.picks = withPick(own.picks, key, view.consonants_to_pick ?? 0);
    else if (verbFor(key)) play(`${verbFor(key)} ${written(key.capital)}`);
    redraw();
  };
  onPageKey((event) => {
    const key = typedLetter(event);
    if (key) press(key);
  });
  const look = (/** @type {Letter} */ key) => {
    const { capital } = key;
    if (!called.includes(capital)) {
      const pressed = view.phase === 'bonus_pick' ? own.picks.includes(capital) : undefined;
      return { off: !verbFor(key), pressed, mark: pressed ? 'hit' : '' };
    }
    const isHit = view.rows.flat().includes(capital);
    return {
      off: true,
      mark: isHit ? 'hit' : 'miss',
      label: `${capital}, ${isHit ? t('on the board') : t('missed')}`,
    };
  };
  return letterKeys(t('Letters to call'), press, { look });
}

/** The move that a letter's key sends, if the response offers one. @param {GameView} view @param {Letter} key */
function verb({ phase, amount, vowel_cost, no_consonants, no_vowels }, { vowel }) {
  if (phase === 'bonus_pick') return 'pick';
  if (vowel ? no_vowels : no_consonants) return false;
  if (phase === 'choose') return vowel ? vowel_cost !== null && 'buy' : amount !== null && 'wild';
  return (
    (['free_play', 'speed_up_letter'].includes(phase) || (phase === 'consonant' && !vowel)) &&
    'call'
  );
}

/** One pick too many of its kind pushes out the oldest. @param {string[]} picks @param {Letter} key @param {number} consonants */
function withPick(picks, { capital }, consonants) {
  const next = picks.includes(capital)
    ? picks.filter((own) => own !== capital)
    : [...picks, capital];
  const ofKind = (/** @type {boolean} */ vowel) =>
    next.filter((own) => letterOf(own)?.vowel === vowel);
  return [...ofKind(false).slice(-consonants), ...ofKind(true).slice(-1)];
}
