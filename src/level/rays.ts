import { lengthOf } from '../math/scalar.ts';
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
  return isLineClear(grid, toUnits(fromX), toUnits(fromY), toUnits(toX), toUnits(toY));
}

/** Odd, so that it never lies on the edge of a cell. */
function toUnits(cells: number): number {
  return (cells * UNITS) | 1;
}

function isLineClear({ width, height, open }: Grid, fromX: number, fromY: number, toX: number, toY: number): boolean {
  if (toX >>> UNIT_BITS >= width || toY >>> UNIT_BITS >= height) return false;
  // Masks, all ones or all zeros, stand in for branches, which would be mispredicted half the time.
  const isSteep = (Math.abs(toX - fromX) - Math.abs(toY - fromY)) >> 31;
  const swapFrom = (fromX ^ fromY) & isSteep;
  const swapTo = (toX ^ toY) & isSteep;
  // The line is walked along its longer axis, with at most one step aside before each step ahead.
  const fromAhead = fromX ^ swapFrom;
  const fromAside = fromY ^ swapFrom;
  const ahead = (toX ^ swapTo) - fromAhead;
  const aside = (toY ^ swapTo) - fromAside;
  const stepAhead = Math.imul((ahead >> 31) | 1, 1 + ((width - 1) & isSteep));
  const stepAside = Math.imul((aside >> 31) | 1, width - ((width - 1) & isSteep));
  const perAhead = Math.abs(aside) << UNIT_BITS;
  const perAside = Math.abs(ahead) << UNIT_BITS;
  // Negative while the line meets the next edge ahead before the next edge aside.
  let lead =
    (Math.imul(toEdge(fromAhead, ahead), Math.abs(aside)) - Math.imul(toEdge(fromAside, aside), Math.abs(ahead))) | 0;
  let cell = (Math.imul(fromY >> UNIT_BITS, width) + (fromX >> UNIT_BITS)) | 0;
  for (let steps = Math.abs(((fromAhead + ahead) >> UNIT_BITS) - (fromAhead >> UNIT_BITS)); steps > 0; steps--) {
    const turns = ~lead >> 31;
    const beside = (cell + (stepAside & turns)) | 0;
    cell = (beside + stepAhead) | 0;
    lead = (lead + perAhead - (perAside & turns)) | 0;
    if ((open[beside] & open[cell]) === 0) return false;
  }
  return open[Math.imul(toY >> UNIT_BITS, width) + (toX >> UNIT_BITS)] === 1;
}

/** The units from a coordinate to the edge of its cell, in the direction of `offset`. */
function toEdge(from: number, offset: number): number {
  return ((~from ^ (offset >> 31)) & (UNITS - 1)) - ~(offset >> 31);
}

/** Whether a round body, narrower than a cell and clear of walls at both ends, can walk straight between them. */
export function canWalk(grid: Grid, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
  return isLaneClear(grid, toUnits(fromX), toUnits(fromY), toUnits(toX), toUnits(toY), toUnits(radius));
}

function isLaneClear(grid: Grid, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean {
  const scale = radius / (lengthOf(toX - fromX, toY - fromY) || 1) / 2;
  // Even, so that the coordinates stay odd.
  const sideX = ((fromY - toY) * scale) << 1;
  const sideY = ((toX - fromX) * scale) << 1;
  return (
    isLineClear(grid, fromX + sideX, fromY + sideY, toX + sideX, toY + sideY) &&
    isLineClear(grid, fromX - sideX, fromY - sideY, toX - sideX, toY - sideY)
  );
}
