// What is known of a position's moves: their ranking at once, and on request a simulation or an exact
// search. A filter or a move of the user's own adds to a search's result, and does not end it.

import { useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { newSeed } from '../core/game';
import { showSoon, useDraft } from '../core/hooks';
import { signsOf } from '../core/letters';
import { count } from '../core/numbers';
import { state } from '../core/route';
import { type LineWish, useLine } from './line';
import type { Candidate, Diagram, Position, Rated } from './types';

export type Advice = ReturnType<typeof useAdvice>;

export const SECONDS = [3, 10, 30, 120];

const PAGE_LENGTH = 10;
const MAX_SHOWN = 640;
/** The most tiles in the bag for which every draw is gone through. */
const FEW_TILES = 2;

/** Stands for the user's own move, whose text is not known until the engine has read it. */
const OWN = 'own';

/** The deeper look that the user has asked for. Each press of the button is a new one. */
interface Wish {
  seconds: number;
  seed: number;
  filter: string;
  include: string[];
}

/** Only a square's name has a digit. */
function filterFields(filter: string) {
  return /\d/.test(filter) ? { square: filter } : { word: filter || undefined };
}

function methodFor({ bag, rack, rack_size }: Diagram): 'endgame' | 'draws' | 'simulation' {
  if (bag === 0) return 'endgame';
  return bag <= FEW_TILES && signsOf(rack).length === rack_size ? 'draws' : 'simulation';
}

/**
 * @param diagram Nothing, if the position is impossible or has no rack.
 * @param isOnItsWay The first diagram has not come yet. The moves do not wait for it.
 */
export function useAdvice(position: Position, diagram: Diagram | undefined, isOnItsWay = false) {
  const { sort } = state();
  const top = Math.min(count(state().top) || PAGE_LENGTH, MAX_SHOWN);
  const method = diagram && methodFor(diagram);
  const subject = JSON.stringify(position);
  const typedFilter = useDraft(subject, '');
  const filter = typedFilter.value.trim();
  const own = useDraft<string | undefined>(subject, undefined);
  const wish = useDraft<Wish | undefined>(subject + sort, undefined);

  const listing = { ...position, sort, group: true };
  const ranked = useAnswer(
    'scrabble/moves',
    (diagram || isOnItsWay) && { ...listing, ...filterFields(filter), top },
  );
  const compared = useAnswer(
    'scrabble/moves',
    diagram && own.value && { ...position, sort, include: [own.value], top: 1 },
  );
  const mine = compared.data?.moves.find(({ included }) => included);
  // A filter that is half typed is an error, through which the list must stay.
  const lastReply = useRef(ranked.latest);
  if (!(ranked.error && filter) && !(ranked.pending && !ranked.latest))
    lastReply.current = ranked.latest;

  const { seconds, seed, include } = wish.value ?? {};
  const asked = wish.value && method;
  const deep = { ...position, seconds, include, top: PAGE_LENGTH };
  const simulated = useAnswer(
    'scrabble/best',
    asked === 'simulation' && {
      ...listing,
      ...filterFields(wish.value?.filter ?? ''),
      ...deep,
      seed,
    },
  );
  const drawn = useAnswer('scrabble/preendgame', asked === 'draws' && deep, { run: seed });
  const solved = useAnswer('scrabble/endgame', asked === 'endgame' && { ...position, seconds }, {
    run: seed,
  });
  const found: Rated[] | undefined = simulated.data?.moves ?? drawn.data?.moves;

  // A move that the search did not try gets one of its own, over the same draws.
  const isUntried = mine && found?.every(({ text }) => text !== mine.text);
  const alone = isUntried && { ...position, include: [mine.text], top: 1, seconds: SECONDS[0] };
  const ownSimulated = useAnswer('scrabble/best', simulated.data && alone && { ...alone, seed });
  const ownDrawn = useAnswer('scrabble/preendgame', drawn.data && alone);
  const ownRated = (ownSimulated.data ?? ownDrawn.data)?.moves.filter(({ included }) => included);

  const rated = [...(found ?? []), ...(ownRated ?? [])];
  const withChance = (move: Candidate): Rated => ({
    ...(rated.find(({ text }) => text === move.text) ?? move),
    variant: move.variant,
    included: move.text === mine?.text,
  });
  const isSearchShown = found && filter === (simulated.data ? wish.value?.filter : '');
  const listed = isSearchShown ? found : (lastReply.current?.moves ?? []);
  const proved = filter ? undefined : solved.data?.line[0];
  const moves = beside(beside(listed, proved, 0), mine, 1).map(withChance);

  // A new result takes the choice back to its own best move.
  const picked = useDraft<string | undefined>(found ?? solved.data ?? subject, undefined);
  const wanted = picked.value === OWN ? mine?.text : picked.value;
  const isCurrent = ranked.data || (filter && lastReply.current);
  const chosen = isCurrent ? (moves.find(({ text }) => text === wanted) ?? moves.at(0)) : undefined;

  const opened = useDraft<LineWish | undefined>(solved.data ?? found ?? subject, solved.data && {});
  const line = useLine(position, diagram, opened, { seconds, best: solved.data });
  const searches = [simulated, drawn, solved, ownSimulated, ownDrawn];
  const leaders = moves.filter(({ variant }) => !variant).length;
  return {
    position,
    method,
    ranked,
    reply: lastReply.current,
    moves,
    chosen,
    line,
    filter: typedFilter,
    own,
    compared,
    explanations: simulated.data?.explanations,
    isSolved: !!solved.data,
    /** The search that is running, or else the one that was asked for. */
    search: searches.find(({ pending }) => pending) ?? searches.find((s) => s.data ?? s.error),
    more: !isSearchShown && leaders >= top && top < MAX_SHOWN ? top * 2 : undefined,
    /** What the board is to show. */
    view: line?.view ?? { preview: chosen?.placed },
    choose: ({ text }: Candidate) => (picked.value = text),
    compare(move: string) {
      own.value = move;
      picked.value = OWN;
      opened.value = undefined;
    },
    open(which: LineWish) {
      opened.value = which;
      showSoon('board');
    },
    start() {
      const seconds = Number(state().seconds ?? SECONDS[0]);
      wish.value = { seconds, seed: newSeed(), filter, include: mine ? [mine.text] : [] };
      showSoon('board');
    },
  };
}

/** The list with `move` as its group number `place`, unless it is ahead of that already. */
function beside(moves: Candidate[], move: Candidate | undefined, place: number): Candidate[] {
  if (!move) return moves;
  const groups: Candidate[][] = [];
  for (const own of moves) {
    if (own.variant && groups.length) groups.at(-1)?.push(own);
    else groups.push([own]);
  }
  if (groups.slice(0, place + 1).some(([{ text }]) => text === move.text)) return moves;
  const others = groups
    .map((group) => group.filter(({ text }) => text !== move.text))
    .filter((group) => group.length);
  return others
    .toSpliced(place, 0, [move])
    .flatMap((group) => group.map((own, index) => ({ ...own, variant: index > 0 })));
}
