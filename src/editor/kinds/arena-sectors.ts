import { completeSectors, findSectors } from '../../level/find-sectors.ts';
import { openNeighbour, type Grid } from '../../level/grid.ts';
import { nameSectors } from '../../level/sector-names.ts';
import { drawSheet, type Sector, type Sheet } from '../paint/sheet.ts';
import { FLOOR, NO_SECTOR, sectorIn, WALL, withSector } from './arena-cells.ts';
import { findEnclosedGroups } from './enclosed-groups.ts';

/** Newly dug floor is a room of its own if it has this many cells, and is mostly walled in. */
const SMALLEST_NEW_ROOM = 12;
const MOST_OPEN_EDGE = 1 / 3;
/** Anything larger is too large to add to a neighbour. */
const LARGEST_ALCOVE = 160;

/** The sectors of some cells, and of the neighbours of those for which `beside` holds. */
function sectorsAround(
  changed: readonly number[],
  { width, cells, sectors }: Sheet,
  beside: (cell: number) => boolean,
): Set<number> {
  const isFound = new Uint8Array(sectors.length);
  const note = (cell: number): void => {
    if (cell >= 0 && cell < cells.length && cells[cell] !== WALL) isFound[sectorIn(cells[cell])] = 1;
  };
  for (const cell of changed) {
    note(cell);
    if (!beside(cell)) continue;
    if (cell % width > 0) note(cell - 1);
    if (cell % width < width - 1) note(cell + 1);
    note(cell - width);
    note(cell + width);
  }
  return new Set([...isFound.keys()].filter((sector) => isFound[sector] === 1));
}

/** Splits the floor that has no sector into rooms, searching only the box around it. Gives each room's cells. */
function findRooms({ width, height, open }: Grid, sectorOf: Int32Array): number[][] {
  const isLoose = (cell: number): boolean => open[cell] === 1 && sectorOf[cell] < 0;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let cell = 0; cell < open.length; cell++) {
    if (!isLoose(cell)) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.floor(cell / width);
    top = Math.min(top, bottom);
  }
  if (right < 0) return [];
  const box = drawSheet(right - left + 1, bottom - top + 1, (x, y) => (top + y) * width + left + x);
  const found = findSectors({ ...box, open: new Uint8Array(box.cells.map((cell) => Number(isLoose(cell)))) });
  const rooms = found.sectorNames.map((): number[] => []);
  box.cells.forEach((cell, index) => found.sectorOf[index] >= 0 && rooms[found.sectorOf[index]].push(cell));
  return rooms;
}

/** Whether a room is better seen as part of the sectors beside it: a doorway, a niche, or where a wall stood. */
function isAlcove(room: readonly number[], grid: Grid, sectorOf: Int32Array): boolean {
  if (room.length > LARGEST_ALCOVE) return false;
  let [openEdges, wallEdges] = [0, 0];
  for (const cell of room) {
    for (let side = 0; side < 4; side++) {
      const next = openNeighbour(grid, cell, side);
      if (next < 0) wallEdges++;
      else if (sectorOf[next] >= 0) openEdges++;
    }
  }
  return openEdges > 0 && (room.length < SMALLEST_NEW_ROOM || openEdges > MOST_OPEN_EDGE * (openEdges + wallEdges));
}

/** For each room, the former sector whose name it takes, or NO_SECTOR. The largest overlaps choose first. */
function matchRooms(rooms: readonly (readonly number[])[], { cells }: Sheet): number[] {
  const overlaps = rooms.flatMap((room, index) => {
    const shared = new Map<number, number>();
    for (const cell of room) shared.set(sectorIn(cells[cell]), (shared.get(sectorIn(cells[cell])) ?? 0) + 1);
    return [...shared].map(([sector, count]) => ({ index, sector, count }));
  });
  const heirs = rooms.map(() => NO_SECTOR);
  const taken = new Set([NO_SECTOR]);
  for (const { index, sector } of overlaps.sort((a, b) => b.count - a.count)) {
    if (heirs[index] !== NO_SECTOR || taken.has(sector)) continue;
    heirs[index] = sector;
    taken.add(sector);
  }
  return heirs;
}

