// A page's state. It lives in the URL's fragment, so that a link keeps it, and each page has a
// trail of its states for undo and redo, which the browser keeps.

import { batch, computed, signal } from '@preact/signals';
import { type Notes, type State, type Trail, loadTrail, saveTrail } from './trail';

export type { State };
export type Changes = Record<string, string | string[] | number | boolean | null | undefined>;

interface Arrivals {
  /** The state of a page that has never been opened. */
  initial: (path: string) => State;
  /** The notes of a page that starts afresh, from that state or from a link. */
  notes: (path: string) => Notes;
  /** Called when the user comes back to a page as they left it. */
  onReturn: () => void;
}

/** Changes of one run that come closer together than this are undone together. */
const RUN_PAUSE_MS = 1500;
const MAX_TRAIL = 500;

/** Marks the entries of the browser's history that the app has written. */
const VISITED = 'visited';

const trails = new Map<string, Trail>();
const trail = signal<Trail>({ path: '', states: [{}], at: 0, notes: {} });

export const path = computed(() => trail.value.path);

/** Follows the URL from now on. */
export function followUrl({ initial, notes, onReturn }: Arrivals): void {
  const arrive = (isStart: boolean) => {
    const [, target = '', query] = /^#\/([^?]*)\??(.*)/.exec(location.hash) ?? [];
    const known = trails.get(target) ?? loadTrail(target);
    const isOtherPage = target !== path.value;
    // Back leads to a page as it is now, and not as it was when that entry was written.
    const isBack = known && !isStart && isOtherPage && history.state === VISITED;
    const linked = query && !isBack && tidy(Object.fromEntries(new URLSearchParams(query)));
    if (isOtherPage) scrollTo(0, 0);
    show(
      known ?? { path: target, states: [linked || initial(target)], at: 0, notes: notes(target) },
    );
    if (known && !linked) onReturn();
    if (linked && queryOf(linked) !== queryOf(state())) {
      reset(linked);
      note({ isInProgress: false, ...notes(target) });
    } else if (linked && !known) saveTrail(trail.value);
  };
  addEventListener('hashchange', () => batch(() => arrive(false)));
  batch(() => arrive(true));
}

/** Those of this page, or of another. */
export function notes(target = path.value): Notes {
  const own = target === path.value ? trail.value : (trails.get(target) ?? loadTrail(target));
  return own?.notes ?? {};
}

export function note(changes: Notes): void {
  const old = trail.peek();
  const next = { ...old.notes, ...changes };
  if (JSON.stringify(next) !== JSON.stringify(old.notes)) publish({ ...old, notes: next });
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

/** Takes this game's earlier steps out of the trail, so that Undo leaves the game. */
export function forgetMoves(): void {
  const old = trail.value;
  const before = old.states.slice(0, old.at);
  const at = before.findLastIndex(({ seed }) => seed !== state().seed) + 1;
  if (at < old.at) publish({ ...old, states: old.states.toSpliced(at, old.at - at), at });
}

/** Whether there is a step to undo (-1) or to redo (1). */
export function canTravel(step: -1 | 1): boolean {
  return trail.value.at + step in trail.value.states;
}

export function travel(step: -1 | 1): void {
  if (!canTravel(step)) return;
  const old = trail.value;
  // The page says anew whether this state is a game in progress.
  const notes = { ...old.notes, isInProgress: false };
  publish({ ...old, at: old.at + step, notes, run: undefined });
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
  show(next);
  saveTrail(next);
}

function show(next: Trail) {
  trails.set(next.path, next);
  trail.value = next;
  try {
    history.replaceState(VISITED, '', link(next.path, state()));
  } catch {
    // Safari refuses a burst of changes. The next one puts the URL right.
  }
}
