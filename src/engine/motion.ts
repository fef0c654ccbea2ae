import { isOpen, type Grid } from '../level/grid.ts';
import { lengthOf } from '../math/scalar.ts';

/** A pair of numbers for each entity: positions in cells, velocities in cells a second. */
export interface Vectors {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export function createVectors(size: number): Vectors {
  return { x: new Float64Array(size), y: new Float64Array(size) };
}

/**
 * Moves a round body, sliding it along walls and round their corners. The radius must be under half a cell.
 * No part of the move is longer than the radius, so no speed carries a body through a wall.
 */
export function slide(grid: Grid, Position: Vectors, entity: number, dx: number, dy: number, radius: number): void {
  const reach = Math.abs(dx) + Math.abs(dy);
  const parts = reach < radius ? 1 : Math.floor(reach / radius) + 1;
  for (let part = 0; part < parts; part++) {
    Position.x[entity] += dx / parts;
    Position.y[entity] += dy / parts;
    pushOutOfWalls(grid, Position, entity, radius);
  }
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
