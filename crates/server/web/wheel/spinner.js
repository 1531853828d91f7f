// The wheel itself.

import { money, t } from '../core/i18n.js';
import { h } from '../core/view.js';

/** @import { GameEvent, Wedge } from './types.js' */

export const SPIN_MS = 2200;

const RADIUS = 96;
const TURNS_A_SPIN = 2;
const COLOURS = 6;
/** A wheel with more wedges than this gets smaller print. */
const ROOMY_WEDGES = 24;

/** @param {Wedge} wedge */
export function wedgeName(wedge) {
  /** @type {Record<string, string | undefined>} */
  const names = {
    bankrupt: t('Bankrupt'),
    lose_a_turn: t('Lose a turn'),
    free_play: t('Free Play'),
  };
  return typeof wedge === 'number' ? money(wedge) : (names[wedge] ?? wedge);
}

/** @param {Wedge[]} wedges @param {GameEvent[]} spins All so far. @param {number} ms */
export function spinner(wedges, spins, ms) {
  const angle = 360 / wedges.length;
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.cos(half), RADIUS * Math.sin(half)];
  // One arc could not draw the full circle of a lone wedge.
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  const outline = `M0 0L${x} ${-y}${arc} ${RADIUS} 0${arc} ${x} ${y}z`;
  const print = Math.min(ROOMY_WEDGES / wedges.length, 1);
  const slice = (/** @type {Wedge} */ wedge, /** @type {number} */ index) =>
    h(
      'g',
      {
        transform: `rotate(${index * angle - 90})`,
        class: [typeof wedge === 'number' ? `pays-${index % COLOURS}` : wedge],
      },
      h('path', { d: outline }),
      h(
        'text',
        { x: RADIUS - 5, 'text-anchor': 'end', 'dominant-baseline': 'central' },
        wedgeName(wedge),
      ),
    );
  const turned = (spins.at(-1)?.index ?? 0) * angle + spins.length * TURNS_A_SPIN * 360;
  return h(
    'svg.spinner-wheel',
    { viewBox: '-102 -106 204 208', role: 'img', 'aria-label': t('The wheel') },
    h('circle.rim', { r: RADIUS + 4 }),
    h(
      'g.disc',
      { style: { rotate: `${-turned}deg`, 'transition-duration': `${ms}ms`, '--print': print } },
      wedges.map(slice),
    ),
    h('circle.hub', { r: 24 }),
    h('path.pointer', { d: 'M-7-105H7L0-88z' }),
  );
}
