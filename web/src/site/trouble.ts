// Updates of the site. Each needs a reload, which loses nothing, since the browser keeps every page.

import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';
import type { Message } from '../engine/engine';

export const hasUpdate = signal(false);

/** Only HTTPS and this machine have service workers. */
const service = 'serviceWorker' in navigator ? new Workbox('service.js') : undefined;
let registration: ServiceWorkerRegistration | undefined;

const lookForUpdate = () => registration?.update().catch(() => {});

/** Whether the app itself will start with no network. */
export const startsOffline = signal(false);

export async function install(): Promise<void> {
  service?.addEventListener('waiting', () => (hasUpdate.value = true));
  registration = await service?.register().catch(() => undefined);
  if (!registration) return;
  document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate());
  await navigator.serviceWorker.ready;
  startsOffline.value = true;
}

export async function noteFailure({ key }: Message): Promise<void> {
  if (key !== 'site_updated') return;
  await lookForUpdate();
  // Until the update is installed, a reload would only bring this version back.
  if (!registration?.installing) hasUpdate.value = true;
}

/** Reloads this page in the newest version. Other pages go on as they are. */
export function reload(): void {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  service?.messageSkipWaiting();
}
