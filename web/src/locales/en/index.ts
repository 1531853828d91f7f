// The engine words its messages for a terminal too, where they may name a field or a command.
// These take their place on a page. Any other is shown as the engine gives it.

import * as common from './common';
import * as files from './files';
import * as hangman from './hangman';
import * as scrabble from './scrabble';
import * as wheel from './wheel';
import * as words from './words';

export const messages = {
  ...common.messages,
  ...files.messages,
  ...hangman.messages,
  ...scrabble.messages,
  ...wheel.messages,
  ...words.messages,
};
