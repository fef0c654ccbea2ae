import { createWalls, surveyWalls, type Walls } from '../../../engine/balls/walls.ts';
import { Tile } from '../../../level/board.ts';
import { Brick, type BrickStage } from '../../../level/bricks.ts';
import { BRICK_CELLS, FIELD } from '../tuning.ts';

export const NO_SLOT = -1;

/** The slots that bricks can stand in, row by row from the top, and the walls that those bricks make. */
export interface Field {
  readonly columns: number;
  readonly rows: number;
  /** As in a stage, but counting the hits still needed. */
  readonly bricks: Uint8Array;
  readonly walls: Walls;
}

/** An empty field on which any of the stages fits. */
export function createField(stages: readonly Pick<BrickStage, 'width' | 'height'>[]): Field {
  const columns = Math.max(...stages.map(({ width }) => width));
  const rows = Math.max(...stages.map(({ height }) => height));
  const width = columns * BRICK_CELLS;
  const height = Math.max(FIELD.leastHeight, rows + FIELD.cellsBelowBricks);
  const walls = createWalls({ width, height, tiles: new Uint8Array(width * height) });
  return { columns, rows, bricks: new Uint8Array(columns * rows), walls };
}

/** One of a stage's layers laid over the field's slots, centred at the top. */
export function layOut({ columns, rows }: Field, { width, height }: BrickStage, layer: Uint8Array): Uint8Array {
  const slots = new Uint8Array(columns * rows);
  const left = (columns - width) >> 1;
  for (let y = 0; y < height; y++) slots.set(layer.subarray(y * width, (y + 1) * width), y * columns + left);
  return slots;
}

/** For a breakable brick or an empty slot. */
export function hitsNeeded(brick: number): number {
  return brick === Brick.explosive ? 1 : brick;
}

export function slotOfCell(cell: number): number {
  return cell < 0 ? NO_SLOT : Math.floor(cell / BRICK_CELLS);
}

export function slotX({ columns }: Field, slot: number): number {
  return ((slot % columns) + 0.5) * BRICK_CELLS;
}

export function slotY({ columns }: Field, slot: number): number {
  return Math.floor(slot / columns) + 0.5;
}

export function setBrick({ columns, bricks, walls }: Field, slot: number, brick: number): void {
  const tile = brick === Brick.none ? Tile.empty : Tile.full;
  bricks[slot] = brick;
  if (walls.tiles[slot * BRICK_CELLS] === tile) return;
  walls.tiles.fill(tile, slot * BRICK_CELLS, (slot + 1) * BRICK_CELLS);
  surveyWalls(walls, (slot % columns) * BRICK_CELLS, Math.floor(slot / columns), BRICK_CELLS, 1);
}

/** The slot to the right, below, left or above for `side` 0 to 3, or NO_SLOT. */
export function slotBeside({ columns, bricks }: Field, slot: number, side: number): number {
  if (side === 0) return (slot + 1) % columns === 0 ? NO_SLOT : slot + 1;
  if (side === 2) return slot % columns === 0 ? NO_SLOT : slot - 1;
  const next = side === 1 ? slot + columns : slot - columns;
  return next < 0 || next >= bricks.length ? NO_SLOT : next;
}

/** Whether unbreakable bricks shut every breakable one off from below. */
export function isCaged(field: Field): boolean {
  const { columns, bricks } = field;
  const reached = new Set(Array.from({ length: columns }, (_, column) => bricks.length - 1 - column));
  for (const slot of reached) {
    if (slot === NO_SLOT || bricks[slot] === Brick.unbreakable) continue;
    if (bricks[slot] !== Brick.none) return false;
    for (let side = 0; side < 4; side++) reached.add(slotBeside(field, slot, side));
  }
  return true;
}
