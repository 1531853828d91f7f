// The Quiz page: the anagrams of a search or of a list of words, on a spaced schedule.

import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { language, source } from '../core/catalog';
import { focusSoon, useDraft } from '../core/hooks';
import { locale, plural, t } from '../core/i18n';
import { signsOf } from '../core/letters';
import { type Changes, link, state } from '../core/route';
import type { Reply } from '../engine/engine';
import { Button, InlineForm } from '../ui/buttons';
import { Card, Columns, Stack, Status, Word } from '../ui/cards';
import { LettersField } from '../ui/fields';
import { Icon } from '../ui/icons';
import { FoldedKeys } from '../ui/keys';
import { DefinedWord } from '../ui/meaning';
import { Placeholder, Waiting, Warnings } from '../ui/notes';
import { SearchForm, searchFields } from './form';
import { ProgressCard, loadCards, saveCards } from './progress';

type Quiz = Reply<'words/quiz'>;
type Question = NonNullable<Quiz['anagram']>;

/** The request's part that changes as the quiz goes on. */
interface Round {
  /** Counts the questions, since the same request may get another answer later. */
  number: number;
  cards: string;
  alphagram?: string;
  history?: string[];
  give_up?: boolean;
  /** How many guesses had counted before the last one. */
  counted?: number;
}

export function QuizPage() {
  const words = (state().words ?? '').split(/[\s,]+/).filter(Boolean);
  const deck = { ...source(), ...searchFields(), words };
  const round = useDraft<Round>(JSON.stringify(deck), { number: 0, cards: loadCards() });
  const { number, counted, ...fields } = round.value;
  const { data, latest, error } = useAnswer('words/quiz', { ...deck, ...fields }, { run: number });
  useLayoutEffect(() => {
    if (data?.anagram?.over && data.cards) saveCards(data.cards);
  }, [data]);

  const question = latest?.anagram;
  const marked = (question?.found_words.length ?? 0) + (question?.wrong_words.length ?? 0);
  const next = () => (round.value = { number: number + 1, cards: loadCards() });
  const answer = (guess?: string) =>
    (round.value = {
      number,
      cards: loadCards(),
      alphagram: question?.alphagram,
      history: [...(fields.history ?? []), ...(guess ? [guess] : [])],
      give_up: !guess,
      counted: marked,
    });
  const counts =
    !!latest?.total && t('{due} due, {unseen} new', { due: latest.due, unseen: latest.unseen });
  return (
    <Columns formFirst>
      <Stack>
        <Card title={t('Quiz')} aside={<p class="hint">{counts}</p>}>
          {question ? (
            <QuestionView
              question={question}
              isCurrent={!!data}
              // A guess that is typed before the last one is marked joins it.
              isOpen={!!data || !!fields.alphagram}
              wasSlip={!!data && counted === marked}
              onAnswer={answer}
              onNext={next}
            />
          ) : latest || error ? (
            <Offers quiz={latest} />
          ) : (
            <Waiting />
          )}
          <Warnings of={latest} />
        </Card>
      </Stack>
      <Stack>
        <SearchForm title={t('What to learn')} error={error} hasResults={false}>
          <LettersField
            name="words"
            label={t('Your own words')}
            hint={t('With every field empty, the quiz asks what is due from earlier ones.')}
          />
        </SearchForm>
        <ProgressCard onChange={next} />
      </Stack>
    </Columns>
  );
}

interface QuestionProps {
  question: Question;
  isCurrent: boolean;
  isOpen: boolean;
  wasSlip: boolean;
  /** With no guess, the learner gives up. */
  onAnswer: (guess?: string) => void;
  onNext: () => void;
}

