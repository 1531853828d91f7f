// Files that the user hands to a page.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { SHARED } from './shared';

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split('base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Calls `take` with each file that is pasted, dropped or shared while the component is shown. */
export function useIncomingFile(take: (file: Blob) => void): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const leave = new AbortController();
    const options = { signal: leave.signal };
    const receive = (event: Event, data: DataTransfer | null) => {
      if (!data?.files.length) return;
      event.preventDefault();
      latest.current(data.files[0]);
    };
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes('Files') && event.preventDefault();
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('dragover', allow, options);
    sharedFile().then((file) => file && latest.current(file));
    return () => leave.abort();
  }, []);
}

async function sharedFile(): Promise<Blob | undefined> {
  // A page that is not served securely has no caches, and a private one may refuse them.
  const kept = await globalThis.caches?.match(SHARED, { cacheName: SHARED }).catch(() => undefined);
  const file = await kept?.blob();
  if (file) await caches.delete(SHARED);
  return file;
}
