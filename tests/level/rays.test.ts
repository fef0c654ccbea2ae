import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen } from '../../src/level/grid.ts';
import { canSee, castRay } from '../../src/level/rays.ts';
import { gridOf } from '../support/levels.ts';

const grid = gridOf(24, 17, (x, y) => (x * 7 + y * 3) % 19 !== 0);
// On the lattice that sight lines are traced on, so that both sides of the test follow the same line.
const along = (cells) => fc.nat(cells * 256 - 1).map((step) => (2 * step + 1) / 512);
const point = fc.tuple(along(grid.width), along(grid.height));

test('a point is seen exactly when a ray gets that far', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(point, point, ([x, y], [toX, toY]) => {
      fc.pre(isOpen(grid, x | 0, y | 0) && Math.abs(toX - x) !== Math.abs(toY - y));
      const cells = Math.hypot(toX - x, toY - y);
      const arrives = castRay(grid, x, y, (toX - x) / cells, (toY - y) / cells, cells) === cells;
      outcomes.add(arrives);
      expect(canSee(grid, x, y, toX, toY)).toBe(arrives);
    }),
    { numRuns: 3000 },
  );
  expect(outcomes.size).toBe(2);
});

test('no line slips between two walls that meet at a corner', () => {
  const chequered = gridOf(2, 2, (x, y) => x === y);
  expect(canSee(chequered, 0.5, 0.5, 1.5, 1.5)).toBe(false);
  expect(canSee(chequered, 1.5, 1.5, 0.5, 0.5)).toBe(false);
});
