import type { Arena, Spot } from './arena.ts';
import { cellAt, findRegions, type Regions } from './grid.ts';

/** A part with less than this share of the largest's floor is a closet: items in it do not make it the arena. */
const CLOSET_SHARE = 1 / 8;

export interface Reach {
  readonly regions: Regions;
  /** The cells of the played floor. */
  readonly size: number;
  includes(cell: number): boolean;
  holds(spot: Spot): boolean;
}

/** The part of the floor that a match is played on: the one with most spawns, then most items, then most cells. */
export function findReach({ grid, spawns, items }: Pick<Arena, 'grid' | 'items' | 'spawns'>): Reach {
  const regions = findRegions(grid);
  const { regionOf, sizes } = regions;
  const closetSize = CLOSET_SHARE * sizes.reduce((largest, size) => Math.max(largest, size), 0);
  const [spawnsIn, itemsIn] = [spawns, items].map((spots) => {
    const counts = new Int32Array(sizes.length);
    for (const { x, y } of spots) counts[regionOf[cellAt(grid, x, y)]]++;
    return counts;
  });
  const beats = (one: number, other: number): boolean =>
    (Number(sizes[one] > 1) - Number(sizes[other] > 1) ||
      spawnsIn[one] - spawnsIn[other] ||
      Number(sizes[one] >= closetSize) - Number(sizes[other] >= closetSize) ||
      itemsIn[one] - itemsIn[other] ||
      sizes[one] - sizes[other]) > 0;
  const played = sizes.reduce((best, _, region) => (beats(region, best) ? region : best), 0);
  const includes = (cell: number): boolean => regionOf[cell] === played;
  return { regions, size: sizes.at(played) ?? 0, includes, holds: ({ x, y }) => includes(cellAt(grid, x, y)) };
}
