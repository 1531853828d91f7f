// What the user can do in each phase of a game.

import type { Signal } from '@preact/signals';
import { type Letter, letterOf } from '../core/catalog';
import type { Game } from '../core/game';
import { focusSoon, toggled, useDraft, usePageKeys, usePause } from '../core/hooks';
import { money, t } from '../core/i18n';
import { signsOf, spell, written } from '../core/letters';
import { amend } from '../core/route';
import { AnswerForm } from '../ui/answer';
import { Button } from '../ui/buttons';
import { FoldedKeys, LetterKeys, type Look, typedLetter } from '../ui/keys';
import { Problem } from '../ui/notes';
import { categoryName } from './categories';
import { BonusClock } from './clock';
import { USER } from './story';
import type { GameEvent, View } from './types';

interface Props {
  view: View;
  game: Game<View>;
  /** It is not the user's turn, or a move is on its way. */
  isWaiting: boolean;
}

/** With what the user has typed and picked since the last event. */
interface Turn extends Props {
  answer: Signal<string>;
  picks: Signal<string[]>;
  isRevealing: Signal<boolean>;
}

const TOSS_UP_CELL_MS = 1300;
const PHASES_WITH_ANSWERS: View['phase'][] = [
  'choose',
  'free_play',
  'speed_up_solve',
  'tossup',
  'bonus_solve',
];

/** Says so, if a wrong answer has put the user out of the last puzzle in `events`. */
export function lockOut(events: GameEvent[]): string | undefined {
  const [first, ...rest] = events.slice(events.findLastIndex((event) => 'category' in event));
  const isWrong = rest.some((event) => event.kind === 'wrong' && event.seat === USER);
  return first?.kind === 'tossup' && isWrong
    ? t('Your answer was wrong, which locks you out of this toss-up.')
    : undefined;
}

export function prompt(view: View): string {
  const { phase, amount, vowel_cost, no_consonants, consonants_to_pick } = view;
  if (view.locked_out.includes(USER))
    return lockOut(view.events) ?? t('Only the leaders play this toss-up.');
  const values = {
    amount: money(amount ?? 0),
    cost: money(vowel_cost ?? 0),
    n: consonants_to_pick ?? 0,
  };
  const choices = [
    no_consonants ? t('Solve the puzzle.') : t('Spin or solve.'),
    vowel_cost !== null && t('A vowel costs {cost}.', values),
    amount !== null && t('The Wild Card buys a consonant at {amount}.', values),
  ];
  const prompts = {
    choose: choices.filter(Boolean).join(' '),
    consonant: t('Call a consonant for {amount}.', values),
    free_play: t('Free Play: call any letter or solve, at no risk.'),
    speed_up_letter: t('Speed-up: call any letter. A consonant pays {amount}.', values),
    speed_up_solve: t('Solve, or pass.'),
    tossup: amount
      ? t('Toss-up for {amount}. Ring in as soon as you know it.', values)
      : t('Toss-up to break the tie. Ring in as soon as you know it.'),
    bonus_category: view.categories.some(Boolean)
      ? t('Bonus round: choose a category.')
      : t('Bonus round: choose a puzzle.'),
    bonus_pick: t('Pick {n} consonants and a vowel.', values),
    bonus_solve: t('Guess as often as you like.'),
    over: '',
  };
  return prompts[phase];
}

export function TurnControls(props: Props) {
  const { view, game, isWaiting } = props;
  const answer = useDraft(view.events.length, '');
  const picks = useDraft<string[]>(view.events.length, []);
  const isRevealing = useDraft(view.events.length, false);
  const turn = { ...props, answer, picks, isRevealing };
  if (view.locked_out.includes(USER)) return <Problem error={game.refusal} />;
  const takesAnswer = PHASES_WITH_ANSWERS.includes(view.phase);
  const isBonusAnswer = view.phase === 'bonus_solve';
  const form = (
    <div class="answer" onInput={() => (isRevealing.value = false)}>
      <AnswerForm
        draft={answer}
        label={t('Your answer')}
        placeholder={t('Your answer')}
        action={t('Solve')}
        error={game.refusal}
        off={isWaiting}
        onSubmit={(text) => game.play(`solve ${text}`)}
      />
      <FoldedKeys signs={[' ']} />
    </div>
  );
  return (
    <>
      {/* A phone's keyboard leaves room for the board and little else. */}
      {isBonusAnswer && form}
      <div class="buttons centred">
        <PhaseButtons {...turn} />
      </div>
      {view.phase !== 'tossup' && view.phase !== 'bonus_category' && <CallingKeys {...turn} />}
      {takesAnswer ? !isBonusAnswer && form : <Problem error={game.refusal} />}
    </>
  );
}

