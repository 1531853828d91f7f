// Every message of the engine that a page can show has plain words in English and in Turkish. A new
// message must be worded in `src/locales`, unless it is named here as one that no page can cause.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { messages as english } from '../src/locales/en';
import { messages as turkish } from '../src/locales/tr';
import { engineMessages } from './engine-messages';

/** The sources of operations that no page runs, and of what only a terminal does. */
const UNUSED_FILES = [
  /^engine\/src\/hangman\/(optimal|trace)/,
  /^engine\/src\/scrabble\/(autoplay|match_folder|train)/,
  /^engine\/src\/wheel\/(autoplay|eval|neural)/,
  /^scrabble\/src\/matches/,
  // No page seats a program's own player.
  /^(engine\/src\/(own_players|\w+\/own)|\w+\/src\/(game\/)?question)\.rs/,
];

const NEVER_SHOWN = [
  // The app's requests are well formed.
  'no_op unknown_op not_offered not_an_object not_json unknown_field wrong_method not_utf8 no_page',
  'history_needs_seed history_without_seed not_base64 one_record one_picture no_output no_kind',
  // No page sends these fields.
  'evil_takes_no_secret evil_takes_no_theme lives_and_guesses needs_secrets secrets_in_another_alphabet',
  'no_such_round amounts_by_player free_play_with_wedge several_phases',
  'no_such_player games_without_player',
  // A page has a picture read first, and sends what was read.
  'impossible_picture scores_not_read other_rules no_text_or_picture',
  // No page edits a list or trains.
  'no_changes word_not_in_list foreign_house_word added_and_removed all_words_removed',
  'too_few_tiles_to_train training_stopped',
  // No page names a folder or a file on a disk.
  'same_output no_records_in_folder record_skipped dash_output no_folder output_in_store',
  'output_is_folder output_is_input output_read_only output_exists',
].flatMap((keys) => keys.split(' '));

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

const all = engineMessages();
const shown = all.filter(
  ({ key, file }) => !NEVER_SHOWN.includes(key) && !UNUSED_FILES.some((own) => own.test(file)),
);
const wordings: Record<string, Record<string, string | undefined>> = { english, turkish };

const FIELDS = new Set(
  read('../../crates/engine/tests/fixtures/fields.txt').match(/(?<= request )\w+/g),
);
/** Values that the engine fills with English words. */
const ENGLISH_VALUES = /\{(action|alphabet|detail|kind|language|message|phase|reason|what)\}/;

/** The parts of a text that mean something only in a request or at a terminal. */
function jargon(text: string): string[] {
  // What stands in curly quotes is the user's own, such as a key of their file.
  const prose = text.replace(/“[^”]*”|\\?"[^"]*"|\{(?!field|op\})[^}]*\}/g, '…');
  const fields = [...prose.matchAll(/\b[a-z]+(?:_[a-z0-9]+)+\b|^\w+(?= (?:is|must|needs) )/g)];
  const commands = /`|\{(field|op)\}|(?<!\w)--[a-z]|\b[A-Z]+_[A-Z]+\b|\/api\//g;
  const programs = /\b(wordwright [a-z]+|(lexicon|store) add|scrabble train)\b/g;
  return [
    ...fields.map(([name]) => name).filter((name) => FIELDS.has(name)),
    ...(prose.match(commands) ?? []),
    ...(text.match(programs) ?? []),
  ];
}

test('the engine’s messages are found, in each of their forms', () => {
  const find = (key: string) => all.find((own) => own.key === key);
  expect(find('lengths_crossed')?.values).toEqual(['min', 'max']);
  expect(find('not_a_vowel')?.text).toContain('only vowels');
  expect(find('archive_lines_skipped')?.values).toContain('count');
  expect(jargon(find('lengths_crossed')?.text ?? '')).toEqual(['min_length', 'max_length']);
  expect(jargon('give `rules`, or run wordwright serve --open')).toHaveLength(4);
});

test('every message that a page can show has its Turkish', () => {
  const lacking = shown.filter(({ key }) => !(key in turkish));
  expect(lacking.map(({ key, file }) => `${key} in ${file}`)).toEqual([]);
  expect(Object.values(turkish).filter((text) => ENGLISH_VALUES.test(text))).toEqual([]);
});

test('no message that a page can show names a field or a command', () => {
  const texts = shown.flatMap(({ key, text }) => [
    [key, wordings.english[key] ?? text],
    [key, wordings.turkish[key] ?? ''],
  ]);
  expect(texts.filter(([, text]) => jargon(text).length)).toEqual([]);
});

test('a wording is for a message that exists, and uses only its values', () => {
  const app = ['core/ask', 'engine/http', 'wasm/failures'].map((name) => read(`../src/${name}.ts`));
  const faults = [...Object.entries(english), ...Object.entries(turkish)].filter(([key, text]) => {
    const given = all.filter((own) => own.key === key);
    if (!given.length) return !new RegExp(`\\b${key}\\b`).test(app.join());
    const places = [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    return given.some(({ values }) => places.some((name) => !values.includes(name)));
  });
  expect(faults).toEqual([]);
  expect(NEVER_SHOWN.filter((key) => !all.some((own) => own.key === key))).toEqual([]);
});
