import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PathFinder } from '../../src/ai/path-finder.ts';
import { createRoutes, followRoute, planRoute } from '../../src/ai/routes.ts';
import { createCommands, FULL_MOVE } from '../../src/engine/commands.ts';
import { slide } from '../../src/engine/motion.ts';
import { cellAt, centreX, centreY, isOpen } from '../../src/level/grid.ts';
import { scatteredGrid } from '../support/grids.ts';

/** Shortest lengths from one cell by plain relaxation, as an independent check. */
function lengthsFrom(grid, start) {
  const lengths = Array(grid.open.length).fill(Infinity);
  lengths[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (!isOpen(grid, x + dx, y + dy) || !isOpen(grid, x + dx, y) || !isOpen(grid, x, y + dy)) continue;
        const next = cellAt(grid, x + dx, y + dy);
        if (lengths[cell] + Math.hypot(dx, dy) > lengths[next] - 1e-9) continue;
        lengths[next] = lengths[cell] + Math.hypot(dx, dy);
        queue.push(next);
      }
    }
  }
  return lengths;
}

test('every path is as short as can be, and an unreachable goal or a wall gives none', () => {
  fc.assert(
    fc.property(scatteredGrid, fc.nat(), ({ grid, floor }, pick) => {
      const start = floor[pick % floor.length];
      const paths = new PathFinder(grid);
      const found = [...grid.open.keys()].map((goal) => (paths.find(start, goal) > 0 ? paths.length : Infinity));
      expect(found.map((length) => length.toFixed(5))).toEqual(
        lengthsFrom(grid, start).map((length) => length.toFixed(5)),
      );
    }),
  );
});

test('a body that follows its route arrives in the time that the path takes, or stands if there is none', () => {
  fc.assert(
    fc.property(scatteredGrid, fc.nat(), fc.nat(), ({ grid, floor }, from, to) => {
      const [start, goal] = [floor[from % floor.length], floor[to % floor.length]];
      const length = lengthsFrom(grid, start)[goal];
      const [Route, Intent, paths] = [createRoutes(1), createCommands(1), new PathFinder(grid)];
      const Position = { x: Float64Array.of(centreX(grid, start)), y: Float64Array.of(centreY(grid, start)) };
      const perTick = 5 / 60;
      planRoute(paths, Route, Position, 0, goal, 0.28);
      for (let tick = 0; tick < (length === Infinity ? 9 : (1.1 * length) / perTick + 9); tick++) {
        if (!followRoute(grid, Route, Intent, Position, 0)) {
          planRoute(paths, Route, Position, 0, goal, 0.28);
        }
        slide(grid, Position, 0, (Intent.moveX[0] / FULL_MOVE) * perTick, (Intent.moveY[0] / FULL_MOVE) * perTick, 0.3);
      }
      expect(cellAt(grid, Position.x[0], Position.y[0])).toBe(length === Infinity ? start : goal);
    }),
    { numRuns: 200 },
  );
});
