import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/app/games.ts';
import { MODES } from '../../src/match/modes.ts';
import { loadMode } from '../../src/ui/shell.ts';

const built = (path) => readFileSync(new URL(`../../dist/page/${path}`, import.meta.url));

test('all that the menu needs is under 100 kB gzipped', () => {
  const assets = built('index.html')
    .toString()
    .match(/assets\/[^"]+/g);
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  const bytes = ['index.html', ...assets].reduce((sum, path) => sum + gzipSync(built(path)).length, 0);
  expect(bytes).toBeLessThan(100_000);
});

test('the menu offers every built-in mode', async () => {
  expect(await Promise.all(GAMES.map(loadMode))).toEqual(MODES);
});
