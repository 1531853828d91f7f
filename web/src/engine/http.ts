// The engine of `wordwright serve`.

import { type Engine, EngineError, type RunOptions } from './engine';

export const httpEngine: Engine = {
  reference: 'api/v1/openapi.json',
  async run(name, fields, options = {}) {
    const last = await post(name, fields, options).catch(() => undefined);
    if (!last || last.error) throw new EngineError(last?.error ?? UNREACHABLE);
    return last;
  },
};

const UNREACHABLE = {
  code: 'unavailable',
  key: 'server_unreachable',
  message: 'Wordwright does not answer. Check that it is running and that you are connected.',
};

const SERVER_IS_FULL = 429;
const MAX_TRIES = 5;
const RETRY_PAUSE_MS = 1000;

/** Work that the page has just abandoned may still fill the server for a moment. */
async function admitted(name: string, fields: object, signal?: AbortSignal): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const response = await fetch(`api/v1/${name}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Accept: 'application/x-ndjson' },
      body: JSON.stringify(fields),
      signal,
    });
    if (response.status !== SERVER_IS_FULL || tries === MAX_TRIES) return response;
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
  }
}

/** Gives the answer's last line, which is the reply or the error. */
async function post(name: string, fields: object, { signal, stop, onProgress }: RunOptions) {
  const response = await admitted(name, fields, signal);
  const job = response.headers.get('Location');
  // If the request to stop is lost, the work just runs to its end.
  const stopJob = () => job && fetch(job, { method: 'DELETE' }).catch(() => {});
  if (stop?.aborted) stopJob();
  stop?.addEventListener('abort', stopJob);
  let last;
  for await (const line of lines(response)) {
    const message = JSON.parse(line);
    if (message.progress) onProgress?.(message.progress);
    else last = message;
  }
  return last;
}

async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split('\n');
    rest = parts.pop() ?? '';
    yield* parts;
  }
  if (rest) yield rest;
}
