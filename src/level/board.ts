/** What is solid in a cell. A half cell is named for the corner that it fills. */
export const Tile = { empty: 0, full: 1, topLeft: 2, topRight: 3, bottomLeft: 4, bottomRight: 5 } as const;

/** Each tile as a mirror down the middle of the board shows it. */
export const MIRRORED_TILE: readonly number[] = [0, 1, 3, 2, 5, 4];

/** Tile (x, y) covers [x, x + 1) by [y, y + 1), with y downward, and has index `y * width + x`. */
export interface TileGrid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

/** A Pong court. Its right half mirrors its left; the outer walls above and below it are not among its tiles. */
export interface Board extends TileGrid {
  readonly kind: 'board';
  readonly title: string;
}

/** The width is always even. */
export const BOARD_LIMITS = { minWidth: 16, maxWidth: 64, minHeight: 10, maxHeight: 40 } as const;

/** The columns at each end that stay empty, for the paddle and the serve. */
export const PADDLE_LANE = 3;

/** Sets a tile and its mirror image. */
export function setMirroredTile({ width, tiles }: TileGrid, x: number, y: number, tile: number): void {
  tiles[y * width + x] = tile;
  tiles[y * width + width - 1 - x] = MIRRORED_TILE[tile];
}

// For the sides right, below, left and above: the step to that neighbour, and the tiles that leave that side open.
const SIDES: readonly { dx: number; dy: number; openIn: readonly number[] }[] = [
  { dx: 1, dy: 0, openIn: [Tile.empty, Tile.topLeft, Tile.bottomLeft] },
  { dx: 0, dy: 1, openIn: [Tile.empty, Tile.topLeft, Tile.topRight] },
  { dx: -1, dy: 0, openIn: [Tile.empty, Tile.topRight, Tile.bottomRight] },
  { dx: 0, dy: -1, openIn: [Tile.empty, Tile.bottomLeft, Tile.bottomRight] },
];

/** Whether a ball can get from one paddle to the other. */
export function isPassable({ width, height, tiles }: TileGrid): boolean {
  const reached = new Set([0]);
  for (const cell of reached) {
    SIDES.forEach(({ dx, dy, openIn }, side) => {
      const x = (cell % width) + dx;
      const y = Math.floor(cell / width) + dy;
      if (x < 0 || y < 0 || x >= width || y >= height || !openIn.includes(tiles[cell])) return;
      if (SIDES[(side + 2) % 4].openIn.includes(tiles[y * width + x])) reached.add(y * width + x);
    });
  }
  return reached.has(width - 1);
}
