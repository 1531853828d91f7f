// The moves of the Board page: ranked at once, and by simulation or exact search on request.

import { useAnswer } from '../core/ask';
import { newSeed } from '../core/game';
import { useDraft } from '../core/hooks';
import { plural, signed, t } from '../core/i18n';
import { count } from '../core/numbers';
import { state, update } from '../core/route';
import type { Fields, Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, type Parent, Status, Table } from '../ui/cards';
import { SelectField } from '../ui/fields';
import { Placeholder, Problem, Progress, Waiting, Warnings } from '../ui/notes';
import { MoveName, MoveTable } from './moves';
import type { Candidate, Diagram } from './types';

type Advice = ReturnType<typeof useAdvice>;

const PAGE_LENGTH = 10;
const MAX_SHOWN = 640;
const SECONDS = [3, 10, 30, 120];

/** @param diagram Nothing, if the position is impossible. */
export function useAdvice(position: Fields<'scrabble/position'>, diagram: Diagram | undefined) {
  const { sort } = state();
  const top = Math.min(count(state().top) || PAGE_LENGTH, MAX_SHOWN);
  const isEndgame = diagram?.bag === 0;
  const subject = JSON.stringify([position, sort]);
  // The deeper look that the user has asked for. Each press of the button is a new one.
  const wish = useDraft<{ seconds: number; seed: number } | undefined>(subject, undefined);
  const ranked = useAnswer(
    'scrabble/moves',
    diagram && position.rack && { ...position, sort, top },
  );
  const simulated = useAnswer(
    'scrabble/best',
    wish.value && !isEndgame && { ...position, ...wish.value, top: PAGE_LENGTH },
  );
  const solved = useAnswer(
    'scrabble/endgame',
    wish.value && isEndgame && { ...position, seconds: wish.value.seconds },
    { run: wish.value?.seed },
  );

  const reply = simulated.data ?? ranked.latest;
  const moves = withFirst(solved.data?.line[0], reply?.moves ?? []);
  // A new result takes the choice back to its own best move.
  const picked = useDraft<string | undefined>(simulated.data ?? solved.data ?? subject, undefined);
  const chosen = ranked.data && (moves.find(({ text }) => text === picked.value) ?? moves.at(0));
  return {
    ranked,
    reply,
    moves,
    chosen,
    isEndgame,
    search: isEndgame ? solved : simulated,
    endgame: solved.data,
    more: !simulated.data && top < Math.min(reply?.total ?? 0, MAX_SHOWN) ? top * 2 : undefined,
    choose: ({ text }: Candidate) => (picked.value = text),
    start: () => (wish.value = { seconds: Number(state().seconds ?? SECONDS[0]), seed: newSeed() }),
  };
}

function withFirst(best: Candidate | undefined, moves: Candidate[]): Candidate[] {
  return best ? [best, ...moves.filter(({ text }) => text !== best.text)] : moves;
}

interface Props {
  advice: Advice;
  onPlace: (move: Candidate) => void;
}

/** The children stand above the moves. */
export function AdviceCard({ children, ...props }: Props & Parent) {
  const { ranked, reply } = props.advice;
  const total = reply && plural(reply.total, '{n} legal play', '{n} legal plays');
  return (
    <Card title={t('Best moves')} aside={<Status>{total}</Status>}>
      {children}
      <Problem error={ranked.error} />
      {reply ? (
        <Results {...props} />
      ) : ranked.pending ? (
        <Waiting />
      ) : (
        <Placeholder title={t('Type your rack to see its best moves.')} />
      )}
    </Card>
  );
}

function Results({ advice, onPlace }: Props) {
  const { reply, moves, chosen, search, isEndgame, endgame, more } = advice;
  return (
    <>
      {search.pending ? (
        <Progress work={search} label={isEndgame ? t('Solving the endgame') : t('Simulating')} />
      ) : (
        <div class="fields ends">
          <SelectField
            name="sort"
            label={t('Rank by')}
            choices={[
              ['equity', t('Equity')],
              ['score', t('Score')],
            ]}
          />
          <SelectField
            name="seconds"
            label={t('Think for')}
            choices={SECONDS.map((n) => [String(n), t('{n} s', { n })])}
          />
          <Button onPress={advice.start}>{isEndgame ? t('Solve endgame') : t('Simulate')}</Button>
        </div>
      )}
      <Problem error={search.error} />
      <Warnings of={search.data ?? reply} />
      {endgame && <EndgameLine {...endgame} />}
      <MoveTable moves={moves} chosen={chosen} onChoose={advice.choose} />
      <div class="buttons">
        <Button primary off={chosen?.kind !== 'play'} onPress={() => chosen && onPlace(chosen)}>
          {t('Place on the board')}
        </Button>
        {more && <Button onPress={() => update({ top: more })}>{t('Show more')}</Button>}
      </div>
    </>
  );
}

function EndgameLine({ spread_change, proved, line }: Reply<'scrabble/endgame'>) {
  const points = signed(spread_change);
  return (
    <div class="callout">
      <Status>
        {proved
          ? t('Proved: with best play your lead changes by {points}.', { points })
          : t('Not yet proved: your lead changes by about {points}.', { points })}
      </Status>
      <Table
        label={t('Best line')}
        rows={line}
        columns={[
          [t('Player'), (_, index) => (index % 2 ? t('Opponent') : t('You'))],
          [t('Move'), (move) => <MoveName move={move} />],
          [t('Score'), ({ score }) => score, 'number'],
        ]}
      />
    </div>
  );
}
