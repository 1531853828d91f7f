// Games that are played elsewhere. The open one is the page's state, and the browser keeps them all.

import { signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { asMessage, ask, useAnswer } from '../core/ask';
import { showSoon } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import { integer } from '../core/numbers';
import { type Changes, type State, reset, state, update } from '../core/route';
import { keep, kept } from '../core/storage';
import type { Fields, Message, Reply } from '../engine/engine';
import type { Warned } from '../ui/notes';
import type { Scan } from './screenshot';
import { adoptingNamed, rulesTitle, settings, useLastGood } from './settings';

export type View = Reply<'scrabble/follow'>;
export type Followed = ReturnType<typeof useFollowed>;

export interface KeptGame {
  state: State;
  standing?: { scores: number[]; isOurTurn: boolean; over: boolean };
}

const STORE = 'scrabble.followed';
const VERSION = 1;
const SEPARATOR = '|';
/** Stands for a rack from which the user has taken every tile. No field means the leave. */
export const EMPTIED = '-';

const changes = signal(0);
addEventListener('storage', () => changes.value++);

/** The newest first. It is read anew each time, since another tab may have changed it. */
export function keptGames(): KeptGame[] {
  void changes.value;
  const games = kept<KeptGame[]>(STORE, VERSION);
  return Array.isArray(games) ? games.filter((own) => own?.state?.game) : [];
}

function replaceGame(id: string | undefined, ...games: KeptGame[]): boolean {
  const others = keptGames().filter((own) => own.state.game !== id);
  const isKept = keep(STORE, VERSION, [...games, ...others]);
  changes.value++;
  return isKept;
}

export function forgetGame(id: string | undefined): void {
  replaceGame(id);
}

export function historyOf({ history }: State): string[] {
  return history?.split(SEPARATOR) ?? [];
}

export function request(from: State): Fields<'scrabble/follow'> {
  const { position, score, their_score, opponent_starts } = from;
  return {
    ...settings(from),
    position,
    scores: score || their_score ? [integer(score ?? '0'), integer(their_score ?? '0')] : undefined,
    opponent_starts: !!opponent_starts,
    history: historyOf(from),
  };
}

/** Whether the game was taken up in its middle with no scores, as at a screenshot. */
export function startsUnscored({ position = '' }: State): boolean {
  return /^\S*\p{L}\S* \S+ 0\/0 /u.test(position);
}

/** The open game. A move enters the state only once the engine has taken it. */
export function useFollowed() {
  const now = state();
  const attempt = useSignal<{ from?: State; isBusy?: boolean; refusal?: Message }>({});
  const last = useRef<{ key: string; reply: View } | undefined>(undefined);
  const fields = request(now);
  const known = last.current?.key === JSON.stringify(fields) ? last.current.reply : undefined;
  const answer = useAnswer('scrabble/follow', fields, { known });
  const view = useLastGood(answer.data);
  const isKept = useKeeping(answer.data);

  /** `held` is the user's rack, which the opponent's move cannot have used. */
  async function enter(entry: string, changes: Changes, held?: string) {
    const from = state();
    if (!answer.data || (attempt.value.from === from && attempt.value.isBusy)) return;
    const earlier =
      held === undefined ? historyOf(from) : mended(historyOf(from), answer.data, held);
    const history = [...earlier, entry.replaceAll(SEPARATOR, ' ')].join(SEPARATOR);
    const next = request({ ...from, history });
    attempt.value = { from, isBusy: true };
    try {
      const [reply] = await Promise.all([
        ask('scrabble/follow', next),
        held && ask('scrabble/follow', { ...next, next_rack: held }),
      ]);
      if (state() !== from) return;
      last.current = { key: JSON.stringify(next), reply };
      update({ ...changes, history });
      showSoon('board');
    } catch (error) {
      attempt.value = { from, refusal: asMessage(error) };
      return;
    } finally {
      if (attempt.value.from === from && attempt.value.isBusy) attempt.value = {};
    }
  }

  const { isBusy, refusal } =
    attempt.value.from === now ? attempt.value : { isBusy: false, refusal: undefined };
  return {
    view,
    error: answer.error,
    isKept,
    isBusy: isBusy || !answer.data,
    refusal,
    playOurs: (rack: string, move: string) => enter(`${rack}:${move}`, { rack: undefined }),
    playTheirs: (rack: string, move: string) => enter(move, {}, rack),
  };
}

/** The last screenshot and the state that it is about. With no `reply`, it changed nothing. */
export const lastScan = signal<{ into: State; scan: Scan; reply?: Warned } | undefined>(undefined);

/** Starts a game at a screenshot. It gives the reason if it cannot. */
export function takeUp(scan: Scan, game: Changes): string | undefined {
  if (!scan.diagram)
    return t(
      'Some tiles were misread. Mend them on the Board page, and follow the game from there.',
    );
  const position = `${scan.board} ${scan.rack}/ 0/0 0`;
  // Only an empty board leaves it open whose turn it is.
  const opponent_starts = /\p{L}/u.test(scan.board) ? undefined : state().opponent_starts;
  reset({ ...adoptingNamed(scan.settings), ...game, position, opponent_starts, rack: scan.rack });
  lastScan.value = { into: state(), scan, reply: {} };
}

/** Carries the open game on to a screenshot of it. A game with no move yet starts there. */
export async function catchUp(scan: Scan, { diagram }: View): Promise<string | undefined> {
  const from = state();
  lastScan.value = { into: from, scan };
  const { game, name, position, history, rack } = from;
  if (!position && !history) return takeUp(scan, { game, name });
  if (scan.rules !== diagram.rules)
    return t('That screenshot is of {app}, which this game is not.', {
      app: rulesTitle(scan.rules),
    });
  const next_rack = rack?.replace(EMPTIED, '') || undefined;
  const reply = await ask('scrabble/follow', { ...request(from), next_rack, later: scan.position });
  if (state() !== from) return;
  update({ history: reply.history.join(SEPARATOR), rack: scan.rack });
  lastScan.value = { into: state(), scan, reply };
}

/** The tiles of `rack`, less one for each of `tiles`. */
function less(rack: string, tiles: string): string {
  const faces = signsOf(rack);
  for (const face of signsOf(tiles)) if (faces.includes(face)) faces.splice(faces.indexOf(face), 1);
  return spell(faces);
}

/**
 * The history without the tiles that the user has taken off their rack since their move, its last
 * entry. Those were mistyped, and would keep the opponent from playing them.
 */
function mended(history: string[], { diagram }: View, held: string): string[] {
  const [rack, move] = history.at(-1)?.split(':') ?? [];
  const mistyped = less(diagram.rack, held);
  return move && mistyped ? history.with(-1, `${less(rack, mistyped)}:${move}`) : history;
}

/** Takes the game's last move back. The user gets the rack from which they made it. */
export function takeBack(): void {
  const history = historyOf(state());
  const [rack, move] = history.pop()?.split(':') ?? [];
  update({ history: history.join(SEPARATOR), ...(move && { rack }) });
}

/** Keeps the open game as it changes, and tells whether the browser lets it. */
function useKeeping(view: View | undefined): boolean {
  const isKept = useSignal(true);
  const isOpened = useRef(false);
  const now = state();
  useLayoutEffect(() => {
    const stored = keptGames().find((own) => own.state.game === now.game);
    const isBehind = stored?.state.history?.startsWith(now.history ? now.history + SEPARATOR : '');
    // An old link or another tab must not take later moves away.
    if (stored && isBehind && !isOpened.current) reset(stored.state);
    else {
      const standing = view
        ? { scores: view.diagram.scores, isOurTurn: view.to_move === 0, over: view.over }
        : stored?.standing;
      isKept.value = replaceGame(now.game, { state: now, standing });
    }
    isOpened.current = true;
  }, [now, view, isKept]);
  return isKept.value;
}
