import type { Terrain } from './arena.ts';
import { findDoorways } from './doorways.ts';
import { findRegions, openNeighbour, spreadLabels, type Grid } from './grid.ts';
import { InputError } from './input-error.ts';
import { nameSectors } from './sector-names.ts';

/** Every sealed pocket of floor is a sector, so this is what a checkerboard or fine noise runs into. */
export const MAX_SECTORS = 100_000;
/** A room with more floor than this is cut into compact parts. */
export const LARGEST_ROOM = 320;
/** Steps between the seeds of those parts; it keeps each within a bot's sight. */
const SEED_SPACING = 13;
const SMALLEST_ROOM = 6;

/** Floor cells from the most open to those beside a wall. */
function byClearance(grid: Grid): Int32Array {
  const queue = new Int32Array(grid.open.length);
  const reached = new Int32Array(grid.open.length).fill(-1);
  let count = 0;
  for (let cell = 0; cell < queue.length; cell++) {
    if (grid.open[cell] === 0) continue;
    let side = 0;
    while (side < 4 && openNeighbour(grid, cell, side) >= 0) side++;
    if (side === 4) continue;
    reached[cell] = 0;
    queue[count++] = cell;
  }
  return queue.subarray(0, spreadLabels(grid, reached, queue, count)).toReversed();
}

/** One cell for each sector to grow from: one a room, and in large spaces the most open spots, well apart. */
function pickSeeds(rooms: Grid): number[] {
  const { regionOf, sizes } = findRegions(rooms);
  const seeded = new Uint8Array(sizes.length);
  const stepsToSeed = new Uint8Array(rooms.open.length).fill(SEED_SPACING + 1);
  const seeds: number[] = [];
  for (const cell of byClearance(rooms)) {
    const room = regionOf[cell];
    if (sizes[room] < SMALLEST_ROOM || seeded[room] === 1 || stepsToSeed[cell] <= SEED_SPACING) continue;
    seeds.push(cell);
    if (sizes[room] <= LARGEST_ROOM) {
      seeded[room] = 1;
      continue;
    }
    stepsToSeed[cell] = 0;
    const nearby = [cell];
    for (const from of nearby) {
      for (let side = 0; side < 4; side++) {
        const next = openNeighbour(rooms, from, side);
        if (next < 0 || stepsToSeed[next] <= stepsToSeed[from] + 1) continue;
        stepsToSeed[next] = stepsToSeed[from] + 1;
        nearby.push(next);
      }
    }
  }
  return seeds.toSorted((a, b) => a - b);
}

/**
 * Gives every floor cell still at -1 a sector: the nearest, or a new one where none can be reached.
 * Returns the number of sectors.
 */
export function completeSectors(grid: Grid, sectorOf: Int32Array, sectors: number): number {
  const queue = new Int32Array(sectorOf.length);
  let labelled = 0;
  for (let cell = 0; cell < sectorOf.length; cell++) if (sectorOf[cell] >= 0) queue[labelled++] = cell;
  spreadLabels(grid, sectorOf, queue, labelled);
  let count = sectors;
  for (let cell = 0; cell < sectorOf.length; cell++) {
    if (grid.open[cell] === 0 || sectorOf[cell] >= 0) continue;
    sectorOf[cell] = count++;
    queue[0] = cell;
    spreadLabels(grid, sectorOf, queue, 1);
  }
  return count;
}

type Sectors = Omit<Terrain, 'grid'>;

/** The given sectors on the floor alone, without those that have none. */
function keepOnFloor({ open }: Grid, given: Sectors | undefined): Sectors {
  const sectorOf = new Int32Array(open.length).fill(-1);
  if (!given) return { sectorOf, sectorNames: [] };
  const hasFloor = new Uint8Array(given.sectorNames.length);
  for (let cell = 0; cell < open.length; cell++)
    if (open[cell] === 1 && given.sectorOf[cell] >= 0) hasFloor[given.sectorOf[cell]] = 1;
  let kept = 0;
  const numbers = Int32Array.from(hasFloor, (has) => (has === 1 ? kept++ : -1));
  for (let cell = 0; cell < open.length; cell++)
    if (open[cell] === 1 && given.sectorOf[cell] >= 0) sectorOf[cell] = numbers[given.sectorOf[cell]];
  return { sectorOf, sectorNames: given.sectorNames.filter((_, sector) => hasFloor[sector] === 1) };
}

/**
 * Splits the floor into rooms where it has doors, and into compact regions elsewhere.
 * Sectors that are `given` stay, and the floor between them is split in the same way.
 */
export function findSectors(grid: Grid, given?: Sectors, source: string = 'The level'): Terrain {
  const { sectorOf, sectorNames } = keepOnFloor(grid, given);
  const doors = findDoorways(grid);
  const rooms = { ...grid, open: grid.open.map((open, cell) => (sectorOf[cell] < 0 ? open & (1 - doors[cell]) : 0)) };
  const seeds = pickSeeds(rooms);
  const queue = new Int32Array(grid.open.length);
  seeds.forEach((cell, seed) => (sectorOf[cell] = sectorNames.length + seed));
  queue.set(seeds);
  spreadLabels(rooms, sectorOf, queue, seeds.length);
  const count = completeSectors(grid, sectorOf, sectorNames.length + seeds.length);
  if (count > MAX_SECTORS) {
    throw new InputError(`${source}: the floor falls into ${count} sectors, over the limit of ${MAX_SECTORS}`);
  }
  return { grid, sectorOf, sectorNames: nameSectors(sectorNames, count) };
}
