import { Tile, type TileGrid } from '../../level/board.ts';

/** Tiles to bounce off. All that lies outside them is solid. */
export interface Walls extends TileGrid {
  /** For each cell, as bits, the faces, corners and slopes that a ball whose centre is in it can touch. */
  readonly near: Uint16Array;
}

// Sides run right, below, left, above. Corner n lies between side n and the next.
export const FACE_BIT = 1;
export const CORNER_BIT = 1 << 4;
/** Then one for each side's neighbour, and a fifth for the cell itself. */
export const SLOPE_BIT = 1 << 8;
export const STEP_X: readonly number[] = [1, 0, -1, 0, 0];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 0];
export const CORNER_X: readonly number[] = [1, 0, 0, 1];
export const CORNER_Y: readonly number[] = [1, 1, 0, 0];

// By tile, as bits: the sides that it fills, and the corners that it reaches.
const FILLED_SIDES = [0b0000, 0b1111, 0b1100, 0b1001, 0b0110, 0b0011];
const REACHED_CORNERS = [0b0000, 0b1111, 0b1110, 0b1101, 0b0111, 0b1011];

function tileAt({ width, height, tiles }: TileGrid, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? Tile.full : tiles[y * width + x];
}

function surveyCell(grid: TileGrid, x: number, y: number): number {
  let near = 0;
  for (let side = 0; side < 5; side++) {
    const tile = tileAt(grid, x + STEP_X[side], y + STEP_Y[side]);
    if (side < 4 && FILLED_SIDES[tile] & (1 << ((side + 2) % 4))) near |= FACE_BIT << side;
    else if (tile > Tile.full) near |= SLOPE_BIT << side;
  }
  for (let corner = 0; corner < 4; corner++) {
    // A face hides the corners at its ends, which is why the seam between two tiles cannot catch a ball.
    if (near & ((FACE_BIT << corner) | (FACE_BIT << ((corner + 1) % 4)))) continue;
    for (let own = 0; own < 4; own++) {
      const tile = tileAt(grid, x + CORNER_X[corner] - CORNER_X[own], y + CORNER_Y[corner] - CORNER_Y[own]);
      if (REACHED_CORNERS[tile] & (1 << own)) near |= CORNER_BIT << corner;
    }
  }
  return near;
}

/** Brings `near` up to date after the tiles in a rectangle have changed. */
export function surveyWalls(walls: Walls, left: number, top: number, across: number, down: number): void {
  const { width, height, near } = walls;
  for (let y = Math.max(0, top - 1); y <= Math.min(height - 1, top + down); y++) {
    for (let x = Math.max(0, left - 1); x <= Math.min(width - 1, left + across); x++) {
      near[y * width + x] = surveyCell(walls, x, y);
    }
  }
}

export function createWalls({ width, height, tiles }: TileGrid): Walls {
  const walls = { width, height, tiles: tiles.slice(), near: new Uint16Array(tiles.length) };
  surveyWalls(walls, 0, 0, width, height);
  return walls;
}
