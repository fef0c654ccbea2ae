import * as z from 'zod/mini';
import { BOARD_LIMITS, isPassable, PADDLE_LANE, setMirroredTile, Tile, type Board } from '../board.ts';
import { InputError } from '../input-error.ts';
import { titleSchema } from './native-arena.ts';
import { readSymbolRows, rowsSchema, writeSymbolRows } from './symbol-rows.ts';

/** In the order of `Tile`. Each letter looks like the corner that its half cell fills. */
const SYMBOLS = '.#F7LJ';
const { minWidth, maxWidth, minHeight, maxHeight } = BOARD_LIMITS;

export const boardFields = z.object({
  kind: z.literal('board'),
  title: titleSchema,
  /** Only the left half is stored, so no file can be lopsided. */
  leftHalf: rowsSchema(minWidth / 2, maxWidth / 2, minHeight, maxHeight),
});
type BoardFields = z.infer<typeof boardFields>;

export function boardFromFields({ title, leftHalf }: BoardFields, source: string): Board {
  const half = leftHalf[0].length;
  const height = leftHalf.length;
  const board: Board = { kind: 'board', title, width: 2 * half, height, tiles: new Uint8Array(2 * half * height) };
  readSymbolRows(leftHalf, half, SYMBOLS, `${source}: leftHalf`).forEach((tile, cell) => {
    const x = cell % half;
    const y = Math.floor(cell / half);
    if (x < PADDLE_LANE && tile !== Tile.empty) {
      throw new InputError(
        `${source}: leftHalf[${y}]: has a wall at x = ${x}, but the first ${PADDLE_LANE} columns are the paddle's lane`,
      );
    }
    setMirroredTile(board, x, y, tile);
  });
  if (!isPassable(board)) throw new InputError(`${source}: leftHalf: the walls leave the ball no way across`);
  return board;
}

export function boardToFields({ title, width, tiles }: Board): BoardFields {
  const leftHalf = writeSymbolRows(tiles, width, SYMBOLS).map((row) => row.slice(0, width / 2));
  return { kind: 'board', title, leftHalf };
}