function PhaseButtons(turn: Turn) {
  const {
    view,
    game: { play },
    isWaiting: off,
    answer,
    picks,
  } = turn;
  const pass = () => play('pass');
  switch (view.phase) {
    case 'tossup':
      return <TossUpButtons {...turn} />;
    case 'bonus_category':
      return view.categories.map((name, index) => (
        <Button off={off} onPress={() => play(`category ${index + 1}`)}>
          {categoryName(name) || index + 1}
        </Button>
      ));
    case 'bonus_pick': {
      const isWhole = picks.value.length > (view.consonants_to_pick ?? 0);
      // This button becomes "Give up", which a space in the answer would press.
      const pick = async () => (await play(`pick ${spell(picks.value)}`)) && focusSoon('answer');
      return (
        <Button primary class="spin" off={off || !isWhole} onPress={pick}>
          {t('Pick')} {picks.value.join('')}
        </Button>
      );
    }
    case 'bonus_solve':
      return (
        <>
          <Button off={off} onPress={pass}>
            {t('Give up')}
          </Button>
          {/* The show's answers are spoken, so the clock stands while one is being typed. */}
          <BonusClock isRunning={!off && !answer.value} onEnd={pass} />
        </>
      );
    case 'speed_up_letter':
    case 'speed_up_solve':
      return (
        <Button off={off || view.phase === 'speed_up_letter'} onPress={pass}>
          {t('Pass')}
        </Button>
      );
    default: {
      const isChoosing = !off && view.phase === 'choose';
      return (
        <>
          <Button
            primary
            class="spin"
            off={!isChoosing || view.no_consonants}
            onPress={() => play('spin')}
          >
            {t('Spin')}
          </Button>
          <Button off={!isChoosing} onPress={pass}>
            {t('Pass')}
          </Button>
        </>
      );
    }
  }
}

function TossUpButtons({ view, game, isWaiting, isRevealing }: Turn) {
  // Letting a letter go by is no step to undo.
  const reveal = () => game.play('pass', amend);
  usePause(isRevealing.value && !isWaiting ? TOSS_UP_CELL_MS : undefined, view, reveal);
  const toggle = () => {
    isRevealing.value = !isRevealing.value;
    if (!isRevealing.value) focusSoon('answer');
  };
  return (
    <>
      <Button primary class="spin" onPress={toggle}>
        {isRevealing.value ? t('Ring in') : t('Reveal letters')}
      </Button>
      <Button off={isWaiting || isRevealing.value} onPress={reveal}>
        {t('One more letter')}
      </Button>
    </>
  );
}

function CallingKeys({ view, game, isWaiting, picks }: Turn) {
  const called = signsOf(view.called);
  const verbFor = (key: Letter) => !isWaiting && !called.includes(key.capital) && verb(view, key);
  const press = (key: Letter | undefined) => {
    if (!key || !verbFor(key)) return;
    if (verbFor(key) === 'pick')
      picks.value = withPick(picks.value, key, view.consonants_to_pick ?? 0);
    else game.play(`${verbFor(key)} ${written(key.capital)}`);
  };
  usePageKeys((event) => press(typedLetter(event)));
  const look = (key: Letter): Look => {
    const { capital } = key;
    if (!called.includes(capital)) {
      const pressed = view.phase === 'bonus_pick' ? picks.value.includes(capital) : undefined;
      return { off: !verbFor(key), once: true, pressed, mark: pressed ? 'hit' : '' };
    }
    const isHit = view.rows.flat().includes(capital);
    return {
      off: true,
      mark: isHit ? 'hit' : 'miss',
      label: `${capital}, ${isHit ? t('on the board') : t('missed')}`,
    };
  };
  return <LetterKeys label={t('Letters to call')} size="snug" look={look} onPress={press} />;
}

/** The move that a letter's key sends, if the reply offers one. */
function verb({ phase, amount, vowel_cost, no_consonants, no_vowels }: View, { vowel }: Letter) {
  if (phase === 'bonus_pick') return 'pick';
  if (vowel ? no_vowels : no_consonants) return false;
  if (phase === 'choose') return vowel ? vowel_cost !== null && 'buy' : amount !== null && 'wild';
  const isAnyLetter = phase === 'free_play' || phase === 'speed_up_letter';
  return (isAnyLetter || (phase === 'consonant' && !vowel)) && 'call';
}

/** One pick too many of its kind pushes out the oldest. */
function withPick(picks: string[], { capital }: Letter, consonants: number): string[] {
  const ofKind = (vowel: boolean) =>
    toggled(picks, capital).filter((own) => letterOf(own)?.vowel === vowel);
  return [...ofKind(false).slice(-consonants), ...ofKind(true).slice(-1)];
}
