// The page for what this browser keeps: the downloads, and the user's own things.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { catalog, languageName } from '../core/catalog';
import { plural, t } from '../core/i18n';
import { prefer } from '../core/preferences';
import { useTask } from '../core/task';
import { lexiconsOf } from '../core/words';
import { Button, FileChooser, download } from '../ui/buttons';
import { Card, Columns, Stack, Status } from '../ui/cards';
import { confirmThen } from '../ui/dialog';
import { SelectField, TextField } from '../ui/fields';
import { Problem, Waiting, type Warned, Warning, Warnings } from '../ui/notes';
import { PIECES } from '../wasm/downloads';
import { downloading, megabytes } from './banner';
import { downloads } from './door';
import * as store from './things';
import { startsOffline } from './trouble';

/** The built-in languages, with a word list or without. `cargo xtask site` lists them. */
declare const LANGUAGES: string[];

const MOST_NAME_CHARACTERS = 48;
const NAME_FAULTS = ['name_taken', 'bad_name', 'name_built_in', 'lexicon_is_built_in'];

function kindNames(): Record<store.Kind, string> {
  return {
    lexicon: t('Word list'),
    archive: t('Puzzle archive'),
    rules: t('Rule file'),
    leaves: t('Leave values'),
  };
}

export function DevicePage() {
  // Another tab may have changed the store. A failure will show again in whatever is tried here.
  useEffect(() => void store.refresh().catch(() => {}), []);
  return (
    <>
      <div class="toolbar">
        <h1>{t('This device')}</h1>
      </div>
      <Columns>
        <Stack>
          <Offline />
          <Adder />
        </Stack>
        <Stack>
          <Things />
          <Backup />
          <p class="footnote">
            {t('Nothing that you type or add leaves this device.')}{' '}
            <a href="notices.txt">{t('Notices and licences')}</a>
          </p>
        </Stack>
      </Columns>
    </>
  );
}

function Offline() {
  const [task, start] = useTask<unknown>();
  const missing = useSignal<string[] | undefined>(undefined);
  const isBusy = !!task.pending || !!downloading.value;
  useEffect(() => {
    const note = (kept: string[]) => Object.keys(PIECES).filter((name) => !kept.includes(name));
    void downloads.kept().then((kept) => (missing.value = note(kept)));
  }, [isBusy, missing]);
  if (!missing.value) return null;
  const size = megabytes(missing.value.reduce((sum, name) => sum + PIECES[name].size, 0));
  return (
    <Card title={t('Offline')}>
      <Status>
        {missing.value.length
          ? t('Each game is downloaded when you first use it, and then works with no network.')
          : t('Every game is on this device.')}
      </Status>
      {!startsOffline.value && (
        <Warning message={t('The site cannot start offline yet. It needs HTTPS for that.')} />
      )}
      {missing.value.length > 0 && (
        <div class="buttons">
          <Button
            primary
            off={isBusy}
            onPress={() => start(() => downloads.keep(Object.keys(PIECES)))}
          >
            {t('Download everything ({size})', { size })}
          </Button>
        </div>
      )}
      <Problem error={task.error} />
    </Card>
  );
}

