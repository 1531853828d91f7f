// Secrets that people bring: one that is typed unseen, or a list to play through.

import { signal, useSignal } from '@preact/signals';
import { asMessage, ask } from '../core/ask';
import { language, source } from '../core/catalog';
import { t } from '../core/i18n';
import { keep, kept } from '../core/storage';
import type { Fields, Message } from '../engine/engine';
import { Button, InlineForm } from '../ui/buttons';
import { showDialog } from '../ui/dialog';
import { SwitchField, TextField } from '../ui/fields';
import { Problem } from '../ui/notes';

const NAME = 'hangman.words';
const VERSION = 1;

/** The list as it was typed. It stays in this browser, since a link would give it away. */
const ownText = signal(String(kept<string>(NAME, VERSION) ?? ''));

/** An entry on each line, or all on one line with commas between. */
export function ownWords(text = ownText.value): string[] {
  const entries = text.trim().split(text.trim().includes('\n') ? '\n' : ',');
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** Has the engine deal a game first, so that a fault stays in the dialog. */
function useTrial(done: (sealed: string) => void) {
  const error = useSignal<Message | undefined>(undefined);
  const attempt = (fields: Fields<'hangman/game'>) =>
    void ask('hangman/game', { ...source(), ...fields }).then(
      ({ sealed }) => done(sealed),
      (cause) => (error.value = asMessage(cause)),
    );
  return { error, attempt };
}

export function askSecret(start: (sealed: string) => void): void {
  showDialog(t('A secret for someone else'), (close) => <SecretForm {...{ start, close }} />);
}

export function askWords(start: () => void): void {
  showDialog(t('Your own words'), (close) => <WordsForm {...{ start, close }} />);
}

function SecretForm({ start, close }: { start: (sealed: string) => void; close: () => void }) {
  const [secret, isShown] = [useSignal(''), useSignal(false)];
  const { error, attempt } = useTrial((sealed) => {
    close();
    start(sealed);
  });
  return (
    <>
      <InlineForm
        action={t('Start game')}
        off={!secret.value.trim()}
        onSubmit={() => attempt({ secret: secret.value })}
      >
        <TextField
          name="secret"
          label={t('The word or phrase')}
          class={isShown.value ? undefined : 'masked'}
          lang={language().language}
          value={secret.value}
          set={(text) => {
            secret.value = text;
            error.value = undefined;
          }}
          error={error.value}
        />
      </InlineForm>
      <SwitchField
        name="show-secret"
        label={t('Show what I type')}
        value={isShown.value}
        set={(isOn) => (isShown.value = isOn)}
      />
      <p class="hint">{t('Then hand over this device, or send the game’s link.')}</p>
      <div class="buttons">
        <Button onPress={close}>{t('Cancel')}</Button>
      </div>
    </>
  );
}

function WordsForm({ start, close }: { start: () => void; close: () => void }) {
  const text = useSignal(ownText.peek());
  const { error, attempt } = useTrial(() => {
    ownText.value = text.value;
    keep(NAME, VERSION, text.value);
    close();
    start();
  });
  const words = ownWords(text.value);
  return (
    <>
      <div class="field">
        <label for="own-words">{t('A word, a name or a phrase on each line')}</label>
        <textarea
          id="own-words"
          rows={8}
          lang={language().language}
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <Problem error={error.value} />
      </div>
      <div class="buttons">
        <Button primary off={!words.length} onPress={() => attempt({ words })}>
          {t('Play these')}
        </Button>
        <Button onPress={close}>{t('Cancel')}</Button>
      </div>
    </>
  );
}
