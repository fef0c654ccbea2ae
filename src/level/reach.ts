import type { Arena, Spot } from './arena.ts';
import { cellAt, findRegions } from './grid.ts';

export interface Reach {
  /** The cells of the played floor. */
  readonly size: number;
  includes(cell: number): boolean;
  holds(spot: Spot): boolean;
}

/** The part of the floor that a match is played on: the one with most spawns, then most items, then most cells. */
export function findReach({ grid, spawns, items }: Pick<Arena, 'grid' | 'items' | 'spawns'>): Reach {
  const { regionOf, sizes } = findRegions(grid);
  const [spawnsIn, itemsIn] = [spawns, items].map((spots) => {
    const counts = new Int32Array(sizes.length);
    for (const { x, y } of spots) counts[regionOf[cellAt(grid, x, y)]]++;
    return counts;
  });
  const beats = (one: number, other: number): boolean =>
    (Number(sizes[one] > 1) - Number(sizes[other] > 1) ||
      spawnsIn[one] - spawnsIn[other] ||
      itemsIn[one] - itemsIn[other] ||
      sizes[one] - sizes[other]) > 0;
  const played = sizes.reduce((best, _, region) => (beats(region, best) ? region : best), 0);
  const includes = (cell: number): boolean => regionOf[cell] === played;
  return { size: sizes.at(played) ?? 0, includes, holds: ({ x, y }) => includes(cellAt(grid, x, y)) };
}
