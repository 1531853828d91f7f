// The wheel itself.

import { money, t } from '../core/i18n';
import type { Wedge } from './types';

export const SPIN_MS = 2200;

const RADIUS = 96;
const TURNS_A_SPIN = 2;
const COLOURS = 6;
/** A wheel with more wedges than this gets smaller print. */
const ROOMY_WEDGES = 24;

export function wedgeName(wedge: Wedge): string {
  const names = {
    bankrupt: t('Bankrupt'),
    lose_a_turn: t('Lose a turn'),
    free_play: t('Free Play'),
  };
  return typeof wedge === 'number' ? money(wedge) : names[wedge];
}

interface Props {
  wedges: Wedge[];
  /** All so far. */
  spins: { index: number }[];
  ms: number;
}

export function Spinner({ wedges, spins, ms }: Props) {
  const angle = 360 / wedges.length;
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.cos(half), RADIUS * Math.sin(half)];
  // One arc could not draw the full circle of a lone wedge.
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  const outline = `M0 0L${x} ${-y}${arc} ${RADIUS} 0${arc} ${x} ${y}z`;
  const print = Math.min(ROOMY_WEDGES / wedges.length, 1);
  const turned = (spins.at(-1)?.index ?? 0) * angle + spins.length * TURNS_A_SPIN * 360;
  return (
    <svg class="spinner-wheel" viewBox="-102 -106 204 208" role="img" aria-label={t('The wheel')}>
      <circle class="rim" r={RADIUS + 4} />
      <g
        class="disc"
        style={{ rotate: `${-turned}deg`, transitionDuration: `${ms}ms`, '--print': print }}
      >
        {wedges.map((wedge, index) => (
          <g
            class={typeof wedge === 'number' ? `pays-${index % COLOURS}` : wedge}
            transform={`rotate(${index * angle - 90})`}
          >
            <path d={outline} />
            <text x={RADIUS - 5} text-anchor="end" dominant-baseline="central">
              {wedgeName(wedge)}
            </text>
          </g>
        ))}
      </g>
      <circle class="hub" r={24} />
      <path class="pointer" d="M-7-105H7L0-88z" />
    </svg>
  );
}
