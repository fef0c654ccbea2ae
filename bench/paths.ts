// Optimal paths for every row of a Moving AI scenario file, with the game's own path finder.
import { readFileSync } from 'node:fs';
import { PathFinder } from '../src/ai/path-finder.ts';
import { parseScenarios } from '../src/level/formats/scenarios.ts';
import { cellAt, isOpen } from '../src/level/grid.ts';
import { readFlags, readGrid } from './workloads/inputs.ts';
import { measureSetup, printResult } from './workloads/measure.ts';

const TOLERANCE = 0.01;

const flags = readFlags({ map: '', scen: '', seconds: 2 });
const grid = readGrid(flags.map);
const queries = parseScenarios(readFileSync(flags.scen, 'utf8'), flags.scen)
  .filter(({ startX, startY, goalX, goalY }) => isOpen(grid, startX, startY) && isOpen(grid, goalX, goalY))
  .map((row) => ({
    start: cellAt(grid, row.startX, row.startY),
    goal: cellAt(grid, row.goalX, row.goalY),
    length: row.length,
  }));
const { built: paths, ...setup } = measureSetup(() => new PathFinder(grid));

/** Walks the corners cell by cell, so that the check trusts nothing of the finder's. NaN for an illegal path. */
function walkedLength(start: number, goal: number): number {
  const corners = paths.corners.slice(0, paths.find(start, goal));
  if (corners[0] !== goal || corners.at(-1) !== start) return NaN;
  let [x, y, length] = [goal % grid.width, Math.floor(goal / grid.width), 0];
  for (const corner of corners) {
    while (cellAt(grid, x, y) !== corner) {
      const [dx, dy] = [Math.sign((corner % grid.width) - x), Math.sign(Math.floor(corner / grid.width) - y)];
      if (!isOpen(grid, x + dx, y + dy) || !isOpen(grid, x + dx, y) || !isOpen(grid, x, y + dy)) return NaN;
      [x, y, length] = [x + dx, y + dy, length + Math.hypot(dx, dy)];
    }
  }
  return length;
}

const wrong = queries.filter(
  ({ start, goal, length }) => !(Math.abs(walkedLength(start, goal) - length) <= TOLERANCE),
).length;
const began = performance.now();
let [answered, seconds] = [0, 0];
do {
  for (const { start, goal } of queries) paths.find(start, goal);
  answered += queries.length;
  seconds = (performance.now() - began) / 1000;
} while (seconds < flags.seconds);
printResult({ queriesPerSecond: answered / seconds, checked: queries.length, wrong, ...setup });
