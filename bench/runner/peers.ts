import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './bundle.ts';

export const PEERS = process.env.GRUDGE_PEERS ?? join(ROOT, '../shared/peers');
export const DATA = process.env.GRUDGE_TEST_DATA ?? join(ROOT, '../shared/data');

/** Installs the peers' scripts in a temporary copy, which keeps their packages out of this project. */
export function installPeers(): string {
  const folder = mkdtempSync(join(tmpdir(), 'grudge-peers-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  cpSync(PEERS, folder, { recursive: true });
  execFileSync('npm', ['install', '--silent', '--no-package-lock'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return folder;
}

/** The path of a generated map of rooms or, given a number of scenarios, of those. */
export function generate(folder: string, rooms: number, scenarios: number = 0): string {
  const path = join(folder, `r${rooms}.${scenarios > 0 ? 'scen' : 'map'}`);
  const flags = ['--rooms', rooms, '--seed', 1, '--scen', scenarios].map(String);
  if (!existsSync(path)) writeFileSync(path, execFileSync(process.execPath, [join(folder, 'make-map.mjs'), ...flags]));
  return path;
}
