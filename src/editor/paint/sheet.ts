import type { Spot } from '../../level/arena.ts';
import type { Level } from '../../level/level.ts';

export interface Sector {
  readonly name: string;
  /** A pinned sector was shaped by its author, and is not found afresh when its walls change. */
  readonly pinned: boolean;
}

/** One grid to paint on. What a cell's number means is up to the kind of level. */
export interface Sheet {
  /** A Breaker stage's name; empty for other kinds. */
  readonly name: string;
  readonly author?: string | undefined;
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  /** Empty for all but arenas. */
  readonly sectors: readonly Sector[];
}

/** A level as the editor holds it. It is never changed in place. */
export interface Drawing {
  readonly kind: Level['kind'];
  readonly title: string;
  readonly sheets: readonly Sheet[];
}

export function contains({ width, height }: Sheet, { x, y }: Spot): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function spotOf({ width }: Sheet, cell: number): Spot {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function drawSheet(width: number, height: number, valueAt: (x: number, y: number) => number): Sheet {
  const cells = new Int32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells[y * width + x] = valueAt(x, y);
  return { name: '', width, height, cells, sectors: [] };
}

/** Keeps the top left corner in place, so that cells keep their coordinates. */
export function cropOrExtend(sheet: Sheet, width: number, height: number, filler: number): Sheet {
  const { cells } = drawSheet(width, height, (x, y) =>
    x < sheet.width && y < sheet.height ? sheet.cells[y * sheet.width + x] : filler,
  );
  return { ...sheet, width, height, cells };
}

export function haveSameCells(a: Sheet, b: Sheet): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  for (let cell = 0; cell < a.cells.length; cell++) if (a.cells[cell] !== b.cells[cell]) return false;
  return true;
}
