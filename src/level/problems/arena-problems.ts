import type { Arena, Spot } from '../arena.ts';
import { cellAt, findRegions } from '../grid.ts';
import { countOf, placeOf, type Problem } from './problem.ts';

export function findArenaProblems({ grid, items, spawns }: Pick<Arena, 'grid' | 'items' | 'spawns'>): Problem[] {
  const { regionOf, sizes } = findRegions(grid);
  if (!sizes.some((size) => size >= 2)) {
    return [{ severity: 'error', code: 'no-floor', message: 'There is no floor to play on.', cells: [] }];
  }
  const cellOf = ({ x, y }: Spot): number => cellAt(grid, x, y);
  const spawnsIn = new Int32Array(sizes.length);
  for (const spawn of spawns) spawnsIn[regionOf[cellOf(spawn)]]++;
  // The game is where most fighters start or, failing that, where there is most floor.
  const played = sizes.reduce(
    (best, size, region) =>
      size >= 2 && (sizes[best] < 2 || (spawnsIn[region] - spawnsIn[best] || size - sizes[best]) > 0) ? region : best,
    0,
  );
  const isCutOff = (spot: Spot): boolean => regionOf[cellOf(spot)] !== played;

  const rooms = sizes.map((): number[] => []);
  for (let cell = 0; cell < regionOf.length; cell++) {
    if (regionOf[cell] >= 0 && regionOf[cell] !== played) rooms[regionOf[cell]].push(cell);
  }
  return [
    ...spawns.filter(isCutOff).map((spawn): Problem => ({
      severity: 'error',
      code: 'unreachable-spawn',
      message: `The spawn at ${spawn.x}, ${spawn.y} is cut off from the rest of the arena.`,
      cells: [cellOf(spawn)],
    })),
    ...items.filter(isCutOff).map((item): Problem => ({
      severity: 'error',
      code: 'unreachable-item',
      message: `Nobody can reach the ${item.kind} at ${item.x}, ${item.y}.`,
      cells: [cellOf(item)],
    })),
    ...rooms
      .filter((cells) => cells.length > 0)
      .map((cells): Problem => ({
        severity: 'warning',
        code: 'sealed-room',
        message: `A room of ${countOf(cells.length, 'cell')} at ${placeOf(cells[0], grid.width)} is sealed.`,
        cells,
      })),
  ];
}
