// Every message that the engine can give, read from its source.

import { readFileSync, readdirSync } from 'node:fs';

export interface EngineMessage {
  key: string;
  /** Its English, as a format string. */
  text: string;
  /** The names of its values. */
  values: string[];
  /** From the crates' folder. */
  file: string;
}

const CRATES = new URL('../../crates/', import.meta.url);
/** The crates behind the pages. The others serve the terminal, Python or the build. */
const FOLDERS = 'engine hangman host lexicon report scan scrabble server wasm wheel'.split(' ');

const STRING = String.raw`"((?:[^"\\]|\\.)*)"`;
/** `fail!(Code, "key", "text", values)` and `message!("key", "text", values)`. */
const MACRO = new RegExp(String.raw`\b(?:fail!\(\s*\w+,|message!\()\s*"(\w+)",\s*${STRING}`, 'gs');
const CONSTRUCTOR = /\bMessage::new\(\s*"(\w+)"/g;
/** The body of an enum whose variants are messages. */
const ENUM = /#\[serde\(tag = "key"[^]*?enum \w+[^{]*\{\n([^]*?)\n\}/g;
const VARIANT = /((?:^ {4}(?:[#/) ].*)?\n)*)^ {4}([A-Z]\w*)( \{[^}]*\}|\(.*\))?,/gm;

function placesOf(text: string): string[] {
  return [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name);
}

function fromSource(file: string, code: string): EngineMessage[] {
  const made = [...code.matchAll(MACRO), ...code.matchAll(CONSTRUCTOR)].map(
    ([, key, text = '']) => ({ key, text, values: placesOf(text), file }),
  );
  const variants = [...code.matchAll(ENUM)]
    .flatMap(([, body]) => [...body.matchAll(VARIANT)])
    .filter(([, attributes]) => !attributes.includes('untagged'))
    .map(([, attributes, name, fields = '']) => ({
      key:
        /rename = "(\w+)"/.exec(attributes)?.[1] ??
        name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase(),
      text: new RegExp(String.raw`#\[error\(\s*${STRING}`, 's').exec(attributes)?.[1] ?? '',
      values: [...fields.matchAll(/(\w+): /g)].map(([, field]) => field),
      file,
    }));
  return [...made, ...variants].map((own) => ({ ...own, text: own.text.replace(/\\\n\s*/g, '') }));
}

export function engineMessages(): EngineMessage[] {
  return readdirSync(CRATES)
    .filter((crate) => FOLDERS.includes(crate))
    .flatMap((crate) =>
      readdirSync(new URL(`${crate}/src/`, CRATES), { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.rs') && !/\btests\b/.test(name))
        .map((name) => `${crate}/src/${name}`),
    )
    .flatMap((file) => {
      const [code] = readFileSync(new URL(file, CRATES), 'utf8').split('#[cfg(test)]\nmod tests {');
      return fromSource(file, code.replace(/^\s*\/\/.*\n/gm, ''));
    });
}
