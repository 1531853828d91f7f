// Names for parts of the `scrabble` replies.

import type { Fields, Reply } from '../engine/engine';

export type Diagram = Reply<'scrabble/position'>['diagram'];
export type Phony = Diagram['phonies'][number];
export type Candidate = Reply<'scrabble/best'>['moves'][number];
/** A move, with how it fares in each draw once those have been gone through. */
export type Rated = Candidate &
  Partial<Pick<Reply<'scrabble/preendgame'>['moves'][number], 'draws'>>;
/** The fields of a request that give a position. */
export type Position = Omit<Fields<'scrabble/position'>, 'placed'>;
export type Action = Pick<Candidate, 'kind' | 'tiles'> &
  Partial<Pick<Candidate, 'coordinate' | 'word' | 'marked_word'>>;
/** A tile on a square. Its face is a letter's capital, or that letter's blank face. */
export type Placed = Candidate['placed'][number];
