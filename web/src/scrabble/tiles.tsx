// Tiles: one by itself, a rack, and those that are unseen.

import clsx from 'clsx';
import { plural, t } from '../core/i18n';
import { signsOf } from '../core/letters';
import { Card } from '../ui/cards';
import type { Diagram } from './types';

export const BLANK = '?';

/** The face of a blank that stands for the letter with this capital. */
export function blankFace(capital: string, { tile_set }: Diagram): string {
  return tile_set.find(({ tile }) => tile === capital)?.blank_face ?? capital;
}

function read(face: string, { tile_set }: Diagram) {
  if (face === BLANK) return { letter: '', isBlank: true };
  const played = tile_set.find(({ blank_face }) => blank_face === face);
  if (played) return { letter: played.tile, isBlank: true };
  return { letter: face, points: tile_set.find(({ tile }) => tile === face)?.points };
}

/** What a screen reader calls a tile. */
export function tileName(face: string, diagram: Diagram): string {
  const { letter, isBlank } = read(face, diagram);
  return !isBlank ? letter : letter ? t('blank as {letter}', { letter }) : t('blank');
}

export function Tile({ face, diagram, marks }: { face: string; diagram: Diagram; marks?: string }) {
  const { letter, isBlank, points } = read(face, diagram);
  return (
    <span
      class={clsx('tile', isBlank && 'blank', [...letter].length > 1 && 'long', marks)}
      aria-hidden
    >
      {letter}
      {!isBlank && <sub>{points}</sub>}
    </span>
  );
}

/** A rack that is only shown. */
export function Rack({ rack, diagram }: { rack: string; diagram: Diagram }) {
  const faces = signsOf(rack);
  const label = `${t('Rack')}: ${faces.map((face) => tileName(face, diagram)).join(', ')}`;
  return (
    <div class="rack" role="img" aria-label={label}>
      {faces.map((face) => (
        <Tile face={face} diagram={diagram} />
      ))}
    </div>
  );
}

export function UnseenCard({ diagram: { tile_set, bag, turns_left } }: { diagram: Diagram }) {
  const inBag = turns_left
    ? plural(turns_left, 'Empty bag, {n} turn left', 'Empty bag, {n} turns left')
    : plural(bag, '{n} tile in the bag', '{n} tiles in the bag');
  return (
    <Card title={t('Unseen tiles')} aside={<p class="hint">{inBag}</p>}>
      <ul class="unseen">
        {tile_set
          .filter(({ count }) => count > 0)
          .map(({ tile, unseen }) => (
            <li class={unseen ? undefined : 'gone'}>
              <strong>{tile}</strong> <span>{unseen}</span>
            </li>
          ))}
      </ul>
    </Card>
  );
}
