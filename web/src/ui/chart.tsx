// A line chart. Series differ in their markers as well as in their colours.

import { signal } from '@preact/signals';
import type { TargetedPointerEvent } from 'preact';
import { percent } from '../core/i18n';

export type Point = [x: number, y: number];

interface Props {
  title: string;
  /** A `value` stands beside its name in the legend. */
  series: { name: string; points: Point[]; value?: string }[];
  xLabel: string;
  /** The greatest y. Default: 1, shown as a percentage. */
  top?: number;
  format?: (y: number) => string;
  /** An x to mark. */
  cursor?: number;
  /** Hears the x that is nearest to a pointer on the chart. */
  onPick?: (x: number) => void;
  /** Stands above the legend. */
  note?: string;
  height?: number;
  /** The width of its box on a wide screen. */
  widest?: number;
}

const MARGIN = { left: 42, right: 12, top: 10, bottom: 38 };
const PAGE_MARGINS = 60;
const MIN_WIDTH = 260;
const MAX_X_LABELS = 10;
const GRID_LINES = [0, 0.25, 0.5, 0.75, 1];
const MARKERS = [
  'm-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0',
  'm-3.2-3.2h6.4v6.4h-6.4z',
  'm0-4.5l4.2 7.5h-8.4z',
  'm0-4.6l4.6 4.6l-4.6 4.6l-4.6-4.6z',
  'm0 4.5l4.2-7.5h-8.4z',
  'm-1.3-4.3h2.6v3h3v2.6h-3v3h-2.6v-3h-3v-2.6h3z',
  'm4.5 0l-7.5 4.2v-8.4z',
  'm-4.5 0l7.5 4.2v-8.4z',
  'm-4-4h8l-8 8h8z',
  'm-4.5-2h9v4h-9z',
];

const windowWidth = signal(innerWidth);
addEventListener('resize', () => (windowWidth.value = innerWidth));

export function LineChart(props: Props) {
  const {
    title,
    series,
    xLabel,
    top = 1,
    format = percent,
    cursor,
    onPick,
    note,
    height = 280,
    widest = 600,
  } = props;
  // Text keeps its size only if the drawing is about as wide as its box.
  const width = Math.min(Math.max(windowWidth.value - PAGE_MARGINS, MIN_WIDTH), widest);
  const xs = [...new Set(series.flatMap(({ points }) => points.map(([x]) => x)))].sort(
    (a, b) => a - b,
  );
  const ticks = xs.filter((_, index) => index % Math.ceil(xs.length / MAX_X_LABELS) === 0);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const span = Math.max(xs[xs.length - 1] - xs[0], 1);
  const across = (x: number) => MARGIN.left + ((x - xs[0]) / span) * (right - MARGIN.left);
  const up = (y: number) => bottom - (y / top) * (bottom - MARGIN.top);
  const pick = ({ clientX, currentTarget }: TargetedPointerEvent<SVGSVGElement>) => {
    const box = currentTarget.getBoundingClientRect();
    const away = (x: number) => Math.abs(across(x) - ((clientX - box.left) / box.width) * width);
    onPick?.(xs.reduce((nearest, x) => (away(x) < away(nearest) ? x : nearest)));
  };
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={title}
        onPointerDown={onPick && pick}
        onPointerMove={onPick && pick}
      >
        {GRID_LINES.map((share) => share * top).map((y) => (
          <>
            <path class="rule" d={`M${MARGIN.left} ${up(y)}H${right}`} />
            <text x={MARGIN.left - 7} y={up(y) + 4} text-anchor="end">
              {format(y)}
            </text>
          </>
        ))}
        {ticks.map((x) => (
          <text x={across(x)} y={bottom + 17} text-anchor="middle">
            {x}
          </text>
        ))}
        <text x={(MARGIN.left + right) / 2} y={height - 3} text-anchor="middle">
          {xLabel}
        </text>
        {cursor !== undefined && (
          <path class="cursor" d={`M${across(cursor)} ${MARGIN.top}V${bottom}`} />
        )}
        {series.map(({ points }, index) => (
          <Line index={index} places={points.map(([x, y]) => `${across(x)} ${up(y)}`)} />
        ))}
      </svg>
      <figcaption>
        {note && <p class="hint chart-note">{note}</p>}
        {series.map(({ name, value }, index) => (
          <span>
            <svg class="swatch" viewBox="0 0 26 12" aria-hidden>
              <Line index={index} places={['0 6', '26 6']} marks={['13 6']} />
            </svg>
            {name} {value && <strong>{value}</strong>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Line({
  index,
  places,
  marks = places,
}: {
  index: number;
  places: string[];
  marks?: string[];
}) {
  const style = index % MARKERS.length;
  return (
    <g style={{ color: `var(--series-${style})` }}>
      <path class="line" d={`M${places.join('L')}`} />
      <path class="marks" d={marks.map((place) => `M${place}${MARKERS[style]}`).join('')} />
    </g>
  );
}
