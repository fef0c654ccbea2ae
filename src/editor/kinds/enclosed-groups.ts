import { LARGEST_ROOM } from '../../level/split-floor.ts';
import type { Sheet } from '../paint/sheet.ts';
import { sectorIn } from './arena-cells.ts';

/** A longer border between two sectors is more than a doorway. */
const WIDEST_DOOR = 4;

/** Each sector's cells, and the length of its border with each neighbour. */
function measureSectors({ width, cells, sectors }: Sheet): { sizes: Int32Array; borders: Map<number, number>[] } {
  const sizes = new Int32Array(sectors.length);
  const borders: Map<number, number>[] = [];
  const lengthen = (one: number, other: number): void => {
    const known = (borders[one] ??= new Map());
    known.set(other, (known.get(other) ?? 0) + 1);
  };
  const meet = (one: number, other: number): void => {
    if (other < 0 || other === one) return;
    lengthen(one, other);
    lengthen(other, one);
  };
  for (let cell = 0; cell < cells.length; cell++) {
    const sector = sectorIn(cells[cell]);
    if (sector < 0) continue;
    sizes[sector]++;
    if (cell % width > 0) meet(sector, sectorIn(cells[cell - 1]));
    if (cell >= width) meet(sector, sectorIn(cells[cell - width]));
  }
  return { sizes, borders };
}

/** The unpinned sectors that lie open to one of `starts` and to each other, where together they are no more than a room. */
export function findEnclosedGroups(sheet: Sheet, starts: ReadonlySet<number>): Set<number> {
  const isFree = (sector: number): boolean => sector >= 0 && !sheet.sectors[sector].pinned;
  const free = [...starts].filter(isFree);
  if (free.length === 0) return new Set();
  const { sizes, borders } = measureSectors(sheet);
  const groupOf = (start: number): number[] => {
    const group = new Set([start]);
    let size = 0;
    for (const sector of group) {
      size += sizes[sector];
      if (size > LARGEST_ROOM) return [];
      for (const [other, length] of borders[sector] ?? []) if (length > WIDEST_DOOR && isFree(other)) group.add(other);
    }
    return group.size > 1 ? [...group] : [];
  };
  return new Set(free.flatMap(groupOf));
}
