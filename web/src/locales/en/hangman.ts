// The engine's messages about Hangman, where a page needs plainer English.

export const messages = {};
