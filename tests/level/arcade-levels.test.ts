import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInLevel, formatLevel, listBuiltInLevels, readLevel } from '../../src/index.ts';
import { Tile } from '../../src/level/board.ts';
import { Brick } from '../../src/level/bricks.ts';
import { anyBoard, anyBrickSet, levelOf } from '../support/balls.ts';

const boardOf = (row, others = '........') => levelOf({ kind: 'board', leftHalf: [row, ...Array(9).fill(others)] });
const stageOf = (stage) => levelOf({ kind: 'bricks', stages: [{ name: 'One', ...stage }] });

test('boards and brick sets come back from their files unchanged', () => {
  fc.assert(
    fc.property(fc.oneof(anyBoard, anyBrickSet), (level) => {
      expect(readLevel(new TextEncoder().encode(formatLevel(level)), 'any.json')).toEqual(level);
    }),
  );
});

test('the right half of a board mirrors the left, in either letter case', () => {
  const { topLeft, topRight, bottomLeft, bottomRight, full } = Tile;
  const expected = [topLeft, topRight, bottomLeft, bottomRight, full, full, bottomLeft, bottomRight, topLeft, topRight];
  expect([...boardOf('...F7lj#').tiles.subarray(3, 13)]).toEqual(expected);
});

test.each([
  [() => boardOf('..#.....'), /leftHalf\[0\]: has a wall at x = 2/],
  [() => boardOf('....x...'), /leftHalf\[0\]: "x" at x = 4/],
  [() => boardOf('.........'), /leftHalf\[1\]: has 8 cells, but must have 9/],
  [() => boardOf('.....J..', '.....#..'), /no way across/],
  [() => stageOf({ bricks: ['11111?'] }), /stages\[0\]\.bricks\[0\]: "\?" at x = 5/],
  [() => stageOf({ bricks: ['111111'], drops: ['......', '......'] }), /drops: has 2 rows, but the bricks have 1/],
])('a bad level is refused with its place and cause: %#', (read, message) => expect(read).toThrow(message));

test('six boards have inner walls, and twelve stages come with unbreakable bricks among them', () => {
  expect(listBuiltInLevels('board').filter(({ name }) => builtInLevel(name).tiles.some(Boolean))).toHaveLength(6);
  const { stages } = builtInLevel('classic');
  expect(stages).toHaveLength(12);
  expect(stages.some(({ bricks }) => bricks.includes(Brick.unbreakable))).toBe(true);
});
