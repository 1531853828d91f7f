// The Play page: a game against the computer.

import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { type Game, newSeed, useGame } from '../core/game';
import { focusSoon } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, amend, link, state, update } from '../core/route';
import type { Fields, Reply } from '../engine/engine';
import { Button, download } from '../ui/buttons';
import { Card, Columns, Scoreboard, Stack, Status, Table } from '../ui/cards';
import { type Choices, SelectField, SwitchField } from '../ui/fields';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { Board } from './board';
import { MoveName } from './moves';
import { RulesFields, adopting, settings, useEmptyBoard } from './settings';
import { UnseenCard } from './tiles';
import { Turn } from './turn';

type View = Reply<'scrabble/game'>;

interface Props {
  view: View;
  game: Game<View>;
}

const USUAL_OPPONENT = 'casual';
const RULES_VERSION = 2;

export function ScrabblePlayPage() {
  const { seed, rules_version } = state();
  if (!seed) return <Setup />;
  return rules_version ? <Playing key={seed} /> : <PinRules />;
}

/**
 * Writes a game's rules into its link, so that they last. A link of release 0.1.0 has moves but no
 * version, and left Kelimelik's bonus square to be drawn.
 */
function PinRules() {
  const from = state();
  const lacksSquare = from.moves && from.rules === 'kelimelik';
  const { data, pending } = useAnswer('scrabble/game', lacksSquare && request(from, []));
  useLayoutEffect(() => {
    const bonus_square = data?.setup.bonus_square ?? from.bonus_square;
    if (!pending) amend({ rules_version: from.moves ? 1 : RULES_VERSION, bonus_square });
  }, [from, data, pending]);
  return <Waiting />;
}

function request(from: State, history: string[]): Fields<'scrabble/game'> {
  return {
    ...settings(from),

    opponent: from.opponent ?? USUAL_OPPONENT,
    // A stored rule set has a challenge rule of its own, but the page's field is what the user sees.
    challenge: from.challenge ?? 'void',
    computer_starts: !!from.computer_starts,
    seed: count(from.seed),
    history,
  };
}

function Setup() {
  const { latest, error } = useEmptyBoard();
  const start = () => {
    update({ seed: newSeed(), rules_version: undefined });
    focusSoon('page');
  };
  const opponents: Choices = [
    ['beginner', t('Beginner: modest plays, everyday words')],
    ['casual', t('Casual: top scores, everyday words')],
    ['score', t('Club: top scores, every word')],
    ['static', t('Expert: weighs its leave')],
    ['best', t('Champion: simulates and solves endgames')],
  ];
  const challenges: Choices = [
    ['', t('Cannot be played')],
    ['single', t('Can be challenged freely')],
    ['double', t('A wrong challenge costs a turn')],
    ['five_point', t('A wrong challenge costs 5 points')],
    ['ten_point', t('A wrong challenge costs 10 points')],
  ];
  return (
    <div class="setup">
      <Columns>
        <Stack>{latest && <Board diagram={latest.diagram} />}</Stack>
        <Stack>
          <Card title={t('Play against the computer')}>
            <SelectField
              name="opponent"
              label={t('Opponent')}
              choices={opponents}
              value={state().opponent ?? USUAL_OPPONENT}
            />
            <RulesFields
              error={error}
              hasBonus={latest?.diagram.has_bonus_square}
              placeholder={t('At random')}
            />
            <SelectField
              name="challenge"
              label={t('Words that are not in the list')}
              choices={challenges}
            />
            <SwitchField name="computer_starts" label={t('The computer starts')} />
            <Button primary off={!!error} onPress={start}>
              {t('Start game')}
            </Button>
          </Card>
        </Stack>
      </Columns>
    </div>
  );
}

function NewGameButton() {
  return (
    <Button onPress={() => update({ seed: undefined, moves: undefined, rules_version: undefined })}>
      {t('New game')}
    </Button>
  );
}

