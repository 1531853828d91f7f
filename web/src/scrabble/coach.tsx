// The coach: why the chosen move is not the first, in the interface's language.

import { useAnswer } from '../core/ask';
import { t, worded } from '../core/i18n';
import type { Reply } from '../engine/engine';
import type { Parent } from '../ui/cards';
import type { Candidate, Position } from './types';

export type Explanation = Reply<'scrabble/best'>['explanations'][number];

export function CoachWords({ of }: { of?: Pick<Explanation, 'sentences'> | null }) {
  return of ? (
    <p class="coach" role="status">
      {of.sentences.map((sentence) => `${worded(sentence)}.`).join(' ')}
    </p>
  ) : null;
}

interface Props extends Parent {
  position: Position;
  /** Best first. */
  moves: Candidate[];
  chosen?: Candidate;
  /** What a search has said already. */
  known?: Explanation[];
  /** Whether the words follow the table, for want of room above it on a phone. */
  isBelow?: boolean;
}

/** The child is the table of moves. A move other than the first costs a short search, unless it is `known`. */
export function Coach({ position, moves, chosen, known = [], isBelow, children }: Props) {
  const [first, second] = moves.filter(({ variant }) => !variant).map(({ text }) => text);
  const other = chosen?.text === first ? undefined : chosen?.text;
  const said = known.find(
    ({ ahead, behind }) => ahead.text === first && behind.text === (other ?? second),
  );
  const { data, pending } = useAnswer(
    'scrabble/explain',
    other && !said && { ...position, move: other, against: first, seed: 1 },
  );
  const explanation = said ?? data?.explanation;
  return (
    <>
      {isBelow && children}
      {(explanation || pending) && (
        <div class="coach-room">
          <CoachWords of={explanation} />
          {pending && (
            <p class="coach hint">{t('The coach is comparing it with the first move…')}</p>
          )}
        </div>
      )}
      {!isBelow && children}
      {second && !other && !said && (
        <p class="hint">{t('Choose another move, and the coach compares the two.')}</p>
      )}
    </>
  );
}
