// The engine's messages for every page, where a page needs plainer English.

export const messages = {};
