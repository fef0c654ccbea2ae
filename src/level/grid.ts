/** Cell (x, y) covers [x, x + 1) by [y, y + 1) and has index `y * width + x`. All that lies outside is wall. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** 1 for floor, 0 for wall. */
  readonly open: Uint8Array;
}

export const MAX_GRID_SIDE = 2048;

/** Whether a whole column and row are floor. Outside the grid they are not. */
export function isOpen({ width, height, open }: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}

/** The index of the cell that holds a point within the grid. */
export function cellAt(grid: Grid, x: number, y: number): number {
  return (y | 0) * grid.width + (x | 0);
}

/** The middle of a cell, in cells from the grid's left edge. */
export function centreX(grid: Grid, cell: number): number {
  return (cell % grid.width) + 0.5;
}

/** The middle of a cell, in cells from the grid's top edge. */
export function centreY(grid: Grid, cell: number): number {
  return ((cell / grid.width) | 0) + 0.5;
}

/** The cell to the right, below, left or above for `side` 0 to 3, or -1 where that is not floor. */
export function openNeighbour({ width, open }: Grid, cell: number, side: number): number {
  let next: number;
  if (side === 0) next = (cell + 1) % width === 0 ? -1 : cell + 1;
  else if (side === 1) next = cell + width < open.length ? cell + width : -1;
  else if (side === 2) next = cell % width === 0 ? -1 : cell - 1;
  else next = cell - width;
  return next >= 0 && open[next] === 1 ? next : -1;
}

export interface Regions {
  /** Each cell's region, or -1 for a wall. */
  readonly regionOf: Int32Array;
  readonly sizes: readonly number[];
}

/** Splits the floor into the parts that can be walked between. */
export function findRegions(grid: Grid): Regions {
  const regionOf = new Int32Array(grid.open.length).fill(-1);
  const queue = new Int32Array(grid.open.length);
  const sizes: number[] = [];
  for (let start = 0; start < regionOf.length; start++) {
    if (grid.open[start] === 0 || regionOf[start] >= 0) continue;
    regionOf[start] = sizes.length;
    queue[0] = start;
    sizes.push(spreadLabels(grid, regionOf, queue, 1));
  }
  return { regionOf, sizes };
}

/**
 * Gives each unlabelled floor cell (-1) the label of the nearest of the first `count` cells of `queue`.
 * Returns the length that the queue reached, which then lists those cells from near to far.
 */
export function spreadLabels(grid: Grid, labels: Int32Array, queue: Int32Array, count: number): number {
  let end = count;
  for (let head = 0; head < end; head++) {
    for (let side = 0; side < 4; side++) {
      const next = openNeighbour(grid, queue[head], side);
      if (next < 0 || labels[next] >= 0) continue;
      labels[next] = labels[queue[head]];
      queue[end++] = next;
    }
  }
  return end;
}

/** The grid with every floor cell outside its largest region walled up. */
export function largestRegion(grid: Grid): Grid {
  const { regionOf, sizes } = findRegions(grid);
  const largest = sizes.reduce((best, size, region) => (size > sizes[best] ? region : best), 0);
  return { ...grid, open: grid.open.map((_, cell) => (regionOf[cell] === largest ? 1 : 0)) };
}

export function countOpen(grid: Grid): number {
  return grid.open.reduce((sum, open) => sum + open, 0);
}
