// The moves that end a game, to be stepped through on the board, and the draws that lead to them.

import type { Signal } from '@preact/signals';
import { useAnswer } from '../core/ask';
import { useDraft } from '../core/hooks';
import { percent, plural, signed, t } from '../core/i18n';
import { signsOf, spell } from '../core/letters';
import type { Reply } from '../engine/engine';
import { Button, Pressable } from '../ui/buttons';
import { type Parent, Status, Table } from '../ui/cards';
import { Problem, Progress } from '../ui/notes';
import { MoveButton, MoveName } from './moves';
import { Stepper } from './stepper';
import type { Candidate, Diagram, Placed, Position, Rated } from './types';

type Finish = Reply<'scrabble/endgame'>;
export type Line = NonNullable<ReturnType<typeof useLine>>;

/** With neither field, the best line. */
export interface LineWish {
  first_move?: string;
  draw?: string;
}

/** What a board shows in place of its position. */
export interface BoardView {
  squares?: string[][];
  preview?: Placed[];
}

/** The line that is `opened`, if one is. `best` is the best line, once that has been found. */
export function useLine(
  position: Position,
  diagram: Diagram | undefined,
  opened: Signal<LineWish | undefined>,
  { seconds, best }: { seconds?: number; best?: Finish },
) {
  const wish = opened.value;
  const isBest = !wish?.first_move || wish.first_move === best?.line[0].text;
  const other = useAnswer('scrabble/endgame', !isBest && { ...position, ...wish, seconds });
  const step = useDraft(wish, 1);
  if (!wish || !diagram) return undefined;
  const finish = isBest ? best : other.data;
  const laid = finish?.line.map(shownTiles) ?? [];
  const squares = diagram.squares.map((faces) => [...faces]);
  for (const { row, column, face } of laid.slice(0, step.value - 1).flat())
    squares[row][column] = face;
  const view: BoardView = { squares, preview: laid.at(step.value - 1) };
  return { opened, wish, work: other, finish, best: isBest ? undefined : best, step, view };
}

function shownTiles({ placed, offensive }: Candidate): Placed[] {
  return offensive ? placed.map((tile) => ({ ...tile, face: '*' })) : placed;
}

/** Who wins, and by how much. */
export function outcome(lead: number): string {
  if (lead > 0) return plural(lead, 'You win by {n} point.', 'You win by {n} points.');
  if (lead < 0)
    return plural(-lead, 'The opponent wins by {n} point.', 'The opponent wins by {n} points.');
  return t('The game is a tie.');
}

function playerName(seat: number): string {
  return seat % 2 ? t('Opponent') : t('You');
}

/** The children are buttons. */
export function LineView({ line, children }: Parent & { line: Line }) {
  const { opened, wish, work, finish, step } = line;
  const drawn = signsOf(wish.draw ?? '');
  // Which of two tiles comes first matters only to a move that draws one.
  const hasOtherOrder = new Set(drawn).size > 1 && finish?.line[0].placed.length === 1;
  return (
    <>
      <div class="buttons tight fill">
        <Button onPress={() => (opened.value = undefined)}>{t('Back to the moves')}</Button>
        {hasOtherOrder && (
          <Button onPress={() => (opened.value = { ...wish, draw: spell(drawn.toReversed()) })}>
            {t('Other order')}
          </Button>
        )}
        {children}
      </div>
      <Progress work={work} label={t('Solving the endgame')} />
      <Problem error={work.error} />
      {finish && (
        <>
          <Verdict line={line} finish={finish} />
          <Steps finish={finish} step={step} />
        </>
      )}
    </>
  );
}

function Verdict({ line: { wish, best }, finish }: { line: Line; finish: Finish }) {
  const { proved, final_spread, totals } = finish;
  return (
    <div class="callout">
      <Status>
        {wish.draw && `${t('With {tiles} in the bag:', { tiles: wish.draw })} `}
        {outcome(final_spread)} {totals.join('–')} · {proved ? t('proved') : t('an estimate')}
      </Status>
      {best && (
        <p class="hint">
          {t('Best')}: <MoveName move={best.line[0]} />. {outcome(best.final_spread)}
        </p>
      )}
    </div>
  );
}

function Steps({ finish: { line, leftovers }, step }: { finish: Finish; step: Signal<number> }) {
  const rows = [
    ...line.map((move, ply) => ({ ...move, seat: ply % 2 })),
    ...leftovers.map((left) => ({ ...left, leave: '' })),
  ];
  const move = line.at(step.value - 1);
  const goTo = (number: number) => (step.value = Math.min(number, line.length + 1));
  return (
    <>
      <Stepper number={step.value} total={line.length + 1} goTo={goTo}>
        <div aria-live="polite">
          {move ? (
            <p>
              {playerName(step.value - 1)}: <MoveName move={move} /> {move.score}
            </p>
          ) : !leftovers.length ? (
            <p>{t('The tiles that are left do not count.')}</p>
          ) : (
            leftovers.map((left) => (
              <p>
                {playerName(left.seat)}: <MoveName move={left} /> {signed(left.score)}
              </p>
            ))
          )}
          {move?.leave && <p class="hint">{t('Keeps {tiles}', { tiles: move.leave })}</p>}
        </div>
      </Stepper>
      <Table
        label={t('Best line')}
        rows={rows}
        chosen={rows[step.value - 1]}
        onChoose={(row) => goTo(rows.indexOf(row) + 1)}
        columns={[
          [t('Player'), ({ seat }) => playerName(seat)],
          [
            t('Move'),
            (row, index) => <MoveButton move={row} isChosen={index + 1 === step.value} />,
          ],
          [t('Score'), ({ score }) => score, 'number strong'],
          [t('Leave'), ({ leave }) => leave, 'leave'],
        ]}
      />
    </>
  );
}

/** What the bag may hold, by how the move then fares. Each draw opens its line. */
export function Draws({ move, onOpen }: { move: Rated; onOpen: (wish: LineWish) => void }) {
  const kinds: [string, string, (chance: number) => boolean][] = [
    [t('Wins if the bag holds'), 'wins', (chance) => chance === 1],
    [t('May go either way with'), 'even', (chance) => chance > 0 && chance < 1],
    [t('Loses if the bag holds'), 'loses', (chance) => chance === 0],
  ];
  return (
    <div class="draws">
      {kinds.map(([label, kind, fits]) => {
        const draws = move.draws?.filter(({ win_probability }) => fits(win_probability)) ?? [];
        return (
          draws.length > 0 && (
            <div class={kind} role="group" aria-label={label}>
              <span>{label}</span>
              {draws.map(({ tiles, win_probability }) => (
                <Pressable once onPress={() => onOpen({ first_move: move.text, draw: tiles })}>
                  {tiles}
                  {kind === 'even' && <small> {percent(win_probability)}</small>}
                </Pressable>
              ))}
            </div>
          )
        );
      })}
    </div>
  );
}
