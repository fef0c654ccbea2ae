import * as z from 'zod/mini';
import { ITEM_KINDS, type Arena, type Spot, type Terrain } from '../arena.ts';
import { findSectors } from '../find-sectors.ts';
import { cellAt, isOpen, MAX_GRID_SIDE, type Grid } from '../grid.ts';
import { InputError } from '../input-error.ts';

const MAX_LISTED = 100_000;
/** Areas may overlap, but painting them must not take much longer than reading the rows. */
const MAX_COATS = 8;

/** A range whose first breach ends the checking, rather than being listed with a million more. */
export function between(low: number, high: number): z.core.$ZodCheck<number>[] {
  return [z.minimum(low, { abort: true }), z.maximum(high, { abort: true })];
}

const coordinate = z.int().check(...between(0, MAX_GRID_SIDE));
const list = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item).check(z.maxLength(MAX_LISTED)), []);

export const titleSchema = z.string().check(z.trim(), z.minLength(1), z.maxLength(80));

export const arenaFields = z.object({
  kind: z.literal('arena'),
  title: titleSchema,
  rows: z
    .array(z.string().check(z.minLength(1), z.maxLength(MAX_GRID_SIDE)))
    .check(z.minLength(1), z.maxLength(MAX_GRID_SIDE)),
  sectors: list(
    z.object({ name: titleSchema, areas: z.array(z.tuple([coordinate, coordinate, coordinate, coordinate])) }),
  ),
  items: list(z.object({ kind: z.enum(ITEM_KINDS), x: coordinate, y: coordinate })),
  spawns: list(z.object({ x: coordinate, y: coordinate })),
});
type ArenaFields = z.infer<typeof arenaFields>;
type Area = ArenaFields['sectors'][number]['areas'][number];

function readRows(rows: string[], source: string): Grid {
  const width = rows[0].length;
  const open = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new InputError(`${source}: rows[${y}]: has ${row.length} cells, but the first row has ${width}`);
    }
    for (let x = 0; x < width; x++) {
      if (row[x] === '.') open[y * width + x] = 1;
      else if (row[x] !== '#') throw new InputError(`${source}: rows[${y}]: "${row[x]}" at x = ${x} is not "#" or "."`);
    }
  });
  return { width, height: rows.length, open };
}

function paintSectors(grid: Grid, sectors: ArenaFields['sectors'], source: string): Terrain {
  const sectorOf = new Int32Array(grid.open.length).fill(-1);
  const names = new Set<string>();
  let painted = 0;
  sectors.forEach(({ name, areas }, sector) => {
    const place = `${source}: sectors[${sector}]`;
    if (names.has(name)) throw new InputError(`${place}: another sector is already named "${name}"`);
    names.add(name);
    for (const [left, top, across, down] of areas) {
      if (left + across > grid.width || top + down > grid.height) {
        throw new InputError(`${place}: the area at ${left}, ${top} leaves the ${grid.width} x ${grid.height} grid`);
      }
      painted += across * down;
      if (painted > MAX_COATS * sectorOf.length) {
        throw new InputError(`${place}: the areas cover the grid more than ${MAX_COATS} times over`);
      }
      for (let y = top; y < top + down; y++) {
        for (let x = left; x < left + across; x++) if (isOpen(grid, x, y)) sectorOf[cellAt(grid, x, y)] = sector;
      }
    }
  });
  const used = new Set(sectorOf);
  const bare = sectors.findIndex((_, sector) => !used.has(sector));
  if (bare >= 0) throw new InputError(`${source}: sectors[${bare}]: "${sectors[bare].name}" covers no floor`);
  const isCovered = grid.open.every((open, cell) => open === 0 || sectorOf[cell] >= 0);
  const named = { sectorOf, sectorNames: [...names] };
  return isCovered ? { grid, ...named } : findSectors(grid, named, source);
}

function checkSpots(grid: Grid, lists: Record<string, readonly Spot[]>, source: string): void {
  for (const [field, spots] of Object.entries(lists)) {
    spots.forEach(({ x, y }, index) => {
      if (!isOpen(grid, x, y)) throw new InputError(`${source}: ${field}[${index}]: ${x}, ${y} is not on the floor`);
    });
  }
}

export function arenaFromFields({ title, rows, sectors, items, spawns }: ArenaFields, source: string): Arena {
  const grid = readRows(rows, source);
  checkSpots(grid, { spawns, items }, source);
  const terrain = sectors.length > 0 ? paintSectors(grid, sectors, source) : findSectors(grid, undefined, source);
  return { kind: 'arena', title, ...terrain, items, spawns };
}

/** Covers each sector exactly, with runs of cells stacked into rectangles. */
export function areasOf({ grid, sectorOf, sectorNames }: Terrain): Area[][] {
  const areas = sectorNames.map((): Area[] => []);
  const latestFrom = new Map<number, Area>();
  for (let y = 0; y < grid.height; y++) {
    for (let left = 0, right = 0; left < grid.width; left = right) {
      const sector = sectorOf[cellAt(grid, left, y)];
      while (right < grid.width && sectorOf[cellAt(grid, right, y)] === sector) right++;
      if (sector < 0) continue;
      const above = latestFrom.get(sector * grid.width + left);
      if (above && above[2] === right - left && above[1] + above[3] === y) {
        above[3]++;
        continue;
      }
      const area: Area = [left, y, right - left, 1];
      areas[sector].push(area);
      latestFrom.set(sector * grid.width + left, area);
    }
  }
  return areas;
}

export function arenaToFields(arena: Arena): ArenaFields {
  const { width, height, open } = arena.grid;
  const rowAt = (y: number): string =>
    Array.from(open.subarray(y * width, (y + 1) * width), (cell) => (cell === 1 ? '.' : '#')).join('');
  return {
    kind: 'arena',
    title: arena.title,
    rows: Array.from({ length: height }, (_, y) => rowAt(y)),
    sectors: areasOf(arena).map((areas, sector) => ({ name: arena.sectorNames[sector], areas })),
    items: arena.items.map(({ kind, x, y }) => ({ kind, x, y })),
    spawns: arena.spawns.map(({ x, y }) => ({ x, y })),
  };
}
