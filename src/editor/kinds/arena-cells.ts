import { ITEM_KINDS, type Arena, type ItemSpot, type Spot } from '../../level/arena.ts';
import { cellAt, type Grid } from '../../level/grid.ts';
import { spotOf, type Sheet } from '../paint/sheet.ts';

// An arena's cell is one number: 0 for a wall, or FLOOR plus a spawn, an item and a sector. Drafts store it as it is.

export const WALL = 0;
export const FLOOR = 1;
export const SPAWN = 2;
const ITEM_SHIFT = 2;
const ITEM_BITS = 15 << ITEM_SHIFT;
const SECTOR_SHIFT = 6;
/** Of a cell that is a wall, or floor that was dug a moment ago. */
export const NO_SECTOR = -1;

/** An index into ITEM_KINDS, or -1. */
export const itemIn = (value: number): number => ((value & ITEM_BITS) >> ITEM_SHIFT) - 1;
export const withItem = (value: number, item: number): number => (value & ~ITEM_BITS) | ((item + 1) << ITEM_SHIFT);
export const bare = (value: number): number => value & ~(ITEM_BITS | SPAWN);
export const sectorIn = (value: number): number => (value >> SECTOR_SHIFT) - 1;
export const withSector = (value: number, sector: number): number =>
  (value & ((1 << SECTOR_SHIFT) - 1)) | ((sector + 1) << SECTOR_SHIFT);

/** All of an arena that can be read even in the middle of a stroke. */
export function layoutOf(sheet: Sheet): { grid: Grid; items: ItemSpot[]; spawns: Spot[] } {
  const { width, height, cells } = sheet;
  const open = new Uint8Array(cells.length);
  const items: ItemSpot[] = [];
  const spawns: Spot[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    open[cell] = cells[cell] & FLOOR;
    if (cells[cell] & SPAWN) spawns.push(spotOf(sheet, cell));
    if (cells[cell] & ITEM_BITS) items.push({ kind: ITEM_KINDS[itemIn(cells[cell])], ...spotOf(sheet, cell) });
  }
  return { grid: { width, height, open }, items, spawns };
}

export function arenaFromSheet(sheet: Sheet, title: string): Arena {
  const sectorNames = sheet.sectors.map(({ name }) => name);
  return { kind: 'arena', title, ...layoutOf(sheet), sectorOf: sheet.cells.map(sectorIn), sectorNames };
}

/** The sectors are pinned: the bots may know them, and someone may have designed them. */
export function sheetFromArena({ grid, sectorOf, sectorNames, items, spawns }: Arena): Sheet {
  const cells = sectorOf.map((sector) => (sector < 0 ? WALL : withSector(FLOOR, sector)));
  for (const { x, y } of spawns) cells[cellAt(grid, x, y)] |= SPAWN;
  for (const { kind, x, y } of items) {
    cells[cellAt(grid, x, y)] = withItem(cells[cellAt(grid, x, y)], ITEM_KINDS.indexOf(kind));
  }
  const sectors = sectorNames.map((name) => ({ name, pinned: true }));
  return { name: '', width: grid.width, height: grid.height, cells, sectors };
}