/** The field stays from one question to the next, and so does a phone's keyboard. */
function QuestionView({ question, isCurrent, isOpen, wasSlip, onAnswer, onNext }: QuestionProps) {
  const { alphagram, over } = question;
  const typed = useDraft(alphagram, '');
  const submit = () => {
    if (over) onNext();
    else onAnswer(typed.value.trim());
    typed.value = '';
    focusSoon('guess');
  };
  return (
    <>
      <p class="quiz-letters" lang={language().language}>
        {signsOf(alphagram).map((sign) => (
          <span>{sign}</span>
        ))}
      </p>
      <Status>
        <News question={question} wasSlip={wasSlip} />
      </Status>
      <InlineForm
        action={over ? t('Next question') : t('Try')}
        off={over ? !isCurrent : !isOpen || !typed.value.trim()}
        onSubmit={submit}
      >
        <LettersField
          name="guess"
          label={t('Your word')}
          value={typed.value}
          set={(text) => (typed.value = text)}
        />
      </InlineForm>
      <Answers {...question} />
      <div class="folds quiz-tools">
        <FoldedKeys signs={[]} into="guess" />
        <Button off={over || !isOpen} onPress={() => onAnswer()}>
          {t('Give up')}
        </Button>
      </div>
    </>
  );
}

function News({ question, wasSlip }: { question: Question; wasSlip: boolean }) {
  const { total, found_words, over, solved } = question;
  if (solved) return <span class="good">{t('Right!')}</span>;
  if (over) return <span class="bad">{t('This one will come back.')}</span>;
  if (wasSlip) return t('That is no new anagram. It costs nothing.');
  return found_words.length
    ? t('{n} of {total} found.', { n: found_words.length, total })
    : plural(total, 'Find {n} word with these letters.', 'Find {n} words with these letters.');
}

function Answers({ over, words, found_words, wrong_words }: Question) {
  const shown: Partial<Question['words'][number]>[] = over
    ? words
    : found_words.map((word) => ({ word }));
  if (!shown.length && !wrong_words.length) return null;
  return (
    <ul class="verdicts quiz-answers" aria-label={t('Your words')} aria-live="polite">
      {shown.map(({ word = '', front_hooks, back_hooks }) => (
        <li class={found_words.includes(word) ? 'good' : 'bad'}>
          <Icon name={found_words.includes(word) ? 'check' : 'alert'} />
          <span class="hooks">{front_hooks?.join(' ')}</span>
          <DefinedWord word={word} />
          <span class="hooks">{back_hooks?.join(' ')}</span>
          <span class="verdict">{!found_words.includes(word) && t('missed')}</span>
        </li>
      ))}
      {wrong_words.map((word) => (
        <li class="bad">
          <Icon name="cross" />
          <Word>{word}</Word>
          <span class="verdict">{t('not in this list')}</span>
        </li>
      ))}
    </ul>
  );
}

function Offers({ quiz }: { quiz?: Quiz }) {
  const offers: [string, Changes][] = [
    [t('Two-letter words'), { pattern: '__' }],
    [t('Three-letter words'), { pattern: '___' }],
  ];
  if (language().letters.some(({ points }) => points))
    offers.push([t('The 100 likeliest of seven letters'), { pattern: '_______', max_rank: 100 }]);
  if (searchFields() || state().words) offers.push([t('All that is due'), {}]);
  const title = quiz?.wait_seconds
    ? t('Nothing is due now. Come back {when}.', { when: inTime(quiz.wait_seconds) })
    : t('Choose some words to learn.');
  return (
    <Placeholder title={title}>
      <div class="buttons">
        {offers.map(([name, fields]) => (
          <a
            class="button"
            href={link('words/quiz', { ...source(), language: language().language, ...fields })}
          >
            {name}
          </a>
        ))}
      </div>
    </Placeholder>
  );
}

function inTime(seconds: number): string {
  const [hours, format] = [Math.ceil(seconds / 3600), new Intl.RelativeTimeFormat(locale.value)];
  return hours > 36 ? format.format(Math.round(hours / 24), 'day') : format.format(hours, 'hour');
}