function nameFor(file?: File): string {
  const words =
    file?.name
      .normalize()
      .replace(/(?<=.)\..*/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').slice(0, MOST_NAME_CHARACTERS);
}

function Adder() {
  const form = useSignal({
    kind: 'lexicon' as store.Kind,
    name: '',
    language: '',
    files: [] as File[],
  });
  const [task, start] = useTask<Warned & { name: string }>();
  const { kind, name, language, files } = form.value;
  const change = (changes: Partial<typeof form.value>) =>
    (form.value = { ...form.value, ...changes });
  const add = (replace: boolean) =>
    start(async () => {
      const reply = await store.add({ kind, name }, files, {
        language: language || undefined,
        replace,
      });
      change({ name: '', files: [] });
      return { ...reply, name };
    });
  const codes = [...LANGUAGES, ...catalog.words.languages.map((own) => own.language)];
  const languages = new Map(codes.map((code) => [code, languageName(code)]));
  const { key, values } = task.error ?? {};
  const isAboutName = NAME_FAULTS.includes(key ?? '');
  const isTaken = key === 'name_taken' && values?.name === name;
  return (
    <Card title={t('Add your own')}>
      <div class="fields">
        <SelectField
          name="kind"
          label={t('Kind of file')}
          choices={Object.entries(kindNames())}
          value={kind}
          set={(own) => change({ kind: own as store.Kind })}
        />
        {kind !== 'rules' && (
          <SelectField
            name="file-language"
            label={t('Its language')}
            choices={[['', t('English, or as it says')], ...languages]}
            value={language}
            set={(own) => change({ language: own })}
          />
        )}
      </div>
      <div class="buttons">
        <FileChooser
          id="file"
          label={t('Choose a file')}
          multiple={kind === 'lexicon'}
          onChoose={(own) => change({ files: own, name: nameFor(store.mainFile(own)) })}
        />
      </div>
      <p class="hint">
        {files.map((file) => file.name).join(', ') ||
          (kind === 'lexicon' && t('If it has an .aff file or a language file, choose that too.'))}
      </p>
      {files.length > 0 && (
        <>
          <TextField
            name="name"
            label={t('Name')}
            value={name}
            set={(own) => change({ name: own })}
            error={isAboutName ? task.error : undefined}
          />
          <div class="buttons">
            <Button primary off={task.pending} onPress={() => add(isTaken)}>
              {isTaken ? t('Replace it') : t('Add')}
            </Button>
          </div>
        </>
      )}
      {task.pending && <Waiting />}
      <Problem error={isAboutName ? undefined : task.error} />
      <Status>{task.data && t('“{name}” was added.', { name: task.data.name })}</Status>
      <Warnings of={task.data} />
    </Card>
  );
}

function Things() {
  const [task, start] = useTask<unknown>();
  const remove = (thing: store.Thing) =>
    confirmThen(
      {
        title: t('Remove “{name}” from this device?', { name: thing.name }),
        yes: t('Remove it'),
        no: t('Keep it'),
      },
      () => start(() => store.remove(thing)),
    );
  return (
    <Card title={t('Your things')}>
      <ul class="things" aria-label={t('Your things')}>
        {store.things.value.map((thing) => (
          <li>
            <p>
              <strong>{thing.name}</strong> <span class="hint">{kindNames()[thing.kind]}</span>
            </p>
            <div class="buttons">
              <Button
                onPress={() => start(async () => download(...(await store.exportOne(thing))))}
              >
                {t('Export')}
              </Button>
              <Button onPress={() => remove(thing)}>{t('Remove')}</Button>
              {thing.kind === 'lexicon' && <DefaultButton name={thing.name} start={start} />}
            </div>
          </li>
        ))}
      </ul>
      {!store.things.value.length && <p class="hint">{t('You have added nothing yet.')}</p>}
      <Problem error={task.error} />
      <Warnings of={catalog.words} />
      {store.things.value.some(({ kind }) => kind === 'lexicon') && (
        <p class="hint">{t('Words and Scrabble use a default list unless you pick another.')}</p>
      )}
    </Card>
  );
}

function DefaultButton({
  name,
  start,
}: {
  name: string;
  start: (work: () => Promise<void>) => void;
}) {
  // The catalog is no signal, but it is read again whenever the things are.
  void store.things.value;
  const own = catalog.words.lexicons.find((lexicon) => lexicon.name === name);
  const [usual] = lexiconsOf(own?.language);
  const choose = async () => {
    await store.makeDefault(own?.is_default ? usual.name : name);
    // A list that was picked on a page would come before the default.
    prefer('language', own?.language);
    prefer('lexicon');
    prefer('family');
  };
  return (
    <Button off={own?.is_default && !usual.built_in} onPress={() => start(choose)}>
      {own?.is_default ? t('Stop using it by default') : t('Make it the default')}
    </Button>
  );
}

function Backup() {
  const [task, start] = useTask<{ archive: File; imported: number; taken: string[] } | undefined>();
  const load = (archive: File, replace: boolean) =>
    start(async () => ({ archive, ...(await store.importAll(archive, replace)) }));
  const save = () =>
    start(async () => void download('wordwright-store.zip', await store.exportAll()));
  const { data } = task;
  return (
    <Card title={t('Backup')}>
      <p class="hint">{t('Clearing the browser’s data deletes your things, so keep a copy.')}</p>
      <div class="buttons">
        <Button off={!store.things.value.length} onPress={save}>
          {t('Export all')}
        </Button>
        <FileChooser id="import" label={t('Import')} onChoose={([file]) => load(file, false)} />
      </div>
      <Problem error={task.error} />
      <Status>
        {data && plural(data.imported, '{n} thing was imported.', '{n} things were imported.')}
      </Status>
      {!!data?.taken.length && (
        <>
          <Warning
            message={t('These differ from yours of the same name, which were kept: {names}', {
              names: data.taken.map((key) => key.replace(/^\w+?-/, '')).join(', '),
            })}
          />
          <div class="buttons">
            <Button onPress={() => load(data.archive, true)}>{t('Replace mine')}</Button>
          </div>
        </>
      )}
    </Card>
  );
}
