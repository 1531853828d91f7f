// The answers that the user has given the computer, and its doubts about them.

import { useSignal } from '@preact/signals';
import { useAnswer } from '../core/ask';
import { t } from '../core/i18n';
import type { Fields, Reply } from '../engine/engine';
import { AnswerForm } from '../ui/answer';
import { Button } from '../ui/buttons';
import { Word } from '../ui/cards';
import { Warning } from '../ui/notes';

export type View = Reply<'hangman/guess'>;
export type Claim = View['claims'][number];

interface Props {
  view: View;
  /** Opens the answer at this place, which counts from 0. */
  onMend: (place: number) => void;
}

function guessOf(claim: Claim): string {
  return 'letter' in claim ? claim.letter : claim.word;
}

function replyOf(claim: Claim): string {
  if ('letter' in claim) return claim.cells.join(', ') || t('no');
  return claim.is_secret ? t('yes') : t('no');
}

export function AnswerList({ view, onMend, mending }: Props & { mending?: number }) {
  if (!view.claims.length) return null;
  return (
    <div class="field">
      <p class="hint">{t('Your answers. Choose one to change it.')}</p>
      <ol class="answers" aria-label={t('Your answers')}>
        {view.claims.map((claim, place) => (
          <li>
            <Button aria-pressed={place === mending} onPress={() => onMend(place)}>
              <span>
                <Word>{guessOf(claim)}</Word>: {replyOf(claim)}
              </span>
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Doubts({ view: { doubts = [], claims }, onMend }: Props) {
  return doubts.map(({ word, answer }) => {
    const guess = guessOf(claims[answer - 1]);
    return (
      <div class="doubt">
        <p>{t('If your word is “{word}”, the answer about {guess} is wrong.', { word, guess })}</p>
        <Button onPress={() => onMend(answer - 1)}>{t('Change it')}</Button>
      </div>
    );
  });
}

/** After the computer has lost, checks the answers against the word, which stays out of the URL. */
export function Check({
  request,
  onMend,
}: Pick<Props, 'onMend'> & { request: Fields<'hangman/guess'> }) {
  const [draft, secret] = [useSignal(''), useSignal('')];
  const { data, error } = useAnswer(
    'hangman/guess',
    secret.value && { ...request, secret: secret.value },
  );
  return (
    <>
      <AnswerForm
        draft={draft}
        label={t('What was your word?')}
        action={t('Check it')}
        error={error}
        onSubmit={(text) => (secret.value = text)}
      />
      {data?.is_listed === false && <Warning message={t('That word is missing from its list.')} />}
      {data && !data.doubts && <p class="good">{t('All your answers were right.')}</p>}
      {data && <Doubts view={data} onMend={onMend} />}
    </>
  );
}
