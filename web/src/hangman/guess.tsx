// The page on which the computer guesses the user's word or phrase, which it is never told.

import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { capitalOf, source } from '../core/catalog';
import { type Game, movesOf, useGame } from '../core/game';
import { focusSoon, showSoon, toggled, useDraft } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, spell, written } from '../core/letters';
import { type State, state, update } from '../core/route';
import { Button, InlineForm } from '../ui/buttons';
import { Card, Status } from '../ui/cards';
import { abandon, useInProgress } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { DefinedWord } from '../ui/meaning';
import { Problem, Waiting, Warning } from '../ui/notes';
import { fitting } from './advice';
import { AnswerList, Check, Doubts, type View } from './answers';
import { HIDDEN, Missed, Scene, Slots } from './scene';

const LENGTHS = Array.from({ length: 18 }, (_, index) => index + 2);

/** A letter or a whole word that waits for its answer. */
interface Asked {
  letter?: string | null;
  word?: string | null;
}

export function HangmanGuessPage() {
  const { length } = state();
  return <div class="narrow">{length ? <GameCard key={length} /> : <LengthCard />}</div>;
}

function request(from: State, answers: string[]) {
  return { ...source(from), board: from.length, answers };
}

function start(length?: number | string) {
  update({ length, moves: undefined });
  focusSoon('page');
}

function LengthCard() {
  const [draft, tried] = [useSignal(''), useSignal('')];
  // The game starts only once the engine has read the lengths, so that a fault stays by its field.
  const trial = useAnswer('hangman/guess', tried.value && { ...source(), board: tried.value });
  useLayoutEffect(() => {
    if (trial.data) start(tried.peek());
  }, [trial.data, tried]);
  useInProgress(false);
  const type = (text: string) => {
    draft.value = text;
    tried.value = '';
  };
  return (
    <Card title={t('Think of a word')}>
      <p>
        {t(
          'Keep it to yourself, and the computer will try to guess it. How many letters does it have?',
        )}
      </p>
      <div class="buttons lengths">
        {LENGTHS.map((length) => (
          <Button onPress={() => start(length)}>{length}</Button>
        ))}
      </div>
      <InlineForm
        action={t('Start game')}
        off={!draft.value.trim() || trial.pending}
        onSubmit={() => (tried.value = draft.value.trim())}
      >
        <TextField
          name="lengths"
          label={t('Any length, or a phrase')}
          placeholder="5 2 7"
          hint={t('Give each word’s length. 3-5 has a hyphen, and 3’1 an apostrophe.')}
          value={draft.value}
          set={type}
          error={trial.error}
        />
      </InlineForm>
    </Card>
  );
}

function GameCard() {
  const game = useGame('hangman/guess', request);
  useInProgress(game.data && game.data.status === 'playing' && !!state().moves);
  return (
    <Card
      title={t('The computer guesses')}
      aside={<Button onPress={() => abandon(start)}>{t('New word')}</Button>}
    >
      <Problem error={game.error} />
      {game.latest ? <Round view={game.latest} game={game} /> : game.pending && <Waiting />}
    </Card>
  );
}

function Round({ view, game }: { view: View; game: Game<View> }) {
  // The place of the earlier answer that is being changed.
  const mending = useDraft<number | undefined>(view, undefined);
  const cells = useDraft<number[]>(view, []);
  const place = mending.value;
  const claim = place === undefined ? undefined : view.claims[place];
  const asked: Asked = claim ?? { letter: view.letter, word: view.whole_word };
  const { letter, word } = asked;
  const off = game.pending || game.isBusy;
  const moves = movesOf(state());

  const mend = (chosen?: number) => {
    const own = chosen === undefined ? undefined : view.claims[chosen];
    mending.value = chosen;
    cells.value = own && 'cells' in own ? own.cells : [];
    showSoon('scene');
  };
  const answer = async (reply: string) => {
    const move = `${letter ? written(letter) : word?.replaceAll(':', '')}:${reply}`;
    const all = moves.toSpliced(place ?? moves.length, 1, move);
    // An answer that is given again as it was brings no new view.
    if (await game.play(all[all.length - 1], update, all.slice(0, -1))) mending.value = undefined;
  };
  const isAsked = (sign: string) => !!letter && capitalOf(sign) === capitalOf(letter);
  const isStuck = view.total === 0 && !claim;
  return (
    <>
      <Scene
        lives={view.lives}
        left={view.lives_left}
        word={
          <Slots
            board={spell(signsOf(view.board).map((sign) => (isAsked(sign) ? HIDDEN : sign)))}
            picked={cells.value}
            pickedLetter={letter ?? undefined}
            canPick={(sign) => sign === HIDDEN}
            onPick={letter ? (cell) => (cells.value = toggled(cells.value, cell)) : undefined}
          />
        }
      >
        <Status>
          <Question {...asked} view={view} />
        </Status>
        <Missed {...view} />
      </Scene>
      {letter || word ? (
        <>
          <div class="buttons replies">
            <Button
              primary
              off={off || (!!letter && !cells.value.length)}
              onPress={() => answer(letter ? cells.value.join(' ') : 'yes')}
            >
              {letter ? t('Yes, in these cells') : t('Yes')}
            </Button>
            <Button off={off} onPress={() => answer('no')}>
              {t('No')}
            </Button>
          </div>
          {place === undefined ? (
            <p class="hint question">
              {letter && `${t('If it is, choose every cell that holds it.')} `}
              {view.total > 0 && `${fitting(view)}.`}
            </p>
          ) : (
            <div class="buttons centred">
              <Button
                off={off}
                onPress={() => update({ moves: moves.toSpliced(place, 1).join('|') })}
              >
                {t('Take this answer back')}
              </Button>
              <Button onPress={() => mend()}>{t('Leave it as it was')}</Button>
            </div>
          )}
        </>
      ) : (
        <Button primary onPress={() => abandon(start)}>
          {t('Play again')}
        </Button>
      )}
      <Problem error={game.refusal} />
      {view.status === 'lost' && !claim && (
        <Check request={request(state(), moves)} onMend={mend} />
      )}
      {isStuck && view.status === 'playing' && (
        <>
          <Warning
            message={t(
              'No word that it knows fits. Yours may simply be missing from its list, so it goes on by spelling.',
            )}
          />
          <Doubts view={view} onMend={mend} />
        </>
      )}
      <AnswerList view={view} onMend={mend} mending={place} />
    </>
  );
}

function Question({ letter, word, view }: Asked & { view: View }) {
  if (letter) return t('Is the letter {letter} in your word?', { letter: capitalOf(letter) });
  if (!word && view.status === 'lost') return t('You won! The computer is out of lives.');
  return (
    <>
      {word ? t('Is this your word?') : t('The computer found your word:')}{' '}
      <DefinedWord word={word ?? signsOf(view.board).join('')} />
    </>
  );
}
