import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, grudge, grudgeJson } from '../support/cli.ts';
import { scratchFolder, sharedData } from '../support/paths.ts';

test.each([
  ['pro', 'amateur'],
  ['expert', 'pro'],
])('in Pong, the %s beats the %s', (left, right) => {
  const result = grudgeJson('pong', '--left', left, '--right', right, '--board', 'pinball', '--games', 20);
  expect(Object.keys(result)).toEqual(['wins', 'points', 'unfinished', 'longestRallySeconds']);
  expect(result.wins[0]).toBeGreaterThanOrEqual(16);
  expect([result.wins[0] + result.wins[1], result.unfinished]).toEqual([20, 0]);
});

test('the autopilot clears all twelve stages without losing a life', () => {
  const result = grudgeJson('breaker', '--last-stage', 12, '--games', 2);
  expect(result).toEqual({ cleared: 2, livesLost: 0, medianSeconds: expect.any(Number), unfinished: 0 });
});

test('the autopilot clears an LBreakout2 set', (context) => {
  const level = sharedData(context, 'lbreakout/KungFu');
  const { stdout } = grudge('breaker', '--level', level, '--last-stage', 15, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ cleared: 1, unfinished: 0 });
});

test.each([['pong --physics Crazy --spin incident --points 2'], ['breaker --stage 4']])(
  'a replay of %s verifies',
  (line) => {
    const file = join(scratchFolder(), 'game.grudge');
    grudgeJson(...line.split(' '), '--record', file);
    expect(grudgeJson('replay', file).verified).toBe(true);
  },
);

test.each([
  ['pong --board depot', /kind "board", but "Depot" is of kind "arena"/],
  ['pong --firmness 101', /from 0 to 100/],
  ['breaker --stage 13', /has no stage 13: its last is stage 12/],
  ['breaker --games 2 --record game.grudge', /only one game/],
])('%s is refused', (line, message) => expectRefusal(line.split(' '), message));
