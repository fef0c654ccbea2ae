import type { Spot } from '../../level/arena.ts';
import type { Sheet } from './sheet.ts';

type Visit = (x: number, y: number) => void;

/** Visits both ends and the cells between, each beside the last, so that a dug corridor can be walked. */
export function traceLine(from: Spot, to: Spot, visit: Visit): void {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  visit(from.x, from.y);
  for (let columns = 0, rows = 0; columns < across || rows < down;) {
    if ((1 + 2 * columns) * down < (1 + 2 * rows) * across) columns++;
    else rows++;
    visit(from.x + columns * stepX, from.y + rows * stepY);
  }
}

/** Visits the cells within `thickness` of the edge of the rectangle that has these opposite corners. */
export function traceRectangle(from: Spot, to: Spot, thickness: number, visit: Visit): void {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  for (let y = top; y <= bottom; y++) {
    const isEdge = y - top < thickness || bottom - y < thickness;
    for (let x = left; x <= right; x++) if (isEdge || x - left < thickness || right - x < thickness) visit(x, y);
  }
}

/** The corners of the square that a brush of this size covers at a cell. */
export function brushCorners({ x, y }: Spot, size: number): [Spot, Spot] {
  const before = (size - 1) >> 1;
  return [
    { x: x - before, y: y - before },
    { x: x - before + size - 1, y: y - before + size - 1 },
  ];
}

/** Visits the cells joined to `start` by their sides whose values give the same `shadeOf`. */
export function traceFlood(
  { width, cells }: Sheet,
  start: Spot,
  shadeOf: (value: number) => number,
  visit: Visit,
): void {
  const seen = new Uint8Array(cells.length);
  const seeds = [start.y * width + start.x];
  const shade = shadeOf(cells[seeds[0]]);
  const spreads = (cell: number): boolean => seen[cell] === 0 && shadeOf(cells[cell]) === shade;
  const seedRuns = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) {
      if (!spreads(cell)) continue;
      seeds.push(cell);
      while (cell < to && spreads(cell)) cell++;
    }
  };
  // A run of a row at a time, which reads a vast grid in the order that it lies in memory.
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (seen[seed] === 1) continue;
    const y = Math.floor(seed / width);
    const row = y * width;
    let from = seed;
    let to = seed + 1;
    while (from > row && spreads(from - 1)) from--;
    while (to < row + width && spreads(to)) to++;
    seen.fill(1, from, to);
    for (let cell = from; cell < to; cell++) visit(cell - row, y);
    if (row > 0) seedRuns(from - width, to - width);
    if (row + width < cells.length) seedRuns(from + width, to + width);
  }
}
