import type { Terrain } from './arena.ts';
import { findDoorways } from './doorways.ts';
import { findRegions, openNeighbour, spreadLabels, type Grid } from './grid.ts';
import { nameSectors } from './sector-names.ts';

/** A room with more floor than this is cut into compact parts. */
const LARGEST_ROOM = 320;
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

/** Splits the floor into rooms where it has doors, and into compact regions elsewhere. */
export function findSectors(grid: Grid): Terrain {
  const doors = findDoorways(grid);
  const rooms = { ...grid, open: grid.open.map((open, cell) => open & (1 - doors[cell])) };
  const seeds = pickSeeds(rooms);
  const sectorOf = new Int32Array(grid.open.length).fill(-1);
  const queue = new Int32Array(grid.open.length);
  seeds.forEach((cell, sector) => (sectorOf[cell] = sector));
  queue.set(seeds);
  spreadLabels(rooms, sectorOf, queue, seeds.length);
  return { grid, sectorOf, sectorNames: nameSectors([], completeSectors(grid, sectorOf, seeds.length)) };
}
