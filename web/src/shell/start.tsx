// Starts the app.

import '../styles/theme.css';
import '../styles/shell.css';
import '../styles/controls.css';
import '../styles/results.css';
import '../wheel/wheel.css';
import '../hangman/hangman.css';
import '../scrabble/scrabble.css';
import '../scrabble/table.css';
import '../words/words.css';

import { effect } from '@preact/signals';
import { render } from 'preact';
import { asMessage, awaited } from '../core/ask';
import { loadCatalog } from '../core/catalog';
import { settleFailures } from '../core/failures';
import { type Host, host } from '../core/host';
import { locale } from '../core/i18n';
import { followUrl, notes, path, travel } from '../core/route';
import { catchUpWithWords, chosenWords, preferredWords } from '../core/words';
import { App, pageTitle } from './app';
import { theme } from './header';
import { RetryBanner } from './retry';
import { Problem } from '../ui/notes';

/** In a text field, these keys are the field's own. */
function undoOrRedo(event: KeyboardEvent) {
  if (event.target instanceof Element && event.target.matches('input[type=text]')) return;
  if (document.querySelector('dialog[open]')) return;
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
  event.preventDefault();
  travel(key === 'y' || event.shiftKey ? 1 : -1);
}

export async function start(own: Host): Promise<void> {
  Object.assign(host, own);
  const root = document.getElementById('app') as HTMLElement;
  effect(() => {
    document.documentElement.dataset.theme = theme();
    document.documentElement.lang = locale.value;
    document.title = pageTitle();
  });
  effect(() => void root.toggleAttribute('data-loading', awaited.value > 0));
  render(<RetryBanner />, document.body.appendChild(document.createElement('div')));

  try {
    await loadCatalog();
    followUrl({
      initial: preferredWords,
      notes: (target) => ({ words: chosenWords(target) }),
      onReturn: () => notes().isInProgress || catchUpWithWords(),
    });
    // What failed on one page is not tried again from another.
    path.subscribe(() => settleFailures(false));
    addEventListener('keydown', undoOrRedo);
    render(<App />, root);
  } catch (error) {
    render(
      <main>
        <Problem error={asMessage(error)} />
      </main>,
      root,
    );
  }
}
