import { countOf } from '../../math/wording.ts';
import type { Arena, Spot } from '../arena.ts';
import { cellAt } from '../grid.ts';
import { findReach } from '../reach.ts';
import { placeOf, type Problem } from './problem.ts';

export function findArenaProblems(arena: Pick<Arena, 'grid' | 'items' | 'spawns'>): Problem[] {
  const { grid, items, spawns } = arena;
  const reach = findReach(arena);
  if (reach.size < 2) {
    return [{ severity: 'error', code: 'no-floor', message: 'There is no floor to play on.', cells: [] }];
  }
  const { regionOf, sizes } = reach.regions;
  const cellOf = ({ x, y }: Spot): number => cellAt(grid, x, y);
  const isCutOff = (spot: Spot): boolean => !reach.holds(spot);
  const rooms = sizes.map((): number[] => []);
  for (let cell = 0; cell < regionOf.length; cell++) {
    if (regionOf[cell] >= 0 && !reach.includes(cell)) rooms[regionOf[cell]].push(cell);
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
