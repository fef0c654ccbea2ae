import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/grudge.js');

const DATA = process.env.GRUDGE_TEST_DATA ?? join(ROOT, '../shared/data');

/** The path of a third-party test file. Skips the test, saying so, where those files are absent. */
export function sharedData(context, name) {
  context.skip(!existsSync(DATA), 'third-party test data is absent; set GRUDGE_TEST_DATA');
  return join(DATA, name);
}

/** A folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'grudge-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
