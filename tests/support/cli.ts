import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'vitest';
import { BIN } from './paths.ts';

export function grudge(...args) {
  return spawnSync(process.execPath, [BIN, ...args.map(String)], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function grudgeJson(...args) {
  const { status, stdout, stderr } = grudge(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Bad input must give exit code 2 and one message, without a stack trace. */
export function expectRefusal(args, message) {
  const { status, stdout, stderr } = grudge(...args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}

/** Runs `grudge play` on a free loopback port. */
export async function servePage(...args) {
  const server = spawn(process.execPath, [BIN, 'play', ...args, '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: JSON.parse(line).url, stop: () => server.kill() };
}
