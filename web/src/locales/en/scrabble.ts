// The engine's messages about Scrabble, where a page needs plainer English.

export const messages = {};
