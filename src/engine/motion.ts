import { isOpen, type Grid } from '../level/grid.ts';
import { lengthOf } from '../math/scalar.ts';
import { FULL_MOVE, type Commands } from './commands.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from './world.ts';

/** A pair of numbers for each entity: positions in cells, velocities in cells a second. */
export interface Vectors {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** A zero vector for each entity below `size`. */
export function createVectors(size: number): Vectors {
  return { x: new Float64Array(size), y: new Float64Array(size) };
}

/** Moves a body for one tick as its command asks, and notes the velocity that the walls left it. */
export function walk(
  grid: Grid,
  Command: Commands,
  Position: Vectors,
  Velocity: Vectors,
  entity: number,
  cellsPerSecond: number,
  radius: number,
): void {
  const moveX = Command.moveX[entity];
  const moveY = Command.moveY[entity];
  const asked = moveX * moveX + moveY * moveY;
  let step = cellsPerSecond * (SECONDS_PER_TICK / FULL_MOVE);
  // Or diagonals would be faster.
  if (asked > FULL_MOVE * FULL_MOVE) step *= FULL_MOVE / Math.sqrt(asked);
  const fromX = Position.x[entity];
  const fromY = Position.y[entity];
  slide(grid, Position, entity, moveX * step, moveY * step, radius);
  Velocity.x[entity] = (Position.x[entity] - fromX) * TICKS_PER_SECOND;
  Velocity.y[entity] = (Position.y[entity] - fromY) * TICKS_PER_SECOND;
}

/**
 * Moves a round body, sliding it along walls and round their corners. The radius must be under half a cell.
 * No part of the move is longer than the radius, so no speed carries a body through a wall.
 */
export function slide(grid: Grid, Position: Vectors, entity: number, dx: number, dy: number, radius: number): void {
  const reach = Math.abs(dx) + Math.abs(dy);
  const parts = reach < radius ? 1 : Math.floor(reach / radius) + 1;
  const share = parts === 1 ? 1 : 1 / parts;
  for (let part = 0; part < parts; part++) {
    const x = (Position.x[entity] += dx * share);
    const y = (Position.y[entity] += dy * share);
    if (!isBoxOpen(grid, x - radius, y - radius, x + radius, y + radius))
      pushOutOfWalls(grid, Position, entity, radius);
  }
}

/** For a box under one cell across. */
function isBoxOpen({ width, height, open }: Grid, left: number, top: number, right: number, bottom: number): boolean {
  if (left < 0 || top < 0 || right >= width || bottom >= height) return false;
  const above = (top | 0) * width;
  const below = (bottom | 0) * width;
  return (
    (open[above + (left | 0)] & open[above + (right | 0)] & open[below + (left | 0)] & open[below + (right | 0)]) === 1
  );
}

function pushOutOfWalls(grid: Grid, { x, y }: Vectors, entity: number, radius: number): void {
  const column = x[entity] | 0;
  const row = y[entity] | 0;
  // Which neighbouring column and row the body overhangs, if any.
  const sideX = x[entity] - column < radius ? -1 : x[entity] - column > 1 - radius ? 1 : 0;
  const sideY = y[entity] - row < radius ? -1 : y[entity] - row > 1 - radius ? 1 : 0;
  const edgeX = sideX > 0 ? column + 1 : column;
  const edgeY = sideY > 0 ? row + 1 : row;
  const blockedX = sideX !== 0 && !isOpen(grid, column + sideX, row);
  const blockedY = sideY !== 0 && !isOpen(grid, column, row + sideY);
  if (blockedX) x[entity] = edgeX - sideX * radius;
  if (blockedY) y[entity] = edgeY - sideY * radius;
  if (blockedX || blockedY || sideX === 0 || sideY === 0 || isOpen(grid, column + sideX, row + sideY)) return;

  const awayX = x[entity] - edgeX;
  const awayY = y[entity] - edgeY;
  const gap = lengthOf(awayX, awayY);
  if (gap >= radius) return;
  x[entity] = edgeX + (awayX * radius) / gap;
  y[entity] = edgeY + (awayY * radius) / gap;
}
