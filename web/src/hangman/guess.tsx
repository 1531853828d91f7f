// The page on which the computer guesses the user's word. The word itself is never typed.

import { capitalOf, source } from '../core/catalog';
import { type Game, useGame } from '../core/game';
import { focusSoon, toggled, useDraft } from '../core/hooks';
import { plural, t } from '../core/i18n';
import { signsOf, written } from '../core/letters';
import { state, update } from '../core/route';
import type { Reply } from '../engine/engine';
import { Button } from '../ui/buttons';
import { Card, Status, Word } from '../ui/cards';
import { Problem, Waiting } from '../ui/notes';
import { HIDDEN, Scene, Slots } from './scene';

type View = Reply<'hangman/guess'>;

const LENGTHS = Array.from({ length: 18 }, (_, index) => index + 3);

export function HangmanGuessPage() {
  return <div class="narrow">{state().length ? <GameCard /> : <LengthCard />}</div>;
}

function start(length: number | undefined) {
  update({ length, moves: undefined });
  focusSoon('page');
}

function LengthCard() {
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
    </Card>
  );
}

function GameCard() {
  const game = useGame('hangman/guess', (from, answers) => ({
    ...source(from),
    board: from.length,
    answers,
  }));
  return (
    <Card
      title={t('The computer guesses')}
      aside={<Button onPress={() => start(undefined)}>{t('New word')}</Button>}
    >
      <Problem error={game.error} />
      {game.latest ? <Round view={game.latest} game={game} /> : game.pending && <Waiting />}
    </Card>
  );
}

function Round({ view, game }: { view: View; game: Game<View> }) {
  const { letter, whole_word, board, missed } = view;
  const cells = useDraft<number[]>(view, []);
  const off = game.pending || game.isBusy;
  const answer = (reply: string) => game.play(`${letter ? written(letter) : whole_word}:${reply}`);
  return (
    <>
      <Scene lives={view.lives} left={view.lives_left}>
        <Slots
          board={board}
          picked={cells.value}
          pickedLetter={letter ?? undefined}
          canPick={(sign) => sign === HIDDEN}
          onPick={letter ? (cell) => (cells.value = toggled(cells.value, cell)) : undefined}
        />
        <p class="hint">
          {missed && `${t('Missed')}: ${signsOf(missed).map(capitalOf).join(' ')}`}
        </p>
      </Scene>
      <div class="callout question">
        <Status>
          <Question {...view} />
        </Status>
        {letter && <p class="hint">{t('If there is, choose every cell that holds it.')}</p>}
      </div>
      <Problem error={game.refusal} />
      {view.status === 'playing' && (
        <>
          <div class="buttons centred">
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
          <p class="hint question">{plural(view.total, '{n} word fits', '{n} words fit')}</p>
        </>
      )}
      {view.doubts?.map(({ word, said }) => (
        <p class="warning">
          {t('If your word is “{word}”, one answer was wrong: {said}.', { word, said })}
        </p>
      ))}
    </>
  );
}

function Question({ status, letter, whole_word, board }: View) {
  const word = <Word>{whole_word ?? signsOf(board).join('')}</Word>;
  if (status === 'won')
    return (
      <>
        {t('The computer found your word:')} {word}
      </>
    );
  if (status === 'lost') return t('You won! The computer is out of lives.');
  if (letter) return t('Is the letter {letter} in your word?', { letter: capitalOf(letter) });
  return (
    <>
      {t('Is this your word?')} {word}
    </>
  );
}
