import { isOpen, type Grid } from '../level/grid.ts';

/** The eight directions, clockwise from +x. Odd ones are diagonal. */
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

export interface JumpTable {
  /**
   * At `cell * 8 + direction`: the steps to the next cell where a shortest path may turn or, where a wall comes
   * first, minus the steps that can be taken.
   */
  readonly jumps: Int16Array;
  /** At `cell * 4 + direction / 2`: a bit for each way that a shortest path may leave after coming straight in. */
  readonly turns: Uint8Array;
}

/** For each floor cell, a bit for each direction in which its neighbour is floor too. */
function mapNeighbours(grid: Grid): Uint8Array {
  const neighbours = new Uint8Array(grid.open.length);
  for (let y = 0, cell = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++, cell++) {
      for (let direction = 0; direction < 8 && grid.open[cell] === 1; direction++) {
        if (isOpen(grid, x + STEP_X[direction], y + STEP_Y[direction])) neighbours[cell] |= 1 << direction;
      }
    }
  }
  return neighbours;
}

function bit(direction: number): number {
  return 1 << (direction & 7);
}

/** A path turns to a side only just past the end of a wall on that side. */
function turnsAfter(heading: number, neighbours: number): number {
  let turns = bit(heading);
  for (let turn = -1; turn <= 1; turn += 2) {
    const side = bit(heading + 2 * turn);
    if ((neighbours & (side | bit(heading + 3 * turn))) === side) turns |= side | bit(heading + turn);
  }
  return turns;
}

export function buildJumpTable(grid: Grid): JumpTable {
  const cells = grid.open.length;
  const neighbours = mapNeighbours(grid);
  const jumps = new Int16Array(cells * 8);
  const turns = new Uint8Array(cells * 4);
  // Straight directions first, because a diagonal stops where either of its straight parts has a jump.
  for (const direction of [0, 2, 4, 6, 1, 3, 5, 7]) {
    const step = STEP_Y[direction] * grid.width + STEP_X[direction];
    const isDiagonal = direction % 2 === 1;
    const needed = bit(direction) | (isDiagonal ? bit(direction - 1) | bit(direction + 1) : 0);
    // Against the direction, so that the next cell is always done already.
    for (let cell = step > 0 ? cells - 1 : 0; cell >= 0 && cell < cells; cell += step > 0 ? -1 : 1) {
      if ((neighbours[cell] & needed) !== needed) continue;
      const next = cell + step;
      let stops: boolean;
      if (isDiagonal) stops = jumps[next * 8 + direction - 1] > 0 || jumps[next * 8 + ((direction + 1) & 7)] > 0;
      else stops = (turns[next * 4 + direction / 2] = turnsAfter(direction, neighbours[next])) !== needed;
      const onward = jumps[next * 8 + direction];
      jumps[cell * 8 + direction] = stops ? 1 : onward > 0 ? onward + 1 : onward - 1;
    }
  }
  return { jumps, turns };
}