function Playing() {
  const game = useGame('scrabble/game', request, (reply) => reply.history);
  const view = game.latest;
  if (game.error)
    return (
      <Card title={t('Game')} aside={<NewGameButton />}>
        <Problem error={game.error} />
      </Card>
    );
  if (!view) return <Waiting />;
  return (
    <Columns>
      <Stack>
        <div class="narrow-only">
          <Scores view={view} game={game} />
        </div>
        <PlayArea view={view} game={game} />
      </Stack>
      <Stack>
        <ScoreCard view={view} game={game} />
        <Warnings of={view} />
        {!view.over && <UnseenCard diagram={view.diagram} />}
      </Stack>
    </Columns>
  );
}

function PlayArea({ view: { diagram, over, turns, seat }, game }: Props) {
  const last = turns.findLast(({ kind }) =>
    ['play', 'exchange', 'pass', 'withdrawn'].includes(kind),
  );

  // The computer's opening move is in the reply, but not yet in the URL.
  const play = (move: string) => game.data && game.play(move, update, game.data.history);
  const canChallenge = state().challenge && last?.kind === 'play' && last.seat !== seat;
  const challenge = canChallenge && (
    <Button onPress={() => play('challenge')}>{t('Challenge')}</Button>
  );
  const recent = last?.kind === 'play' ? last.placed : [];
  if (over)
    return (
      <>
        <Board diagram={diagram} recent={recent} />
        <Problem error={game.refusal} />
        {challenge}
      </>
    );
  return (
    <Turn
      diagram={diagram}
      position={{ ...settings(), position: diagram.position }}
      recent={recent}
      isBusy={game.isBusy || game.pending}
      refusal={game.refusal}
      onPlay={play}
    >
      {challenge}
    </Turn>
  );
}

function Scores({ view: { diagram, over }, game: { isBusy } }: Props) {
  const [ours, theirs] = diagram.scores;
  return (
    <Scoreboard
      players={[
        { name: t('You'), score: String(ours), isActive: over ? ours > theirs : !isBusy },
        { name: t('Computer'), score: String(theirs), isActive: over ? ours < theirs : isBusy },
      ]}
    />
  );
}

function News({ view: { diagram, over, turns, seat }, game }: Props) {
  const lead = diagram.scores[0] - diagram.scores[1];
  if (over && lead > 0) return plural(lead, 'You win by {n} point!', 'You win by {n} points!');
  if (over && lead < 0)
    return plural(-lead, 'The computer wins by {n} point.', 'The computer wins by {n} points.');
  if (over) return t('The game is a tie.');
  if (game.isBusy) return t('The computer is thinking…');
  const last = turns.at(-1);
  if (!last || last.seat === seat) return t('Your turn.');
  return (
    <>
      {t('Computer')}: <MoveName move={last} /> {last.score}. {t('Your turn.')}
    </>
  );
}

function ScoreCard(props: Props) {
  const { over, turns, seat, text } = props.view;
  const review = link('scrabble/review', { ...adopting(props.view.setup), gcg: text });
  return (
    <Card title={t('Game')} aside={<NewGameButton />}>
      <div class="wide-only">
        <Scores {...props} />
      </div>
      <div class="callout">
        <Status>
          <News {...props} />
        </Status>
      </div>
      {turns.length > 0 && (
        <Table
          label={t('Score sheet')}
          rows={turns.toReversed()}
          columns={[
            [t('Player'), (turn) => (turn.seat === seat ? t('You') : t('Computer'))],
            [t('Move'), (turn) => <MoveName move={turn} />],
            [t('Score'), ({ score }) => score, 'number'],
            [t('Total'), ({ recorded_total }) => recorded_total, 'number strong'],
          ]}
        />
      )}
      <div class="buttons">
        {over && (
          <a class="button primary" href={review}>
            {t('Review this game')}
          </a>
        )}
        {turns.length > 0 && (
          <Button onPress={() => download('wordwright.gcg', text)}>{t('Save as GCG')}</Button>
        )}
      </div>
    </Card>
  );
}
