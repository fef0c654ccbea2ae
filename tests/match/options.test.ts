import { expect, test } from 'vitest';
import { builtInLevel } from '../../src/level/built-in.ts';
import { Match } from '../../src/match/match.ts';
import { MODES } from '../../src/match/modes.ts';

const LEVELS = { deathmatch: 'depot', pong: 'posts', breaker: 'classic' };
const start = (name, options) =>
  new Match(
    MODES.find((mode) => mode.name === name),
    { level: builtInLevel(LEVELS[name] ?? ''), ...options },
  );

test.for([
  ...MODES.map(({ name }) => [name, { minuts: 1 }, /Unrecognized key: "minuts"/]),
  ['deathmatch', { sides: [{ size: 1 }, { size: 1, brian: 'amnesiac' }] }, /sides\[1\]: Unrecognized key: "brian"/],
  ['pong', { left: { skill: 'expert' } }, /left: Unrecognized key: "skill"/],
])('%s refuses the misspelt settings %j, rather than playing its defaults', ([name, settings, message]) => {
  expect(() => start(name, { settings })).toThrow(message);
});

test.for([0.37, NaN, 'first'])('the seed %s is refused, rather than taken for 0', (seed) => {
  expect(() => start('deathmatch', { seed })).toThrow(`seed must be a whole number, but is ${seed}`);
});

test('a time in milliseconds will do for a seed', () => {
  expect(start('deathmatch', { seed: 1_800_000_000_000 }).setup.seed).toBe(1_800_000_000_000);
});

test('a setting given beside the seed is refused, rather than ignored', () => {
  expect(() => start('deathmatch', { minutes: 1 })).toThrow('A match has no option "minutes"');
});
