// A page's states, for undo and redo, and how they are kept across reloads and closed tabs.

import { keep, kept } from './storage';

export type State = Readonly<Record<string, string | undefined>>;

/** What is known of a page besides its states. */
export interface Notes {
  /** It holds a game that is not over. */
  isInProgress?: boolean;
  /** The user's choice of words when the page last took it up. */
  words?: State;
}

export interface Trail {
  path: string;
  states: State[];
  at: number;
  notes: Notes;
  /** The run of small changes that the last one belonged to, and its time. */
  run?: { name: string; time: number };
}

/** The fields in which a state differs from its neighbour. `null` takes one out. */
type Step = Record<string, string | null>;

interface Stored {
  state: State;
  /** The nearest step comes first. */
  undo: Step[];
  redo: Step[];
  notes: Notes;
}

const VERSION = 1;
/** For the steps in one direction. A browser gives all pages about five million. */
const MAX_CHARACTERS = 150_000;

export function saveTrail({ path, states, at, notes }: Trail): void {
  const stored: Stored = {
    state: states[at],
    undo: stepsAlong(states.slice(0, at + 1).reverse()),
    redo: stepsAlong(states.slice(at)),
    notes,
  };
  for (const area of ['sessionStorage', 'localStorage'] as const) {
    if (!keep(`page.${path}`, VERSION, stored, area))
      keep(`page.${path}`, VERSION, { ...stored, undo: [], redo: [] }, area);
  }
}

/** This tab's own trail, or else that of the tab which changed the page last. */
export function loadTrail(path: string): Trail | undefined {
  const name = `page.${path}`;
  const stored = kept<Stored>(name, VERSION, 'sessionStorage') ?? kept<Stored>(name, VERSION);
  if (!stored) return undefined;
  try {
    const state = changed({}, stored.state);
    const before = statesAlong(state, stored.undo).reverse();
    const states = [...before, state, ...statesAlong(state, stored.redo)];
    return { path, states, at: before.length, notes: { ...stored.notes } };
  } catch {
    // A damaged entry must not keep the page from opening.
    return undefined;
  }
}

function stepsAlong(states: State[]): Step[] {
  const steps: Step[] = [];
  let room = MAX_CHARACTERS;
  for (const [index, to] of states.slice(1).entries()) {
    const from = states[index];
    const names = Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
    room -= names.reduce((sum, name) => sum + name.length + (to[name]?.length ?? 0), 0);
    if (room < 0) break;
    steps.push(Object.fromEntries(names.map((name) => [name, to[name] ?? null])));
  }
  return steps;
}

function statesAlong(start: State, steps: Step[]): State[] {
  let state = start;
  return steps.map((step) => (state = changed(state, step)));
}

function changed(state: State, step: Step | State): State {
  const fields = Object.entries({ ...state, ...step });
  return Object.fromEntries(
    fields.filter((field): field is [string, string] => typeof field[1] === 'string'),
  );
}
