// The Follow page: a game that is played elsewhere, turn by turn.

import { useSignal } from '@preact/signals';
import { newSeed } from '../core/game';
import { t } from '../core/i18n';
import { link, reset, state } from '../core/route';
import { preferredWords } from '../core/words';
import { Button, IconButton, Pressable, download } from '../ui/buttons';
import { Card, Columns, Stack, Status } from '../ui/cards';
import { useInProgress } from '../ui/dialog';
import { NumberField } from '../ui/fields';
import { Waiting, type Warned, Warning, Warnings } from '../ui/notes';
import { Board, PhonyNote } from './board';
import { GameChooser, GameFields } from './follow-setup';
import { FollowedTurn, lastPlay } from './follow-turn';
import {
  type View,
  catchUp,
  historyOf,
  lastScan,
  startsUnscored,
  takeBack,
  takeUp,
  useFollowed,
} from './followed';
import { outcome } from './line';
import { type Scan, ScanButton, ScanProblem, useScanner } from './screenshot';
import { adopting, rulesSummary } from './settings';
import { ScoreSheet, Scores, leader } from './sheet';

export function ScrabbleFollowPage() {
  const { game } = state();
  useInProgress(game ? undefined : false);
  return game ? <Following key={game} /> : <GameChooser />;
}

/** The game stays among those that are kept, so nothing is lost. */
function closeGame() {
  reset(preferredWords('scrabble/follow'));
}

/** The open game is kept too, so the new one needs a name of its own. */
function goOnFrom(scan: Scan) {
  takeUp(scan, {
    game: newSeed(),
    name: t('{name}, continued', { name: state().name ?? t('Game') }),
  });
}

function ScanNotes({ scan, reply }: { scan: Scan; reply?: Warned }) {
  const squares = scan.doubts.map(({ square }) => (square === 'rack' ? t('Your rack') : square));
  return (
    <>
      {squares.length > 0 && (
        <Warning
          message={t('These tiles may have been misread: {squares}', {
            squares: squares.join(', '),
          })}
        />
      )}
      {scan.warnings && <Warnings of={scan} />}
      {reply?.warnings && <Warnings of={reply} />}
    </>
  );
}

function Following() {
  const game = useFollowed();
  const { view, error } = game;
  const isEditing = useSignal(false);
  useInProgress(view && !view.over);
  const scanner = useScanner(
    async (scan) => view && catchUp(scan, view),
    () => (lastScan.value = undefined),
  );
  const fresh = lastScan.value?.into === state() ? lastScan.value : undefined;
  if (!view && !error) return <Waiting />;
  // A fault that a setting has caused is shown at the settings.
  if (!view || error || isEditing.value)
    return (
      <div class="table-top follow-setup" onFocusIn={() => (isEditing.value = true)}>
        <GameFields diagram={view?.diagram} error={error}>
          {startsUnscored(state()) && (
            <div class="fields">
              <NumberField name="score" label={t('Your score at the start')} />
              <NumberField name="their_score" label={t('Their score at the start')} />
            </div>
          )}
          <div class="buttons tight fill">
            <Button onPress={closeGame}>{t('Your games')}</Button>
            {error && <TakeBackButton />}
            <Button primary off={!!error} onPress={() => (isEditing.value = false)}>
              {t('Done')}
            </Button>
          </div>
        </GameFields>
      </div>
    );
  const { diagram, over, to_move } = view;
  const lacksScores = startsUnscored(state()) && !state().score && !state().their_score;
  const bar = (
    <>
      <div class="bar">
        <IconButton once icon="previous" label={t('Your games')} onPress={closeGame} />
        <Pressable
          class="title"
          title={t('Name and rules')}
          onPress={() => (isEditing.value = true)}
        >
          <strong>{state().name ?? t('Game')}</strong>
          {diagram.has_bonus_square && !diagram.bonus_square ? (
            <span class="hint lacking">{t('Choose the bonus square')}</span>
          ) : (
            <span class="hint">{rulesSummary(diagram)}</span>
          )}
        </Pressable>
        {!over && <ScanButton scanner={scanner} />}
        <Scores
          scores={diagram.scores}
          other={t('Opponent')}
          active={over ? leader(diagram.scores) : to_move}
        />
      </div>
      <ScanProblem scanner={scanner} />
      {lacksScores && (
        <div class="buttons tight fill">
          <Button onPress={() => (isEditing.value = true)}>{t('Give the scores')}</Button>
        </div>
      )}
      {fresh && <ScanNotes scan={fresh.scan} reply={fresh.reply} />}
      {fresh?.scan.diagram && scanner.refusal && (
        <div class="buttons tight fill">
          <Button onPress={() => goOnFrom(fresh.scan)}>{t('Go on from this screenshot')}</Button>
        </div>
      )}
    </>
  );
  const record = (
    <>
      {!game.isKept && (
        <Warning message={t('This browser does not keep games. Copy the link to keep this one.')} />
      )}
      <Record view={view} />
    </>
  );
  return (
    <div class="table-top follow">
      {over ? (
        <Columns>
          <Stack>
            {bar}
            <Board diagram={diagram} recent={lastPlay(view)?.placed} />
          </Stack>
          <Stack>
            <div class="callout">
              <Status>{outcome(diagram.scores[0] - diagram.scores[1])}</Status>
            </div>
            {record}
          </Stack>
        </Columns>
      ) : (
        <FollowedTurn game={game} view={view} bar={bar}>
          {record}
        </FollowedTurn>
      )}
    </div>
  );
}

function TakeBackButton() {
  return (
    <Button off={!historyOf(state()).length} onPress={takeBack}>
      {t('Take a move back')}
    </Button>
  );
}

function Record({ view }: { view: View }) {
  const { turns, text, over, diagram } = view;
  if (!turns.length) return <Warnings of={view} />;
  const review = link('scrabble/review', { ...adopting(state()), gcg: text });
  return (
    <Card title={t('Moves so far')} aside={<TakeBackButton />}>
      {text && (
        <div class="buttons">
          <a class={over ? 'button primary' : 'button'} href={review}>
            {t('Review this game')}
          </a>
          <Button onPress={() => download('wordwright.gcg', text)}>{t('Save as GCG')}</Button>
        </div>
      )}
      <Warnings of={view} />
      <PhonyNote phonies={diagram.phonies} />
      <ScoreSheet turns={turns} seat={0} other={t('Opponent')} />
    </Card>
  );
}
