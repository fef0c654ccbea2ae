import { findRegions, type Grid } from '../level/grid.ts';
import { MinHeap } from '../math/min-heap.ts';
import { buildJumpTable, STEP_X, STEP_Y, type JumpTable } from './jump-table.ts';

const ALL_DIRECTIONS = 0xff;
/** Of two ways that promise the same length, this prefers the one nearer the goal. Too small to change a length. */
const EAGERNESS = 1 + 1e-7;

/** Shortest paths in eight directions without cutting corners, by jump point search over precomputed jumps. */
export class PathFinder {
  readonly grid: Grid;
  /** The last path's corner cells, from the goal back to the start. */
  readonly corners: number[] = [];
  /** The last path's length, in cells. */
  length: number = 0;
  private readonly regionOf: Int32Array;
  private readonly table: JumpTable;
  private readonly cost: Float64Array;
  /** The cell from which each was reached, by a diagonal run and then a straight one. */
  private readonly parent: Int32Array;
  /** One bit for each direction in which the search must go on from a cell. */
  private readonly onward: Uint8Array;
  /** `search` for an open cell and `search + 1` for a closed one, so nothing needs clearing between searches. */
  private readonly mark: Int32Array;
  private readonly frontier: MinHeap = new MinHeap();
  private search: number = 0;

  constructor(grid: Grid) {
    const cells = grid.open.length;
    this.grid = grid;
    this.regionOf = findRegions(grid).regionOf;
    this.table = buildJumpTable(grid);
    this.cost = new Float64Array(cells);
    this.parent = new Int32Array(cells);
    this.onward = new Uint8Array(cells);
    this.mark = new Int32Array(cells);
  }

  connects(from: number, to: number): boolean {
    return this.regionOf[from] >= 0 && this.regionOf[from] === this.regionOf[to];
  }

  /** Fills `corners` and returns their number, or 0 where there is no path. */
  find(start: number, goal: number): number {
    if (!this.connects(start, goal)) return 0;
    const { frontier, mark } = this;
    const closed = (this.search = (this.search + 2) | 0) + 1;
    const goalY = (goal / this.grid.width) | 0;
    const goalX = goal - goalY * this.grid.width;
    frontier.size = 0;
    this.cost[start] = 0;
    this.onward[start] = ALL_DIRECTIONS;
    for (let cell = start; cell !== goal; cell = frontier.pop()) {
      if (mark[cell] === closed) continue;
      mark[cell] = closed;
      this.expand(cell, goalX, goalY);
    }
    this.length = this.cost[goal];
    return this.traceBack(start, goal);
  }

  private expand(from: number, goalX: number, goalY: number): void {
    const { width } = this.grid;
    const { jumps } = this.table;
    const y = (from / width) | 0;
    const toGoalX = goalX - (from - y * width);
    const toGoalY = goalY - y;
    for (let directions = this.onward[from]; directions !== 0; directions &= directions - 1) {
      const direction = 31 - Math.clz32(directions & -directions);
      if (direction % 2 === 0) {
        this.jumpStraight(from, from, 0, direction, toGoalX, toGoalY);
        continue;
      }
      // The stops along a diagonal are searched from here and now, and never queued.
      const dx = STEP_X[direction];
      const dy = STEP_Y[direction];
      const toLevel = Math.min(toGoalX * dx, toGoalY * dy);
      for (let cell = from, walked = 0; ;) {
        let steps = jumps[cell * 8 + direction];
        if (toLevel > walked && toLevel - walked <= Math.abs(steps)) steps = toLevel - walked;
        if (steps <= 0) break;
        walked += steps;
        cell += steps * (dy * width + dx);
        this.jumpStraight(from, cell, walked, direction - 1, toGoalX - walked * dx, toGoalY - walked * dy);
        this.jumpStraight(from, cell, walked, (direction + 1) & 7, toGoalX - walked * dx, toGoalY - walked * dy);
      }
    }
  }

  /** Queues the next jump point, or the goal, straight on from `cell`, which is `diagonals` steps from `from`. */
  private jumpStraight(
    from: number,
    cell: number,
    diagonals: number,
    direction: number,
    toGoalX: number,
    toGoalY: number,
  ): void {
    const { cost, mark, search, table } = this;
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    let steps = table.jumps[cell * 8 + direction];
    const ahead = toGoalX * dx + toGoalY * dy;
    if (toGoalX * dy === toGoalY * dx && ahead >= 0 && ahead <= Math.abs(steps)) steps = ahead;
    else if (steps <= 0) return;

    const next = cell + steps * (dy * this.grid.width + dx);
    const reached = cost[from] + diagonals * Math.SQRT2 + steps;
    if (mark[next] === search + 1 || (mark[next] === search && cost[next] <= reached)) return;
    mark[next] = search;
    cost[next] = reached;
    this.parent[next] = from;
    this.onward[next] = table.turns[next * 4 + (direction >> 1)];
    const across = Math.abs(toGoalX - steps * dx);
    const down = Math.abs(toGoalY - steps * dy);
    this.frontier.push(
      next,
      reached + (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * EAGERNESS,
    );
  }

  private traceBack(start: number, goal: number): number {
    const { corners, parent } = this;
    const { width } = this.grid;
    let count = 0;
    for (let cell = goal; cell !== start; cell = parent[cell]) {
      const from = parent[cell];
      const dy = ((cell / width) | 0) - ((from / width) | 0);
      const dx = cell - from - dy * width;
      const bend = from + Math.min(Math.abs(dx), Math.abs(dy)) * (Math.sign(dy) * width + Math.sign(dx));
      corners[count++] = cell;
      if (bend !== cell && bend !== from) corners[count++] = bend;
    }
    corners[count++] = start;
    return count;
  }
}
