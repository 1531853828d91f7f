// What words mean. Nothing is asked for, and so nothing is downloaded, before a tap.

import { useAnswer } from '../core/ask';
import { language, source } from '../core/catalog';
import { t } from '../core/i18n';
import { lexiconsOf } from '../core/words';
import type { Reply } from '../engine/engine';
import { Button } from './buttons';
import { type Parent, Word } from './cards';
import { showDialog } from './dialog';
import { Icon } from './icons';
import { Problem, Waiting } from './notes';

type Meaning = Reply<'words/define'>['words'][number]['meanings'][number];

interface Props {
  /** A word or a phrase. */
  text?: string | null;
}

function canDefine(text: Props['text']): text is string {
  return !!text && lexiconsOf(language().language).some((own) => own.has_meanings);
}

function show(event: Event, text: string) {
  // The word may stand in a row that a tap chooses.
  event.stopPropagation();
  const words = [...new Set(text.match(/[\p{L}\p{M}'’·[\]]+/gu))];
  showDialog(t('Meaning'), (close) => (
    <>
      <Meanings words={words} />
      <Button onPress={close}>{t('Close')}</Button>
    </>
  ));
}

/** A tap on the children gives the meaning, if the language has any. */
export function Defined({ text, children }: Props & Parent) {
  if (!canDefine(text)) return <>{children}</>;
  return (
    <button
      type="button"
      class="defined"
      aria-haspopup="dialog"
      onClick={(event) => show(event, text)}
    >
      {children}
    </button>
  );
}

export function DefinedWord({ word }: { word: string }) {
  return (
    <Defined text={word}>
      <Word>{word}</Word>
    </Defined>
  );
}

/** For a word on which a tap does something else. */
export function MeaningButton({ text }: Props) {
  if (!canDefine(text)) return null;
  const label = t('What it means');
  return (
    <button
      type="button"
      class="meaning-button"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      onClick={(event) => show(event, text)}
    >
      <Icon name="book" />
    </button>
  );
}

function Meanings({ words }: { words: string[] }) {
  const { data, error } = useAnswer('words/define', { ...source(), words });
  if (!data) return error ? <Problem error={error} /> : <Waiting />;
  return (
    <dl class="meanings" tabIndex={0}>
      {data.words.map(({ word, meanings, offensive }) => (
        <div>
          <dt>
            <Word>{word}</Word>
          </dt>
          {meanings.slice(0, words.length > 1 ? 2 : undefined).map((meaning) => (
            <dd>
              <span class="hint">{labelOf(meaning)}</span>{' '}
              <span lang={language().language}>{meaning.text}</span>
            </dd>
          ))}
          {!meanings.length && (
            <dd class="hint">
              {offensive ? t('It is an offensive word.') : t('No meaning is known.')}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

function labelOf({ part_of_speech, lemma }: Meaning): string {
  const names = {
    noun: t('noun'),
    verb: t('verb'),
    adjective: t('adjective'),
    adverb: t('adverb'),
    interjection: t('interjection'),
    preposition: t('preposition'),
    pronoun: t('pronoun'),
    conjunction: t('conjunction'),
  };
  return [part_of_speech && names[part_of_speech], lemma].filter(Boolean).join(', ');
}
