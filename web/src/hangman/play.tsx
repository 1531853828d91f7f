// The page on which the user guesses the computer's word.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { type Letter, language, source } from '../core/catalog';
import { type Game, movesOf, newSeed, useGame } from '../core/game';
import { focusSoon, isTouch, useDraft, usePageKeys } from '../core/hooks';
import { t } from '../core/i18n';
import { signsOf, written } from '../core/letters';
import { count } from '../core/numbers';
import { type Changes, type State, amend, state, update } from '../core/route';
import type { Fields, Reply } from '../engine/engine';
import { AnswerForm } from '../ui/answer';
import { Button } from '../ui/buttons';
import { Card, Columns, Stack, Status } from '../ui/cards';
import { abandon, useInProgress } from '../ui/dialog';
import { SegmentedField, SelectField, SwitchField, choicesOf } from '../ui/fields';
import { LetterKeys, typedLetter } from '../ui/keys';
import { DefinedWord } from '../ui/meaning';
import { Problem, Waiting, Warnings } from '../ui/notes';
import { AdviceCard, type Hint, keyLook } from './advice';
import { forgetPlace, nextPlace, noteDealt } from './decks';
import { askSecret, askWords, ownWords } from './own';
import { Missed, Scene, Slots } from './scene';
import { noteLoss, wasLost } from './seen';

type View = Reply<'hangman/game'>;

const LIVES = [3, 4, 5, 6, 8, 10, 12];
/** Stands for a theme when the words are the user's own. */
const OWN = 'own';

function request(from: State, history: string[]): Fields<'hangman/game'> {
  const level = from.theme || from.typed ? undefined : from.level;
  const evil = level === 'evil';
  return {
    ...source(from),
    evil,
    difficulty: evil ? undefined : level,
    theme: from.theme === OWN ? undefined : from.theme,
    words: from.theme === OWN ? ownWords() : undefined,
    lives: count(from.lives),
    seed: count(from.seed),
    dealt: count(from.dealt),
    sealed: from.sealed,
    history,
  };
}

export function HangmanPlayPage() {
  const { seed } = state();
  useLayoutEffect(() => {
    if (!seed) amend(nextGame());
  }, [seed]);
  return seed ? <Playing /> : null;
}

function Playing() {
  const game = useGame('hangman/game', request, undefined, ({ sealed }) => ({ sealed }));
  const view = game.latest;
  const wantsHint = view?.status === 'playing' && state().hint;
  const advised = useAnswer(
    'hangman/game',
    wantsHint && { ...request(state(), movesOf(state())), hint: true },
  );
  const hint = advised.latest?.advice ?? undefined;
  useInProgress(game.data && game.data.status === 'playing' && !!state().moves);
  useLayoutEffect(() => {
    if (game.data?.status === 'lost') noteLoss();
    if (!game.data || state().typed || request(state(), []).evil) return;
    if (game.data.deck_size) noteDealt();
    else forgetPlace();
  }, [game.data]);
  return (
    <Columns>
      <Stack>
        <Card
          title={t('Guess the word')}
          aside={<Button onPress={() => newGame()}>{t('New word')}</Button>}
        >
          <Problem error={game.error} />
          <Warnings of={game.latest} />
          {view ? <Round view={view} game={game} hint={hint} /> : game.pending && <Waiting />}
        </Card>
      </Stack>
      <Stack>
        <Settings />
        {hint && <AdviceCard hint={hint} />}
      </Stack>
    </Columns>
  );
}

/** The state of the game after this one, with these changes to its settings. */
function nextGame(changes: Changes = {}): Changes {
  const { theme, level } = { ...state(), ...changes } as State;
  // The evil setter is dealt no entry of a list, so its seed never moves on.
  const place = level === 'evil' && !theme ? { seed: newSeed() } : nextPlace(theme);
  const over = { moves: undefined, sealed: undefined, typed: undefined, dealt: undefined };
  return { ...over, ...place, ...changes };
}

function newGame(changes?: Changes) {
  abandon(() => update(nextGame(changes)));
}

