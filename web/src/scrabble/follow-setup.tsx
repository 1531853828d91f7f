// The Follow page with no game open: the games that are kept, and the start of a new one.

import { useAnswer } from '../core/ask';
import { newSeed } from '../core/game';
import { focusSoon } from '../core/hooks';
import { t } from '../core/i18n';
import { reset, state, update } from '../core/route';
import type { Message } from '../engine/engine';
import { Button, IconButton, Pressable } from '../ui/buttons';
import { Card, Columns, type Parent, Stack } from '../ui/cards';
import { confirmThen } from '../ui/dialog';
import { SegmentedField, TextField } from '../ui/fields';
import type { Editor } from '../ui/grid';
import { Waiting } from '../ui/notes';
import { Board, squareName } from './board';
import { type KeptGame, forgetGame, keptGames, takeUp } from './followed';
import { ScanButton, ScanProblem, type Scanner, useScanner } from './screenshot';
import { RulesFields, rulesTitle, settings, useLastGood } from './settings';
import type { Diagram } from './types';

export function GameChooser() {
  const { new: isNew, position } = state();
  const games = keptGames();
  const scanner = useScanner(async (scan) =>
    takeUp(scan, { game: newSeed(), name: state().name?.trim() || freeName(games) }),
  );
  if (isNew || position || !games.length) return <Setup games={games} scanner={scanner} />;
  return (
    <div class="narrow">
      <ScanProblem scanner={scanner} />
      <Card
        title={t('Your games')}
        aside={
          <Button primary onPress={() => update({ new: true })}>
            {t('New game')}
          </Button>
        }
      >
        <ul class="followed">
          {games.map((game) => (
            <GameRow key={game.state.game} {...game} />
          ))}
        </ul>
      </Card>
    </div>
  );
}

function GameRow({ state: own, standing }: KeptGame) {
  const name = own.name ?? t('Game');
  const question = {
    title: t('Delete “{name}”?', { name }),
    yes: t('Delete it'),
    no: t('Keep it'),
  };
  const turn = standing?.isOurTurn ? t('Your turn.') : t('Their turn.');
  return (
    <li>
      <Pressable once onPress={() => reset(own)}>
        <strong>{name}</strong>
        <span class="hint">
          {rulesTitle(own.rules)}
          {standing && ` · ${standing.scores.join('–')} · ${standing.over ? t('Finished.') : turn}`}
        </span>
      </Pressable>
      <IconButton
        icon="cross"
        label={question.title}
        onPress={() => confirmThen(question, () => forgetGame(own.game))}
      />
    </li>
  );
}

/** The first of "Game 1", "Game 2" and so on that is free. */
function freeName(games: KeptGame[], n = 1): string {
  const name = t('Game {n}', { n });
  return games.some((own) => own.state.name === name) ? freeName(games, n + 1) : name;
}

function Setup({ games, scanner }: { games: KeptGame[]; scanner: Scanner }) {
  const { position, name } = state();
  const { latest, error } = useAnswer('scrabble/position', { ...settings(), position });
  const diagram = useLastGood(latest?.diagram);
  const start = () => {
    update({ game: newSeed(), name: name?.trim() || freeName(games), new: undefined });
    focusSoon('page');
  };
  if (!diagram && !error) return <Waiting />;
  return (
    <div class="table-top follow-setup">
      <GameFields diagram={diagram} error={error} placeholder={freeName(games)}>
        <SegmentedField
          name="opponent_starts"
          label={t('Who moves first?')}
          choices={[
            ['', t('You')],
            ['true', t('Opponent')],
          ]}
        />
        <div class="buttons tight fill">
          {games.length > 0 && (
            <Button onPress={() => update({ new: undefined, position: undefined })}>
              {t('Your games')}
            </Button>
          )}
          <Button primary off={!!error} onPress={start}>
            {t('Follow this game')}
          </Button>
          <ScanButton scanner={scanner} look={games.length ? 'icon' : 'plain'} />
        </div>
        <ScanProblem scanner={scanner} />
      </GameFields>
    </div>
  );
}

interface FieldsProps extends Parent {
  diagram?: Diagram;
  error?: Message;
  placeholder?: string;
}

/** A game's name and rules, beside a board on which its bonus square is chosen. */
export function GameFields({ diagram, error, placeholder, children }: FieldsProps) {
  const bonusPicker: Editor<never> = {
    pick: (place) => update({ bonus_square: squareName(place) }),
    move: () => document.getElementById('bonus_square')?.focus(),
    key: () => false,
  };
  const hasBonus = diagram?.has_bonus_square;
  return (
    <Columns>
      <Stack>
        {diagram && <Board diagram={diagram} editor={hasBonus ? bonusPicker : undefined} />}
      </Stack>
      <Stack>
        <section class="card dock" aria-label={t('Game')}>
          <p class="hint">
            {hasBonus
              ? t('Choose the square of this game’s bonus on the board.')
              : t('Enter both players’ words, and get your best move each turn.')}
          </p>
          <RulesFields label={t('App or rules')} error={error} hasBonus={hasBonus}>
            <TextField name="name" label={t('Name')} placeholder={placeholder} />
          </RulesFields>
          {children}
        </section>
      </Stack>
    </Columns>
  );
}
