import { Tile, type TileGrid } from '../../level/board.ts';

export type Corner = readonly [x: number, y: number];
const SQUARE: readonly Corner[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** By tile: the corner of `SQUARE` that a half cell lacks. */
const MISSING_CORNER = [-1, -1, 2, 3, 1, 0];

/** The corners of each tile that is not empty, clockwise. */
export function tileOutlines({ width, tiles }: TileGrid): Corner[][] {
  return [...tiles].flatMap((tile, cell) => {
    const corners = SQUARE.filter((_, corner) => corner !== MISSING_CORNER[tile]);
    const placed = corners.map(([x, y]): Corner => [x + (cell % width), y + Math.floor(cell / width)]);
    return tile === Tile.empty ? [] : [placed];
  });
}