function Round({ view, game, hint }: { view: View; game: Game<View>; hint?: Hint }) {
  const draft = useDraft(view, '');
  // The letters that wait for the engine, so that a second tap is no second guess.
  const waiting = useRef(new Set<string>());
  const isOver = view.status !== 'playing';
  // The last word stays on the screen until the next has come.
  const isCurrent = view.seed === count(state().seed) && (!!game.data || !view.deck_size);
  const isOpen = ({ letter }: Letter) => isCurrent && !isOver && view.open_letters.includes(letter);
  const guess = (key: Letter | undefined) => {
    if (!key || !isOpen(key) || waiting.current.has(key.letter)) return;
    waiting.current.add(key.letter);
    void game.queue(written(key.letter)).finally(() => waiting.current.delete(key.letter));
  };
  usePageKeys((event) => guess(typedLetter(event)));
  const again = () => {
    newGame();
    focusSoon('page');
  };
  return (
    <>
      <Scene
        lives={view.lives}
        left={view.lives_left}
        word={<Slots board={view.board} secret={view.secret} />}
      >
        <Clue {...view} />
        <Status>
          <News {...view} />
        </Status>
        <Missed ruled_out={view.ruled_out} />
      </Scene>
      <LetterKeys
        label={t('Letters')}
        size="large"
        onPress={guess}
        look={(key) => ({
          ...keyLook(key, signsOf(view.board), signsOf(view.missed), hint),
          off: !isOpen(key),
        })}
      />
      {isOver ? (
        <Button primary onPress={again}>
          {view.deck_size && !state().typed ? t('Next word') : t('Play again')}
        </Button>
      ) : (
        <AnswerForm
          draft={draft}
          label={t('The whole word')}
          action={t('Guess')}
          error={game.refusal}
          off={!isCurrent}
          onSubmit={game.play}
        />
      )}
    </>
  );
}

/** The theme, and how far its list has been played. */
function Clue({ clue, deck_size: size }: View) {
  if (!size || state().typed) return null;
  const n = ((count(state().dealt) ?? 0) % size) + 1;
  return (
    <p class="clue">
      {clue && <strong lang={language().language}>{clue}</strong>}{' '}
      <span class="hint">{t('{n} of {size}', { n, size })}</span>
    </p>
  );
}

function News({ status, secret, verdicts }: View) {
  const word = <DefinedWord word={secret ?? ''} />;
  if (status === 'won' && wasLost())
    return (
      <>
        {t('This is no win, as you had been shown the word:')} {word}
      </>
    );
  if (status === 'won')
    return (
      <span class="good">
        {t('You won! The word is')} {word}
      </span>
    );
  if (status === 'lost')
    return (
      <span class="bad">
        {t('You lost. The word was')} {word}
      </span>
    );
  if (wasLost()) return t('You have been shown this word, so the rest is only practice.');
  const replies = {
    hit: t('A hit.'),
    miss: t('A miss.'),
    repeat: t('You have tried that already.'),
  };
  const last = verdicts.at(-1);
  if (last) return replies[last];
  return isTouch() ? t('Tap a letter.') : t('Type or tap a letter.');
}

function Settings() {
  const { level = 'medium', lives = '6', theme } = state();
  const themes = useAnswer('hangman/themes', { language: language().language }).latest?.themes;
  const editWords = () =>
    askWords(() => newGame({ theme: OWN, seed: newSeed(), dealt: undefined }));
  const setSecret = () =>
    askSecret((sealed) =>
      newGame({ sealed, typed: true, theme: undefined, seed: newSeed(), dealt: undefined }),
    );
  return (
    <Card title={t('Game')}>
      <SelectField
        name="theme"
        label={t('Theme')}
        choices={[
          ['', t('Any word')],
          ...(themes ?? []).map(({ name, clue }): [string, string] => [name, clue]),
          [OWN, t('Your own words')],
        ]}
        set={(theme) => (theme === OWN && !ownWords().length ? editWords() : newGame({ theme }))}
      />
      {!theme && (
        <SegmentedField
          name="level"
          label={t('Difficulty')}
          choices={[
            ['easy', t('Easy')],
            ['medium', t('Medium')],
            ['hard', t('Hard')],
            ['evil', t('Evil')],
          ]}
          value={level}
          set={(level) => newGame({ level })}
          hint={
            level === 'evil'
              ? t('The computer changes its word for as long as another fits.')
              : undefined
          }
        />
      )}
      <SelectField
        name="lives"
        label={t('Lives')}
        choices={choicesOf(LIVES)}
        value={lives}
        set={(lives) => newGame({ lives })}
      />
      <SwitchField name="hint" label={t('Show each letter’s chance')} />
      <div class="buttons">
        <Button onPress={setSecret}>{t('Set a secret')}</Button>
        {theme === OWN && <Button onPress={editWords}>{t('Change your words')}</Button>}
      </div>
    </Card>
  );
}
