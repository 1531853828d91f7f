// The engine's messages about Words, where a page needs plainer English.

export const messages = {};
