import { describe, expect, test } from 'vitest';
import { builtInLevel, listBuiltInLevels } from '../../src/level/built-in.ts';
import { findSectors } from '../../src/level/find-sectors.ts';
import { findProblems } from '../../src/level/problems/index.ts';

const cellsOf = (rows, valueOf) => Uint8Array.from(rows.join(''), valueOf);
const summarise = (level) => findProblems(level).map(({ code, cells }) => [code, cells]);

/** S is a spawn and R a rifle. */
function arena(...rows) {
  const grid = { width: rows[0].length, height: rows.length, open: cellsOf(rows, (cell) => Number(cell !== '#')) };
  const spots = (symbol) =>
    rows.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])));
  const items = spots('R').map((spot) => ({ kind: 'rifle', ...spot }));
  return { kind: 'arena', title: 'Test', ...findSectors(grid), items, spawns: spots('S') };
}

function board(...rows) {
  const tiles = cellsOf(rows, (cell) => '.#F7LJ'.indexOf(cell));
  return { kind: 'board', title: 'Test', width: rows[0].length, height: rows.length, tiles };
}

function stage(...rows) {
  const bricks = cellsOf(rows, (cell) => '.123456789*#'.indexOf(cell));
  return {
    kind: 'bricks',
    title: 'Test',
    stages: [{ name: 'One', width: rows[0].length, height: rows.length, bricks }],
  };
}

test.each(listBuiltInLevels())('the built-in level $name has no problems', ({ name }) => {
  expect(findProblems(builtInLevel(name))).toEqual([]);
});

describe('an arena', () => {
  test('a room that joins the rest only by a corner is sealed', () => {
    expect(summarise(arena('...##', '###..'))).toEqual([['sealed-room', [8, 9]]]);
  });

  test('an item in a sealed room is out of reach', () => {
    expect(summarise(arena('R#...'))).toEqual([
      ['unreachable-item', [0]],
      ['sealed-room', [0]],
    ]);
  });

  test('the game is where most spawns are, even if that is the smaller part', () => {
    expect(summarise(arena('SS#..S'))).toEqual([
      ['unreachable-spawn', [5]],
      ['sealed-room', [3, 4, 5]],
    ]);
  });

  test('single cells are no floor to play on', () => {
    expect(summarise(arena('.#.'))).toEqual([['no-floor', []]]);
  });
});

describe('a board', () => {
  test('a wall from top to bottom leaves the goals out of reach', () => {
    expect(summarise(board('.##.', '.##.'))).toEqual([['unreachable-goal', [0, 3, 4, 7]]]);
  });

  test('half cells can close the way, and can leave it open', () => {
    expect(summarise(board('..JL..', '.JFF7.'))).toHaveLength(1);
    expect(summarise(board('..7F..', '......'))).toEqual([]);
  });
});

describe('a stage', () => {
  test('a brick behind breakable bricks can be hit', () => {
    expect(summarise(stage('#1#', '#9#'))).toEqual([]);
  });

  test('a brick walled in, if only corner to corner, cannot', () => {
    expect(summarise(stage('.#.', '#2#', '.#1'))).toEqual([['unreachable-brick', [4]]]);
  });

  test('a blast gets past a corner, but only to the bricks beside it', () => {
    expect(summarise(stage('#11#', '*###'))).toEqual([['unreachable-brick', [2]]]);
  });

  test('the ball gets round a stage that is narrower than another of its set', () => {
    const narrow = stage('11', '##');
    expect(summarise(narrow)).toEqual([['unreachable-brick', [0, 1]]]);
    expect(summarise({ ...narrow, stages: [...narrow.stages, ...stage('111').stages] })).toEqual([]);
  });

  test('unbreakable bricks alone leave nothing to break', () => {
    expect(findProblems(stage('##'))).toMatchObject([{ code: 'no-bricks', stage: 0 }]);
  });
});
