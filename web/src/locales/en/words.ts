// The engine's messages about Words, where a page needs plainer English.

export const messages = {
  exact_needs_rack: 'To use the whole rack, type a rack first.',
  regex_too_intricate: 'This regular expression is too intricate.',
};
