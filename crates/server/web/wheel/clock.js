// The bonus round's clock, for those who switch it on.

import { redraw } from '../core/frame.js';
import { t } from '../core/i18n.js';
import { currentPath, state } from '../core/route.js';
import { scratch } from '../core/scratch.js';
import { after } from '../core/timer.js';
import { h } from '../core/view.js';

const SECONDS = 10;
const SECOND_MS = 1000;

/** One bonus round's time, which all its guesses share. */
const clockOf = scratch(() => ({ left: SECONDS }));

/**
 * The show's answers are spoken, so the clock stands while one is being typed.
 *
 * @param {import('./types.js').GameView} view
 * @param {import('./turn.js').Desk} desk
 * @param {{ text: string }} answer
 */
export function bonusClock({ events }, { play, isWaiting }, answer) {
  if (!state().clock) return null;
  const picked = events.findLastIndex(({ kind }) => kind === 'pick');
  const clock = clockOf(`${currentPath()} ${state().seed} ${picked}`);
  const tick = async () => {
    clock.left--;
    if (clock.left === 0) {
      await play('pass');
      // Undo brings the round back, with all its time.
      clock.left = SECONDS;
    }
    redraw();
  };
  if (!isWaiting && !answer.text) after(SECOND_MS, [clock, clock.left], tick);
  return h('p.clock', { role: 'timer' }, t('{n} s', { n: clock.left }));
}
