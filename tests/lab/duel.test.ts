import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInLevel, defineDuel, planBouts, playBout, scoreDuel } from '../../src/index.ts';
import { startMatch } from '../../src/lab/bout.ts';
import { createStream, random } from '../../src/math/random.ts';
import { arenaOf } from '../support/deathmatch.ts';

const resultsOf = (scores) =>
  scores.map((kills, index) => ({ pair: index >> 1, swapped: index % 2 === 1, matches: [{ kills }] }));
const duelOf = (options) =>
  defineDuel({ brains: ['memory', 'amnesiac'], level: builtInLevel('crucible'), minutes: 0.4, ...options });

test("the interval is Student's over pairs, not over matches", () => {
  // The pairs' shares are 0.6, 0.7 and 0.8, whose standard deviation is 0.1.
  const score = scoreDuel(
    resultsOf([
      [50, 0],
      [10, 40],
      [35, 15],
      [35, 15],
      [30, 20],
      [50, 0],
    ]),
  );
  expect(score).toMatchObject({ matches: 6, killShare: 0.7, kills: [210, 90], wins: [5, 1] });
  expect(score.ci95).toBeCloseTo((4.303 * 0.1) / Math.sqrt(3), 6);
});

test('the interval holds the true share about 95 times in 100', () => {
  const stream = createStream(1, 'coverage');
  const match = () => {
    const kills = 40 + 60 * random(stream);
    const share = 0.7 + 0.3 * (random(stream) - random(stream));
    return [kills * share, kills * (1 - share)];
  };
  const scores = Array.from({ length: 2000 }, () => scoreDuel(resultsOf(Array.from({ length: 20 }, match))));
  const held = scores.filter(({ killShare, ci95 }) => Math.abs(killShare - 0.7) <= ci95).length / scores.length;
  expect(held).toBeGreaterThan(0.93);
  expect(held).toBeLessThan(0.97);
});

test('the order in which bouts finish does not change the score', () => {
  const scores = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 30 }).map(resultsOf);
  const shuffled = scores.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  fc.assert(
    fc.property(shuffled, ([planned, finished]) => void expect(scoreDuel(finished)).toEqual(scoreDuel(planned))),
  );
});

test('one pair, or no kills, claims no certainty', () => {
  expect(
    scoreDuel(
      resultsOf([
        [9, 1],
        [9, 1],
        [0, 50],
      ]),
    ),
  ).toMatchObject({ matches: 2, killShare: 0.9, ci95: 1 });
  expect(
    scoreDuel(
      resultsOf([
        [0, 0],
        [0, 0],
        [0, 0],
        [0, 0],
      ]),
    ),
  ).toMatchObject({ killShare: 0.5, ci95: 1 });
});

test('the two matches of a pair differ only in which brain has which side', () => {
  const [one, other] = planBouts(duelOf({ matches: 1 }));
  const result = playBout(structuredClone(duelOf({})), other).matches[0];
  const mirrored = playBout(duelOf({ brains: ['amnesiac', 'memory'] }), one).matches[0];
  expect(result.kills[0]).not.toBe(result.kills[1]);
  expect(result).toEqual({ ...mirrored, kills: mirrored.kills.toReversed(), deaths: mirrored.deaths.toReversed() });
});

test('items stay put through the warm-ups of a bout, and move from pair to pair', () => {
  const duel = duelOf({ level: arenaOf(Array(20).fill('.'.repeat(20))) });
  const start = (pair, round) => startMatch(duel, { pair, swapped: false }, {}, round);
  expect(start(0, 1).setup.seed).not.toBe(start(0, 0).setup.seed);
  expect(start(0, 1).game.state.arena.items).toEqual(start(0, 0).game.state.arena.items);
  expect(start(1, 0).game.state.arena.items).not.toEqual(start(0, 0).game.state.arena.items);
});

test.for([
  ['memory', false],
  ['amnesiac', true],
])('a warm-up is carried over by what can remember it: %s', ([brain, isSame]) => {
  const duel = duelOf({ brains: [brain, brain], warm: 1, minutes: 0.2 });
  const bout = { pair: 0, swapped: false };
  expect(playBout(duel, bout).matches[1].hash === startMatch(duel, bout, {}, 1).playToEnd().hash()).toBe(isSame);
});

test('a misspelt option is refused, rather than playing another duel', () => {
  expect(() => duelOf({ ffa: true })).toThrow('Duel: Unrecognized key: "ffa"');
});
