// What floats over every page of the site: a download's progress, or the offer of a reload.

import { signal } from '@preact/signals';
import { decimal, t } from '../core/i18n';
import type { Progress } from '../engine/engine';
import { Button, IconButton } from '../ui/buttons';
import { downloads } from './door';
import { reload, trouble } from './trouble';

export const downloading = signal<Progress | undefined>(undefined);
downloads.watch((progress) => (downloading.value = progress));

export function megabytes(bytes: number): string {
  return `${decimal(bytes / 1e6, 1)} MB`;
}

export function Banner() {
  if (downloading.value) return <DownloadBar {...downloading.value} />;
  if (!trouble.value) return null;
  const isUpdate = trouble.value === 'update';
  return (
    <div class="banner" role="status">
      <p>{isUpdate ? t('A new version is ready.') : t('A download failed.')}</p>
      <Button primary onPress={reload}>
        {isUpdate ? t('Update') : t('Try again')}
      </Button>
      <IconButton icon="cross" label={t('Not now')} onPress={() => (trouble.value = undefined)} />
    </div>
  );
}

function DownloadBar({ done, total }: Progress) {
  const share = done / (total || 1);
  return (
    <div class="banner passing">
      <div>
        <p>{t('Downloading {size}, this once…', { size: megabytes(total ?? 0) })}</p>
        <div
          class="meter"
          style={{ '--share': share }}
          role="progressbar"
          aria-label={t('Download')}
          aria-valuenow={Math.round(share * 100)}
        />
      </div>
    </div>
  );
}
