import { expect, test } from 'vitest';
import { isUnfair, judgeSpawns } from '../../src/editor/simulation/fairness.ts';
import { heatOf } from '../../src/editor/simulation/heat.ts';
import { emptySurvey, surveyMatch } from '../../src/editor/simulation/survey.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { createStream, random } from '../../src/math/random.ts';

const sum = (list) => list.reduce((total, value) => total + value, 0);

test('every kill is counted once on the map, once for a killer and once for a victim', () => {
  const arena = builtInLevel('crucible');
  const survey = emptySurvey(arena);
  surveyMatch(arena, survey);
  const kills = sum(survey.kills);
  expect(kills).toBeGreaterThan(10);
  expect([sum(survey.spawns.map((spawn) => spawn.kills)), sum(survey.spawns.map((spawn) => spawn.deaths))]).toEqual([
    kills,
    kills,
  ]);
  expect(sum(survey.traffic)).toBeGreaterThan(1000);
  expect(survey.traffic.some((count, cell) => count > 0 && arena.grid.open[cell] === 0)).toBe(false);
});

/** A spawn whose fighters win each fight with this chance, until they lose one. */
function spawnWinning(chance, x, stream) {
  const scores = Array.from({ length: 100 }, () => {
    let kills = 0;
    while (random(stream) < chance) kills++;
    return kills - 1;
  });
  return {
    x,
    y: 0,
    lives: 100,
    deaths: 100,
    kills: sum(scores) + 100,
    squaredScores: sum(scores.map((score) => score ** 2)),
  };
}

test('luck alone seldom makes a spawn look unfair', () => {
  const stream = createStream(1, 'lives');
  const arenas = Array.from({ length: 200 }, () =>
    judgeSpawns(Array.from({ length: 12 }, (_, x) => spawnWinning(0.5, x, stream))),
  );
  expect(arenas.filter((spawns) => spawns.some(isUnfair)).length).toBeLessThanOrEqual(14);
});

test('the strong spawn and the weak one are named, and a rarely used one is not judged', () => {
  const stream = createStream(2, 'lives');
  const spawns = [0.5, 0.5, 0.7, 0.5, 0.2, 0.5].map((chance, x) => spawnWinning(chance, x, stream));
  const judged = judgeSpawns([...spawns, { x: 6, y: 0, lives: 3, kills: 30, deaths: 3, squaredScores: 243 }]);
  expect(judged.filter(({ verdict }) => verdict !== 'fair').map(({ x, verdict }) => [x, verdict])).toEqual([
    [2, 'too strong'],
    [4, 'too weak'],
    [6, 'too few lives'],
  ]);
});

test('heat spreads along the floor and not through a wall', () => {
  const heat = heatOf({ width: 5, height: 1, open: Uint8Array.of(1, 1, 0, 1, 1) }, Float32Array.of(0, 4, 0, 0, 0), 3);
  expect([...heat].map((share) => share > 0)).toEqual([true, true, false, false, false]);
});
