// The service worker, which lets the app start with no network.
//
// It holds the app's own files. The engine and its data are in IndexedDB, where pages put them.

import { clientsClaim } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { SHARED, SHARED_FIELD } from '../src/core/shared';
import { Downloads, ENGINE, ESSENTIALS } from '../src/wasm/downloads';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

precacheAndRoute(self.__WB_MANIFEST);
clientsClaim();

// An update is installed only with its own versions of all that the user has had offline. A first
// install leaves the downloads to the page.
self.addEventListener('install', (event) => {
  if (!self.registration.active) return;
  const downloads = new Downloads(self.registration.scope);
  const renew = async (name: string, used: string[]) =>
    downloads.keep([name]).catch((error) => {
      // A device with no room for the data still gets the update, unless it would no longer start.
      if (error.code !== 'io' || (name === ENGINE && used.includes(ENGINE))) throw error;
    });
  const renewAll = (used: string[]) =>
    Promise.all([...new Set([...ESSENTIALS, ...used])].map((name) => renew(name, used)));
  event.waitUntil(downloads.everUsed().then(renewAll));
});

// A picture that another app shares stays on the device, and waits there for the Board page.
self.addEventListener('fetch', (event) => {
  const { scope } = self.registration;
  if (event.request.method !== 'POST' || event.request.url !== scope + SHARED) return;
  const keep = async (form: FormData) => {
    await (await caches.open(SHARED)).put(SHARED, new Response(form.get(SHARED_FIELD)));
    return Response.redirect(`${scope}#/scrabble/board`, 303);
  };
  event.respondWith(event.request.formData().then(keep));
});

// An update waits until every page has closed, or until the user asks for it.
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
