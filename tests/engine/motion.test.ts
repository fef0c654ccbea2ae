import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createVectors, slide } from '../../src/engine/motion.ts';
import { cellAt, centreX, centreY, findRegions, isOpen } from '../../src/level/grid.ts';
import { scatteredGrid } from '../support/grids.ts';

const RADIUS = 0.3;
const step = fc.integer({ min: -300, max: 300 }).map((hundredths) => hundredths / 100);

function gapToWalls(grid, x, y) {
  let gap = Infinity;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      if (isOpen(grid, column, row)) continue;
      gap = Math.min(gap, Math.hypot(Math.max(column - x, 0, x - column - 1), Math.max(row - y, 0, y - row - 1)));
    }
  }
  return gap;
}

test('at any speed, a body never overlaps a wall or reaches floor that is walled off', () => {
  fc.assert(
    fc.property(
      scatteredGrid,
      fc.nat(),
      fc.array(fc.tuple(step, step), { minLength: 20 }),
      ({ grid, floor }, pick, steps) => {
        const start = floor[pick % floor.length];
        const { regionOf } = findRegions(grid);
        const Position = createVectors(1);
        [Position.x[0], Position.y[0]] = [centreX(grid, start), centreY(grid, start)];
        for (const [dx, dy] of steps) {
          slide(grid, Position, 0, dx, dy, RADIUS);
          expect(gapToWalls(grid, Position.x[0], Position.y[0])).toBeGreaterThan(RADIUS - 1e-9);
          expect(regionOf[cellAt(grid, Position.x[0], Position.y[0])]).toBe(regionOf[start]);
        }
      },
    ),
    { numRuns: 300 },
  );
});

test('a body pressed against a wall keeps its speed along it', () => {
  const Position = { x: Float64Array.of(0.5), y: Float64Array.of(0.5) };
  slide({ width: 9, height: 1, open: new Uint8Array(9).fill(1) }, Position, 0, 5, 5, RADIUS);
  expect(Position.x[0]).toBeCloseTo(5.5);
  expect(Position.y[0]).toBeCloseTo(1 - RADIUS);
});
