// A study's files. A table of every game can be tens of megabytes, so a quick study is played again
// when a file is wanted. A slow one brings its files with its results.

import { useSignal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../core/ask';
import { t } from '../core/i18n';
import type { Fields } from '../engine/engine';
import { Button, download } from '../ui/buttons';
import { Problem, Progress } from '../ui/notes';
import type { Study } from './findings';
import { isSlow } from './strategies';

type Request = Fields<'hangman/simulate'>;

/** For each field that asks for a file: the file's name, and its contents if the study has them. */
const FILES = {
  inline_csv: ['hangman-games.csv', ({ csv_text }: Study) => csv_text],
  inline_report: ['hangman-report.html', ({ report_html }: Study) => report_html],
  inline_charts: ['hangman-charts.zip', ({ charts }: Study) => charts && zipped(charts)],
} as const;

type Kind = keyof typeof FILES;

function zipped(charts: NonNullable<Study['charts']>) {
  const files = charts.map(({ name, svg }) => [`${name}.svg`, strToU8(svg)]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}

/** Tells whether the study had that file. */
function save(kind: Kind, study: Study): boolean {
  const [name, read] = FILES[kind];
  const contents = read(study);
  if (contents) download(name, contents);
  return !!contents;
}

/** The request, with the files too if playing it again would take long. */
export function withFiles(request: Request): Request {
  const files = { inline_csv: true, inline_report: true, inline_charts: true };
  return request.strategies?.some(isSlow) ? { ...request, ...files } : request;
}

export function Downloads({ study, request }: { study: Study; request: Request }) {
  const wanted = useSignal<Kind | undefined>(undefined);
  const kind = wanted.value;
  const work = useAnswer('hangman/simulate', kind && { ...request, [kind]: true });
  useLayoutEffect(() => {
    if (!kind || !work.data) return;
    save(kind, work.data);
    wanted.value = undefined;
  }, [kind, work.data, wanted]);
  const button = (own: Kind, label: string) => (
    <Button off={work.pending} onPress={() => save(own, study) || (wanted.value = own)}>
      {label}
    </Button>
  );
  return (
    <fieldset class="field">
      <legend>{t('Download')}</legend>
      <div class="buttons">
        {button('inline_csv', t('Games (CSV)'))}
        {button('inline_report', t('Report'))}
        {button('inline_charts', t('Charts'))}
      </div>
      <Progress work={work} label={t('Making the file')} />
      <Problem error={work.error} />
    </fieldset>
  );
}
