import type { Terrain } from './arena.ts';
import { spreadLabels, type Grid } from './grid.ts';
import { InputError } from './input-error.ts';
import { nameSectors } from './sector-names.ts';
import { splitFloor } from './split-floor.ts';

/** Every sealed pocket of floor is a sector, so this is what a checkerboard or fine noise runs into. */
const MAX_SECTORS = 100_000;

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

/** Regions less the holes in them (the Euler number), which takes one pass and no memory. */
function fewestRegions({ width, height, open }: Grid): number {
  let count = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (open[cell] === 0) continue;
      const before = x > 0 ? open[cell - 1] : 0;
      const above = y > 0 ? open[cell - width] : 0;
      count += 1 - before - above + (before & above && open[cell - width - 1]);
    }
  }
  return count;
}

function checkCount(sectors: number, source: string): void {
  if (sectors > MAX_SECTORS) {
    throw new InputError(`${source}: the floor falls into more parts than the limit of ${MAX_SECTORS} sectors`);
  }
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
  if (!given?.sectorNames.length) checkCount(fewestRegions(grid), source);
  const { sectorOf, sectorNames } = keepOnFloor(grid, given);
  const count = completeSectors(grid, sectorOf, splitFloor(grid, sectorOf, sectorNames.length));
  checkCount(count, source);
  return { grid, sectorOf, sectorNames: nameSectors(sectorNames, count) };
}
