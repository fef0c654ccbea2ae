import { BOARD_LIMITS, MIRRORED_TILE, PADDLE_LANE, Tile, type Board } from '../../level/board.ts';
import { findBoardProblems } from '../../level/problems/board-problems.ts';
import { contains, drawSheet, type Sheet } from '../paint/sheet.ts';
import type { Ink, Kind } from './kind.ts';

const UPSIDE_DOWN_TILE: readonly number[] = [
  Tile.empty,
  Tile.full,
  Tile.bottomLeft,
  Tile.bottomRight,
  Tile.topLeft,
  Tile.topRight,
];

/** Each half tile, and the direction of the corner that it fills. */
export const HALF_TILES = [
  { tile: Tile.topLeft, label: 'Top left', dx: -1, dy: -1 },
  { tile: Tile.topRight, label: 'Top right', dx: 1, dy: -1 },
  { tile: Tile.bottomLeft, label: 'Bottom left', dx: -1, dy: 1 },
  { tile: Tile.bottomRight, label: 'Bottom right', dx: 1, dy: 1 },
] as const;

const ink = (label: string, tile: number): Ink => ({
  label,
  sample: tile,
  apply(_, flip) {
    const mirrored = flip.x ? MIRRORED_TILE[tile] : tile;
    return flip.y ? UPSIDE_DOWN_TILE[mirrored] : mirrored;
  },
  shadeOf: (value) => value,
});

function boardOf({ width, height, cells }: Sheet, title: string): Board {
  return { kind: 'board', title, width, height, tiles: new Uint8Array(cells) };
}

/** Half-fills the empty cell in each step of a staircase. The inside of a square corner is no step, and stays. */
export function smoothStairs(sheet: Sheet): Sheet {
  const { width, height, cells } = sheet;
  const isFull = (x: number, y: number): boolean => contains(sheet, { x, y }) && cells[y * width + x] === Tile.full;
  return drawSheet(width, height, (x, y) => {
    if (cells[y * width + x] !== Tile.empty) return cells[y * width + x];
    const step = HALF_TILES.find(
      ({ dx, dy }) =>
        isFull(x + dx, y) &&
        isFull(x, y + dy) &&
        !isFull(x - dx, y) &&
        !isFull(x, y - dy) &&
        !(isFull(x + dx, y - dy) && isFull(x - dx, y + dy)),
    );
    return step?.tile ?? Tile.empty;
  });
}

export const boardKind: Kind<Board> = {
  noun: 'Pong board',
  limits: { ...BOARD_LIMITS, widthStep: 2 },
  symmetries: ['across', 'quarters'],
  margin: PADDLE_LANE,
  palette: [
    { label: 'Cells', inks: [ink('Wall', Tile.full), ink('Empty', Tile.empty)] },
    { label: 'Half cells', inks: HALF_TILES.map(({ label, tile }) => ink(label, tile)), isCompact: true },
  ],
  eraser: ink('Eraser', Tile.empty),
  blankSheet: () => drawSheet(36, 20, () => Tile.empty),
  toSheets: ({ width, height, tiles }) => [drawSheet(width, height, (x, y) => tiles[y * width + x])],
  toLevel: ([sheet], title) => boardOf(sheet, title),
  resize(sheet, width, height) {
    const leftTile = (x: number, y: number): number =>
      x < sheet.width / 2 && y < sheet.height ? sheet.cells[y * sheet.width + x] : Tile.empty;
    return drawSheet(width, height, (x, y) =>
      x < width / 2 ? leftTile(x, y) : MIRRORED_TILE[leftTile(width - 1 - x, y)],
    );
  },
  findProblems: (sheet) => findBoardProblems(boardOf(sheet, '')),
};
