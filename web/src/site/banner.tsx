// What floats over every page of the site: a download's progress, or the offer of a reload.

import { signal } from '@preact/signals';
import { decimal, t } from '../core/i18n';
import { notes } from '../core/route';
import type { Progress } from '../engine/engine';
import { Button, IconButton } from '../ui/buttons';
import { downloads } from './door';
import { hasUpdate, reload } from './trouble';

export const downloading = signal<Progress | undefined>(undefined);
const hasUnkept = signal(false);
downloads.watch((progress) => {
  downloading.value = progress;
  if (!progress) hasUnkept.value = downloads.hasUnkept;
});

export function megabytes(bytes: number): string {
  return `${decimal(bytes / 1e6, 1)} MB`;
}

export function Banner() {
  if (downloading.value) return <DownloadBar {...downloading.value} />;
  if (hasUnkept.value) return <UnkeptNote />;
  // A new version may draw another secret or puzzle from a game's seed.
  if (!hasUpdate.value || notes().isInProgress) return null;
  return (
    <div class="banner" role="status">
      <p>{t('A new version is ready.')}</p>
      <Button primary onPress={reload}>
        {t('Update')}
      </Button>
      <IconButton icon="cross" label={t('Not now')} onPress={() => (hasUpdate.value = false)} />
    </div>
  );
}

function UnkeptNote() {
  return (
    <div class="banner" role="status">
      <p>{t('The browser could not keep this download, so it will not work offline.')}</p>
      <IconButton icon="cross" label={t('Not now')} onPress={() => (hasUnkept.value = false)} />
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
