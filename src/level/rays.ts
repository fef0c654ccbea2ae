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

/** Whether no wall stands between a point on the floor and another point. */
export function canSee(grid: Grid, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const dx = toX - fromX;
  const dy = toY - fromY;
  // An unscaled direction measures the ray in whole segments, which saves a square root.
  return castRay(grid, fromX, fromY, dx, dy, 1) === 1;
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
    castRay(grid, fromX + sideX, fromY + sideY, dx, dy, 1) === 1 &&
    castRay(grid, fromX - sideX, fromY - sideY, dx, dy, 1) === 1
  );
}
