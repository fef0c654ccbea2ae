import { isOpen, type Grid } from './grid.ts';

/** How far a ray from a point on the floor gets, up to `range`. The direction must have length 1. */
export function castRay(grid: Grid, x: number, y: number, dirX: number, dirY: number, range: number): number {
  let column = x | 0;
  let row = y | 0;
  const stepX = dirX > 0 ? 1 : -1;
  const stepY = dirY > 0 ? 1 : -1;
  const perColumn = Math.abs(1 / dirX);
  const perRow = Math.abs(1 / dirY);
  let toColumn = dirX === 0 ? Infinity : (dirX > 0 ? column + 1 - x : x - column) * perColumn;
  let toRow = dirY === 0 ? Infinity : (dirY > 0 ? row + 1 - y : y - row) * perRow;
  for (;;) {
    const travelled = toColumn < toRow ? toColumn : toRow;
    if (travelled >= range) return range;
    if (toColumn < toRow) {
      column += stepX;
      toColumn += perColumn;
    } else {
      row += stepY;
      toRow += perRow;
    }
    if (!isOpen(grid, column, row)) return travelled;
  }
}

/** Sight lines are traced in whole 512ths of a cell, the finest that fits 32 bits on the largest grid. */
const UNIT_BITS = 9;
const UNITS = 1 << UNIT_BITS;

/** Whether no wall stands between a point on the floor and another point. */
export function canSee(grid: Grid, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const isInside = toX >= 0 && toY >= 0 && toX < grid.width && toY < grid.height;
  // Odd coordinates never lie on the edge of a cell.
  return isInside && isLineClear(grid, (fromX * UNITS) | 1, (fromY * UNITS) | 1, (toX * UNITS) | 1, (toY * UNITS) | 1);
}

function isLineClear({ width, open }: Grid, fromX: number, fromY: number, toX: number, toY: number): boolean {
  // Masks, all ones or all zeros, stand in for branches, which would be mispredicted at every step.
  const leftward = (toX - fromX) >> 31;
  const upward = (toY - fromY) >> 31;
  const across = Math.abs(toX - fromX) * UNITS;
  const down = Math.abs(toY - fromY) * UNITS;
  const stepX = leftward | 1;
  const stepY = (upward | 1) * width;
  const toColumn = ((~fromX ^ leftward) & (UNITS - 1)) - ~leftward;
  const toRow = ((~fromY ^ upward) & (UNITS - 1)) - ~upward;
  // Negative while the line meets the next column before the next row.
  let lead = (toColumn * Math.abs(toY - fromY) - toRow * Math.abs(toX - fromX)) | 0;
  let cell = (fromY >> UNIT_BITS) * width + (fromX >> UNIT_BITS);
  const last = (toY >> UNIT_BITS) * width + (toX >> UNIT_BITS);
  while (cell !== last) {
    const sideways = lead >> 31;
    cell += (stepX & sideways) | (stepY & ~sideways);
    lead = (lead + (down & sideways) - (across & ~sideways)) | 0;
    if (open[cell] !== 1) return false;
  }
  return true;
}

/** Whether a round body, narrower than a cell and clear of walls at both ends, can walk straight between them. */
export function canWalk(grid: Grid, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return true;
  const sideX = (-dy * radius) / length;
  const sideY = (dx * radius) / length;
  return (
    canSee(grid, fromX + sideX, fromY + sideY, toX + sideX, toY + sideY) &&
    canSee(grid, fromX - sideX, fromY - sideY, toX - sideX, toY - sideY)
  );
}
