// Reading a screenshot, and checking the tiles that may have been misread.

import { useSignal } from '@preact/signals';
import type { TargetedEvent } from 'preact';
import { asMessage, ask } from '../core/ask';
import { base64Of, useIncomingFile } from '../core/files';
import { useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { state, update } from '../core/route';
import type { Message, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Icon } from '../ui/icons';
import { Problem } from '../ui/notes';
import { squareName } from './board';
import { tileName } from './tiles';
import type { Diagram, Placed } from './types';

export type Scan = Reply<'scrabble/scan'>;
export type Scanner = ReturnType<typeof useScanner>;

/** In base64, a larger file would be over the server's limit. */
const MAX_FILE_MIB = 5;
const RACK = 'rack';

/** `take` gets each reading, and gives the reason if it refuses one. `onOpen` hears of each file. */
export function useScanner(take: (scan: Scan) => Promise<string | undefined>, onOpen?: () => void) {
  const reading = useSignal<Blob | undefined>(undefined);
  const refusal = useDraft<Message | string | undefined>(state(), undefined);
  const read = async (file: Blob) => {
    if (file.size > MAX_FILE_MIB << 20) return t('The file is over {n} MiB.', { n: MAX_FILE_MIB });
    const from = state();
    const scan = await ask('scrabble/scan', { image_base64: await base64Of(file) });
    if (reading.value === file && state() === from) return take(scan);
  };
  const open = async (file: Blob) => {
    onOpen?.();
    reading.value = file;
    const reason = await read(file).catch(asMessage);
    if (reading.value !== file) return;
    reading.value = undefined;
    if (reason) refusal.value = reason;
  };
  useIncomingFile(open);
  return { open, isBusy: !!reading.value, refusal: refusal.value };
}

const LOOKS = { icon: 'icon-button', plain: 'button', primary: 'button primary' };

export function ScanButton({
  scanner,
  look = 'icon',
}: {
  scanner: Scanner;
  look?: keyof typeof LOOKS;
}) {
  const change = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) scanner.open(file);
  };
  const label = look === 'icon' ? undefined : t('Choose a screenshot');
  const name = label ?? t('Read a screenshot');
  return (
    <label class={`${LOOKS[look]} scan`} title={name}>
      {scanner.isBusy ? <span class="spinner" /> : <Icon name="picture" />}
      {label}
      <input
        class="unseen-input"
        type="file"
        accept="image/png,image/jpeg,image/webp"
        aria-label={name}
        onChange={change}
      />
    </label>
  );
}

export function ScanProblem({ scanner }: { scanner: Scanner }) {
  return <Problem error={scanner.refusal} />;
}

/** The doubts of a reading that the user has neither answered nor typed over. */
export function useDoubts(scan: Scan | undefined, squares: string[][]) {
  const answered = useDraft<Scan['doubts']>(scan, []);
  const tiles = squares.flatMap((faces, row) =>
    faces.map((face, column) => ({ row, column, face })),
  );
  const open = (scan?.doubts ?? []).flatMap((doubt) => {
    const tile = tiles.find((own) => squareName(own) === doubt.square);
    const held = doubt.square === RACK ? signsOf(state().rack ?? '') : [tile?.face];
    const stands = held.includes(doubt.alternatives[0].text) && !answered.value.includes(doubt);
    return stands ? [{ doubt, tile }] : [];
  });
  return {
    first: open.at(0),
    places: open.flatMap(({ tile }) => tile ?? []),
    close: () => (answered.value = [...answered.value, open[0].doubt]),
  };
}

interface QuestionProps {
  doubts: ReturnType<typeof useDoubts>;
  diagram: Diagram;
  put: (tiles: Placed[]) => void;
}

/** Asks about one doubtful tile at a time. */
export function DoubtQuestion({ doubts: { first, close }, diagram, put }: QuestionProps) {
  if (!first) return null;
  const { doubt, tile } = first;
  const choose = (face: string) => {
    close();
    if (tile) return put([{ ...tile, face }]);
    const rack = signsOf(state().rack ?? '');
    update({ rack: spell(rack.with(rack.indexOf(doubt.alternatives[0].text), face)) });
  };
  const question = tile
    ? t('What is on {square}?', { square: doubt.square })
    : t('Which is on your rack?');
  return (
    <div class="buttons tight doubt" role="group" aria-label={question}>
      <strong>{question}</strong>
      {doubt.alternatives.map(({ text: face }) => (
        <Button key={doubt.square + face} onPress={() => choose(face)}>
          {face ? tileName(face, diagram) : t('No tile')}
        </Button>
      ))}
    </div>
  );
}
