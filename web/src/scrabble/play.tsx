// The Play page: a game against the computer.

import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { type Game, newSeed, useGame } from '../core/game';
import { focusSoon } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { count } from '../core/numbers';
import { type State, amend, link, reset, state, update } from '../core/route';
import type { Fields, Reply } from '../engine/engine';
import { Button, download } from '../ui/buttons';
import { Card, Columns, Stack, Status } from '../ui/cards';
import { abandon, useInProgress } from '../ui/dialog';
import { type Choices, SelectField, SwitchField } from '../ui/fields';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { Board } from './board';
import { MoveName } from './moves';
import { RULES_VERSION, RecordButton, stateOfSaved } from './saved';
import { RulesFields, adopting, rulesSummary, settings, useEmptyBoard } from './settings';
import { ScoreSheet, Scores, leader } from './sheet';
import { UnseenCard } from './tiles';
import { Turn } from './turn';

type View = Reply<'scrabble/game'>;

interface Props {
  view: View;
  game: Game<View>;
}

const CHALLENGE = 'challenge';
const USUAL_OPPONENT = 'casual';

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
  useInProgress(false);
  const openSaved = async (file_base64: string) => {
    const from = state();
    const saved = await stateOfSaved({ file_base64 });
    if (state() === from) reset(saved);
    return undefined;
  };
  const start = () => {
    update({ seed: newSeed(), rules_version: undefined });
    focusSoon('page');
  };
  const opponents: Choices = [
    ['beginner', t('Beginner: modest plays, everyday words')],
    ['casual', t('Casual: top scores, everyday words')],
    ['score', t('Club: top scores, every word')],
    ['static', t('Expert: weighs its leave')],
    ['value', t('Master: also reads the board')],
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
            <RecordButton label={t('Open a saved game')} open={openSaved} />
          </Card>
        </Stack>
      </Columns>
    </div>
  );
}

function NewGameButton() {
  const end = () => update({ seed: undefined, moves: undefined, rules_version: undefined });
  return <Button onPress={() => abandon(end)}>{t('New game')}</Button>;
}

function Playing() {
  const game = useGame('scrabble/game', request, (reply) => reply.history);
  const view = game.latest;
  useInProgress(game.error ? false : game.data && game.data.undo != null && !game.data.over);
  if (game.error)
    return (
      <Card title={t('Game')} aside={<NewGameButton />}>
        <Problem error={game.error} />
      </Card>
    );
  if (!view) return <Waiting />;
  const { diagram, over } = view;
  const active = over ? leader(diagram.scores) : Number(game.isBusy);
  return (
    <div class="table-top play">
      <Columns>
        <Stack>
          <div class="bar">
            <Status>
              <News view={view} game={game} />
            </Status>
            <Scores scores={diagram.scores} other={t('Computer')} active={active} />
          </div>
          <PlayArea view={view} game={game} />
        </Stack>
        <Stack>
          <ScoreCard view={view} />
          <Warnings of={view} />
          {!over && <UnseenCard diagram={diagram} />}
        </Stack>
      </Columns>
    </div>
  );
}

function PlayArea({ view, game }: Props) {
  const { diagram, over, turns, seat, setup, text, last_challenge } = view;
  const last = turns.findLast(({ kind }) =>
    ['play', 'exchange', 'pass', 'withdrawn'].includes(kind),
  );

  // The computer's opening move is in the reply, but not yet in the URL.
  const play = (move: string) => game.data && game.play(move, update, game.data.history);
  const canChallenge =
    state().challenge &&
    last?.kind === 'play' &&
    last.seat !== seat &&
    view.history.at(-1) !== CHALLENGE;
  const challenge = canChallenge && (
    <Button onPress={() => play(CHALLENGE)}>{t('Challenge')}</Button>
  );
  const recent = last?.kind === 'play' ? last.placed : [];
  const ruling = last_challenge && (
    <p class="callout" role="status">
      {challengeNews(last_challenge, seat)}
    </p>
  );
  if (over)
    return (
      <>
        <Board diagram={diagram} recent={recent} />
        <Problem error={game.refusal} />
        {ruling}
        <div class="buttons centred tight">
          <a
            class="button primary"
            href={link('scrabble/review', { ...adopting(setup), gcg: text })}
          >
            {t('Review this game')}
          </a>
          <NewGameButton />
          {challenge}
        </div>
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
      news={ruling}
    >
      {challenge}
    </Turn>
  );
}

function challengeNews(result: NonNullable<View['last_challenge']>, seat: number): string {
  const { word, valid, turn_lost, points } = result;
  if (result.seat !== seat)
    return t(
      'The computer challenged {word}. It makes a word that is not in the list, so it came off and you lost your turn.',
      { word },
    );
  if (!valid) return t('Your challenge is right: {word} comes off.', { word });
  const cost = turn_lost
    ? t('You lose your turn.')
    : points > 0 && t('The computer gains {n} points.', { n: points });
  return [t('{word} is good, so your challenge fails.', { word }), cost].filter(Boolean).join(' ');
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
  if (last.kind === 'pass') return `${t('The computer passed.')} ${t('Your turn.')}`;
  if (last.kind === 'exchange') return `${t('The computer exchanged tiles.')} ${t('Your turn.')}`;
  return (
    <>
      <MoveName move={last} /> {last.score}. {t('Your turn.')}
    </>
  );
}

function ScoreCard({ view: { over, turns, seat, text, history, diagram } }: { view: View }) {
  // Under this rule each entry of the history is one turn, and a wrong challenge is a pass.
  const rename = ({ kind, turn }: View['turns'][number]) =>
    state().challenge === 'double' &&
    kind === 'pass' &&
    history[turn - 1] === CHALLENGE && <span class="move other">{t('Lost challenge')}</span>;
  return (
    <Card title={rulesSummary(diagram)} aside={!over && <NewGameButton />}>
      <ScoreSheet turns={turns} seat={seat} other={t('Computer')} rename={rename} />
      <div class="buttons">
        {turns.length > 0 && (
          <Button onPress={() => download('wordwright.gcg', text)}>{t('Save as GCG')}</Button>
        )}
      </div>
    </Card>
  );
}
