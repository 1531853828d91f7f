// The progress in the quizzes. The browser keeps it, since a server stores nothing for a page. It
// is the engine's own CSV, which only the engine reads.

import { signal } from '@preact/signals';
import { ask } from '../core/ask';
import { source } from '../core/catalog';
import { t } from '../core/i18n';
import { keep, kept } from '../core/storage';
import { useTask } from '../core/task';
import { Button, FileChooser, download } from '../ui/buttons';
import { Card, Status } from '../ui/cards';
import { confirmThen } from '../ui/dialog';
import { Problem, Warning } from '../ui/notes';

const [NAME, VERSION] = ['words.quiz', 1];

/** What the browser refused to keep. It lasts until the page is closed. */
const unkept = signal<string | undefined>(undefined);

/** It is read anew each time, as another tab may have added to it. */
export function loadCards(): string {
  return unkept.peek() ?? kept<string>(NAME, VERSION) ?? '';
}

export function saveCards(cards: string): void {
  unkept.value = keep(NAME, VERSION, cards) ? undefined : cards;
}

export function ProgressCard({ onChange }: { onChange: () => void }) {
  const [task, start] = useTask<boolean>();
  const replace = (cards: string) => {
    saveCards(cards);
    onChange();
  };
  const load = ([file]: File[]) =>
    start(async () => {
      const both = `${await file.text()}\n${loadCards()}`;
      const { cards } = await ask('words/quiz', { ...source(), cards: both });
      replace(cards ?? both);
      return true;
    });
  const forget = () =>
    confirmThen(
      {
        title: t('Forget all your progress in the quizzes?'),
        yes: t('Forget it'),
        no: t('Keep it'),
      },
      () => replace(''),
    );
  return (
    <Card title={t('Your progress')}>
      {unkept.value === undefined ? (
        <p class="hint">
          {t('It is kept in this browser. Export it to keep a copy or to use it elsewhere.')}
        </p>
      ) : (
        <Warning
          message={t('This browser does not keep your progress. Export it before you leave.')}
        />
      )}
      <div class="buttons">
        <Button onPress={() => download('wordwright-quiz.csv', loadCards())}>{t('Export')}</Button>
        <FileChooser id="import" label={t('Import')} onChoose={load} />
        <Button onPress={forget}>{t('Forget it')}</Button>
      </div>
      <Problem error={task.error} />
      {task.data && <Status>{t('The progress was imported.')}</Status>}
    </Card>
  );
}
