// A page's state. It lives in the URL's fragment, so that a reload or a link keeps it, and each
// page has a trail of its states for undo and redo.

import { computed, signal } from '@preact/signals';

export type State = Readonly<Record<string, string | undefined>>;
export type Changes = Record<string, string | number | boolean | null | undefined>;

interface Trail {
  path: string;
  states: State[];
  at: number;
  /** The run of small changes that the last one belonged to, and its time. */
  run?: { name: string; time: number };
}

/** Changes of one run that come closer together than this are undone together. */
const RUN_PAUSE_MS = 1500;
const MAX_TRAIL = 500;

const trails = new Map<string, Trail>();
const trail = signal<Trail>({ path: '', states: [{}], at: 0 });

export const path = computed(() => trail.value.path);

/** Follows the URL from now on. `initial` gives the state of a page that is opened with none. */
export function followUrl(initial: (path: string) => State): void {
  const arrive = () => {
    const [, target = '', query] = /^#\/([^?]*)\??(.*)/.exec(location.hash) ?? [];
    const linked = query ? tidy(Object.fromEntries(new URLSearchParams(query))) : undefined;
    if (target !== path.value) scrollTo(0, 0);
    publish(trails.get(target) ?? { path: target, states: [linked ?? initial(target)], at: 0 });
    if (linked) reset(linked);
  };
  addEventListener('hashchange', arrive);
  arrive();
}

/** The page's state. Every change makes a new object. */
export function state(): State {
  return trail.value.states[trail.value.at];
}

/**
 * Changes some of the state. An empty value takes its field out.
 *
 * @param run Names a run of small changes, such as typing in one field.
 */
export function update(changes: Changes, run?: string): void {
  reset({ ...state(), ...changes }, run);
}

/** Replaces all of the state. */
export function reset(fields: Changes, run?: string): void {
  const next = tidy(fields);
  if (queryOf(next) === queryOf(state())) return;
  const old = trail.value;
  const time = Date.now();
  const goesOn = old.run && old.run.name === run && time - old.run.time < RUN_PAUSE_MS;
  const states = [...old.states.slice(0, old.at + (goesOn ? 0 : 1)), next].slice(-MAX_TRAIL);
  publish({ ...old, states, at: states.length - 1, run: run ? { name: run, time } : undefined });
}

/** Changes the state without a step to undo, for what the user did not do. */
export function amend(changes: Changes): void {
  const old = trail.value;
  publish({ ...old, states: old.states.with(old.at, tidy({ ...state(), ...changes })) });
}

/** Whether there is a step to undo (-1) or to redo (1). */
export function canTravel(step: -1 | 1): boolean {
  return trail.value.at + step in trail.value.states;
}

export function travel(step: -1 | 1): void {
  if (canTravel(step)) publish({ ...trail.value, at: trail.value.at + step, run: undefined });
}

/** The link to a page in a given state. */
export function link(target: string, fields: Changes = {}): string {
  const query = queryOf(tidy(fields));
  return `#/${target}${query && '?'}${query}`;
}

function tidy(fields: Changes): State {
  const given = Object.entries(fields).filter(([, value]) => value != null && value !== '');
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function queryOf(fields: State): string {
  const query = new URLSearchParams(fields as Record<string, string>);
  query.sort();
  return query.toString();
}

function publish(next: Trail) {
  trails.set(next.path, next);
  trail.value = next;
  try {
    history.replaceState(null, '', link(next.path, state()));
  } catch {
    // Safari refuses a burst of changes. The next one puts the URL right.
  }
}
