import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { BIN } from './paths.ts';

/** Starts a bash script in which `grudge` is the built command. All that it starts ends with the test. */
export function startShell(script, { cwd, home = cwd }) {
  const env = {
    ...process.env,
    HOME: home,
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
    NODE: process.execPath,
    BIN,
  };
  const child = spawn('bash', ['-ec', `grudge() { "$NODE" "$BIN" "$@"; }\n${script}`], { cwd, env, detached: true });
  const shell = { output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (shell.output += chunk));
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await shell.exited;
  });
  return shell;
}
