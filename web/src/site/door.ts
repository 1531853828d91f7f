// The app's door to the engine in this browser.

import type { Engine } from '../engine/engine';
import { Client } from '../wasm/client';
import { Downloads } from '../wasm/downloads';
import { noteFailure } from './trouble';

export const downloads = new Downloads(new URL('./', location.href).href);
export const client = new Client(downloads);

/** The pages of a game do not all need the same data, but all must work offline after one has. */
const COMPANIONS: Record<string, string[] | undefined> = {
  'scrabble en': ['words/english', 'words/english-everyday', 'leaves/en', 'values/standard-en'],
  'scrabble tr': [
    'words/turkish',
    'words/turkish-everyday',
    'leaves/tr',
    'values/standard-tr',
    'values/kelimelik-tr',
  ],
  'hangman en': ['words/english-everyday', 'offensive/en', 'names/en', 'themes/en'],
  'hangman tr': ['words/turkish-everyday', 'offensive/tr', 'names/tr', 'themes/tr'],
};
const begun = new Set<string>();

export const workerEngine: Engine = {
  async run(name, fields, options) {
    const reply = await client.run(name, fields, options).catch((error) => {
      void noteFailure(error);
      throw error;
    });
    const game = `${name.split('/')[0]} ${reply.diagram?.language ?? (fields as { language?: string }).language}`;
    if (!begun.has(game)) downloads.keep(COMPANIONS[game] ?? []).catch(() => {});
    begun.add(game);
    return reply;
  },
};
