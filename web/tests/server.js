// A server of the binary under test, with a home of its own, on a free port of this machine.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/**
 * @param {string | undefined} binary
 * @param {{ flags?: string[], variables?: Record<string, string> }} [options]
 */
export async function startServer(binary, { flags = [], variables = {} } = {}) {
  if (!binary) throw new Error('give the path of a wordwright binary');
  const home = mkdtempSync(join(tmpdir(), 'wordwright-'));
  const env = { ...process.env, ...variables, WORDWRIGHT_HOME: home };
  const child = spawn(binary, ['serve', '--port', '0', '--json', ...flags], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  if (typeof line !== 'string') throw new Error('the server ended before it listened');
  return {
    url: JSON.parse(line).url,
    pid: child.pid,
    store: join(home, 'store'),
    /**
     * Runs another command with the same home, and gives its output.
     *
     * @param {string[]} args
     * @param {string} [input]
     */
    run: (args, input) =>
      execFileSync(binary, args, { env, input, maxBuffer: Infinity }).toString(),
    async stop() {
      child.kill();
      await ended;
      rmSync(home, { recursive: true });
    },
  };
}
