// Names for parts of the `wheel` replies.

import type { Reply } from '../engine/engine';

export type View = Reply<'wheel/game'>;
export type GameEvent = View['events'][number];
export type Wedge = View['wheel'][number];
export type Choice = View['choices'][number];
