import { isOpen, type Grid } from '../level/grid.ts';

/** The eight directions, clockwise from +x. Odd ones are diagonal. */
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

/** Whether a shortest path that enters (x, y) heading straight along `direction` may have to turn toward `side`. */
export function opensToSide(grid: Grid, x: number, y: number, direction: number, side: number): boolean {
  const sideX = x + STEP_X[side];
  const sideY = y + STEP_Y[side];
  return isOpen(grid, sideX, sideY) && !isOpen(grid, sideX - STEP_X[direction], sideY - STEP_Y[direction]);
}

/**
 * For each cell and direction (at `cell * 8 + direction`), the steps to the next cell where a shortest path may turn,
 * or, where a wall comes first, minus the steps that can be taken.
 */
export function buildJumpTable(grid: Grid): Int16Array {
  const { width, height } = grid;
  const jumps = new Int16Array(width * height * 8);
  // Straight directions first, because a diagonal stops where either of its straight parts has a jump.
  for (const direction of [0, 2, 4, 6, 1, 3, 5, 7]) {
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    const diagonal = direction % 2 === 1;
    const left = (direction + (diagonal ? 7 : 6)) & 7;
    const right = (direction + (diagonal ? 1 : 2)) & 7;
    // Against the direction, so that the next cell is always done already.
    for (let y = dy > 0 ? height - 1 : 0; y >= 0 && y < height; y += dy > 0 ? -1 : 1) {
      for (let x = dx > 0 ? width - 1 : 0; x >= 0 && x < width; x += dx > 0 ? -1 : 1) {
        if (!isOpen(grid, x, y) || !isOpen(grid, x + dx, y + dy)) continue;
        if (diagonal && !(isOpen(grid, x + dx, y) && isOpen(grid, x, y + dy))) continue;
        const next = ((y + dy) * width + x + dx) * 8;
        const stops = diagonal
          ? jumps[next + left] > 0 || jumps[next + right] > 0
          : opensToSide(grid, x + dx, y + dy, direction, left) || opensToSide(grid, x + dx, y + dy, direction, right);
        const onward = jumps[next + direction];
        jumps[(y * width + x) * 8 + direction] = stops ? 1 : onward > 0 ? onward + 1 : onward - 1;
      }
    }
  }
  return jumps;
}
