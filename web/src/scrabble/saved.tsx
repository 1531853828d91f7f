// Records as files, and taking up a saved game against the computer.

import type { TargetedEvent } from 'preact';
import { asMessage, ask } from '../core/ask';
import { base64Of } from '../core/files';
import { useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { type Changes, state } from '../core/route';
import type { Fields, Message } from '../engine/engine';
import { Problem } from '../ui/notes';
import { adopting } from './settings';

/** A record stands in the URL. A long game with comments takes a tenth of this. */
const MAX_FILE_KIB = 100;
export const RULES_VERSION = 2;

export function sizeRefusal({ size }: File): string | undefined {
  if (size > MAX_FILE_KIB * 1024) return t('The file is over {n} KiB.', { n: MAX_FILE_KIB });
}

interface Props {
  label: string;
  primary?: boolean;
  /** Gets the file's bytes, and gives the reason if it refuses them. */
  open: (file_base64: string) => Promise<string | undefined>;
  error?: Message | string;
}

export function RecordButton({ label, primary, open, error }: Props) {
  const refusal = useDraft<Message | string | undefined>(state(), undefined);
  const read = async (file: File) => sizeRefusal(file) ?? open(await base64Of(file));
  const change = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) refusal.value = await read(file).catch(asMessage);
  };
  return (
    <>
      <label class={primary ? 'button primary' : 'button'}>
        {label}
        <input class="unseen-input" type="file" accept=".gcg,.txt" onChange={change} />
      </label>
      <Problem error={refusal.value ?? error} />
    </>
  );
}

/** The Play page's state for a saved game. */
export async function stateOfSaved(record: Fields<'scrabble/game'>): Promise<Changes> {
  const { setup, history, diagram } = await ask('scrabble/game', record);
  const { opponent, challenge, computer_starts, seed, family } = setup;
  return {
    ...adopting({ ...setup, language: diagram.language }),
    rules_version: setup.rules_version ?? RULES_VERSION,
    family,
    opponent,
    challenge: challenge === 'void' ? undefined : challenge,
    computer_starts: computer_starts || undefined,
    seed,
    moves: history.join('|'),
  };
}