/** Writes the sectors back, leaving out those without floor and naming the new ones. */
function withSectors(sheet: Sheet, sectorOf: Int32Array, count: number): Sheet {
  const isUsed = new Uint8Array(count);
  for (let cell = 0; cell < sectorOf.length; cell++) if (sectorOf[cell] >= 0) isUsed[sectorOf[cell]] = 1;
  const used = [...isUsed.keys()].filter((sector) => isUsed[sector] === 1);
  const kept = sheet.sectors.filter((_, sector) => isUsed[sector] === 1);
  const names = nameSectors(
    kept.map(({ name }) => name),
    used.length,
  );
  const renumbered = new Int32Array(count);
  used.forEach((sector, index) => (renumbered[sector] = index));
  const cells = sheet.cells.slice();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== WALL) cells[cell] = withSector(cells[cell], renumbered[sectorOf[cell]]);
  }
  return { ...sheet, cells, sectors: names.map((name, index): Sector => kept[index] ?? { name, pinned: false }) };
}

/** Finds sectors for the floor that has none, and afresh for those of `loose` that are not pinned. */
function assignSectors(sheet: Sheet, loose: ReadonlySet<number>): Sheet {
  const isLoose = sheet.sectors.map(({ pinned }, sector) => !pinned && loose.has(sector));
  const { width, height, cells } = sheet;
  const grid = { width, height, open: new Uint8Array(cells.length) };
  const sectorOf = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    grid.open[cell] = cells[cell] & FLOOR;
    const sector = sectorIn(cells[cell]);
    sectorOf[cell] = sector < 0 || isLoose[sector] ? NO_SECTOR : sector;
  }
  const rooms = findRooms(grid, sectorOf);
  const heirs = matchRooms(rooms, sheet);
  const dissolves = rooms.map((room, index) => heirs[index] === NO_SECTOR && isAlcove(room, grid, sectorOf));
  let count = sheet.sectors.length;
  rooms.forEach((room, index) => {
    if (dissolves[index]) return;
    const sector = heirs[index] === NO_SECTOR ? count++ : heirs[index];
    for (const cell of room) sectorOf[cell] = sector;
  });
  return withSectors(sheet, sectorOf, dissolves.includes(true) ? completeSectors(grid, sectorOf, count) : count);
}

/** Gives all floor a sector after an edit. Sectors away from the edit stay exactly as they were. */
export function settleSectors(before: Sheet, after: Sheet): Sheet {
  const repainted = new Set<number>();
  const changedWalls: number[] = [];
  for (let cell = 0; cell < after.cells.length; cell++) {
    const was = before.cells[cell];
    const is = after.cells[cell];
    if ((was & FLOOR) !== (is & FLOOR)) changedWalls.push(cell);
    else if (sectorIn(was) !== sectorIn(is)) repainted.add(sectorIn(is));
  }
  if (changedWalls.length === 0 && repainted.size === 0) return { ...after, sectors: before.sectors };
  const sectors = after.sectors.map((sector, index) => (repainted.has(index) ? { ...sector, pinned: true } : sector));
  const settled = assignSectors(
    { ...after, sectors },
    sectorsAround(changedWalls, before, (cell) => after.cells[cell] !== WALL),
  );
  // New walls may have made one room of several sectors, not all of which they touched.
  const enclosed = findEnclosedGroups(
    settled,
    sectorsAround(changedWalls, settled, () => true),
  );
  return enclosed.size > 0 ? assignSectors(settled, enclosed) : settled;
}

export function dropEmptySectors(sheet: Sheet): Sheet {
  return assignSectors(sheet, new Set());
}

/** Finds every sector afresh. Each takes the name of the one that it overlaps most. */
export function findAllSectors(sheet: Sheet): Sheet {
  const sectors = sheet.sectors.map(({ name }) => ({ name, pinned: false }));
  return assignSectors({ ...sheet, sectors }, new Set(sectors.keys()));
}
