// Names for parts of the `scrabble` replies.

import type { Reply } from '../engine/engine';

export type Diagram = Reply<'scrabble/position'>['diagram'];
export type Phony = Diagram['phonies'][number];
export type Candidate = Reply<'scrabble/best'>['moves'][number];
export type Action = Pick<Candidate, 'kind' | 'coordinate' | 'tiles' | 'marked_word' | 'placed'>;
/** A tile on a square. Its face is a letter's capital, or that letter's blank face. */
export type Placed = Candidate['placed'][number];
