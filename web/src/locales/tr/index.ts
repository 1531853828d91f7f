// Turkish: the interface's texts by their English, and the engine's messages by their keys.
// Turkish suffixes depend on the word, so no place takes one.

import * as coach from './coach';
import * as common from './common';
import * as files from './files';
import * as hangman from './hangman';
import * as scrabble from './scrabble';
import * as site from './site';
import * as wheel from './wheel';
import * as words from './words';

export { categories } from './categories';

export const texts = {
  ...coach.texts,
  ...common.texts,
  ...hangman.texts,
  ...scrabble.texts,
  ...site.texts,
  ...wheel.texts,
  ...words.texts,
};

export const messages = {
  ...coach.messages,
  ...common.messages,
  ...files.messages,
  ...hangman.messages,
  ...scrabble.messages,
  ...site.messages,
  ...wheel.messages,
  ...words.messages,
};
