// The engine's messages about Wheel of Fortune, where a page needs plainer English.

export const messages = {};
