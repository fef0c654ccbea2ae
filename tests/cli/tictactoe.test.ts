import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, grudge, grudgeJson } from '../support/cli.ts';
import { scratchFolder } from '../support/paths.ts';

test('it learns, saves its records, and then starts unbeatable', () => {
  const [memories, replay] = ['memories.json', 'series.replay'].map((name) => join(scratchFolder(), name));
  const first = grudgeJson('tictactoe', '--save-memories', memories, '--record', replay);
  expect(first.wins + first.draws + first.losses).toBe(200);
  expect(first.losses).toBeGreaterThan(0);
  expect(first.unbeatableAfter).toBeGreaterThanOrEqual(first.losses);
  expect(first.unbeatableAfter).toBeLessThanOrEqual(100);
  expect(grudgeJson('replay', replay).verified).toBe(true);
  expect(grudgeJson('tictactoe', '--opponent', 'random', '--games', 2000, '--memories', memories)).toMatchObject({
    losses: 0,
    unbeatableAfter: 0,
  });
});

test('a perfect opponent never loses, and a short series leaves the learner beatable', () => {
  expect(grudgeJson('tictactoe', '--opponent', 'Perfect', '--games', 4)).toMatchObject({
    wins: 0,
    unbeatableAfter: null,
  });
  expect(grudge('tictactoe', '--games', 2).stdout).toContain('Some line of play can still beat it.');
});

test('bad flags are refused', () => {
  expectRefusal(['tictactoe', '--opponent', 'human'], /random, perfect, adversary/);
  expectRefusal(['tictactoe', '--games', 0], /whole number from 1/);
});
