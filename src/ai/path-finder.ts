import { findRegions, type Grid } from '../level/grid.ts';
import { MinHeap } from '../math/min-heap.ts';
import { buildJumpTable, opensToSide, STEP_X, STEP_Y } from './jump-table.ts';

const ANY_DIRECTION = 8;

/** Shortest paths in eight directions without cutting corners, by jump point search over precomputed jumps. */
export class PathFinder {
  readonly grid: Grid;
  /** The last path's corner cells, from the goal back to the start. */
  readonly corners: Int32Array;
  /** The last path's length, in cells. */
  length: number = 0;
  private readonly regionOf: Int32Array;
  private readonly jumps: Int16Array;
  private readonly cost: Float64Array;
  private readonly parent: Int32Array;
  private readonly heading: Uint8Array;
  /** `search` for an open cell and `search + 1` for a closed one, so nothing needs clearing between searches. */
  private readonly mark: Uint32Array;
  private readonly frontier: MinHeap = new MinHeap();
  private search: number = 0;

  constructor(grid: Grid) {
    const cells = grid.open.length;
    this.grid = grid;
    this.regionOf = findRegions(grid).regionOf;
    this.jumps = buildJumpTable(grid);
    this.corners = new Int32Array(cells);
    this.cost = new Float64Array(cells);
    this.parent = new Int32Array(cells);
    this.heading = new Uint8Array(cells);
    this.mark = new Uint32Array(cells);
  }

  connects(from: number, to: number): boolean {
    return this.regionOf[from] >= 0 && this.regionOf[from] === this.regionOf[to];
  }

  /** Fills `corners` and returns their number, or 0 where there is no path. */
  find(start: number, goal: number): number {
    if (!this.connects(start, goal)) return 0;
    const { frontier, mark, parent } = this;
    const search = (this.search += 2);
    frontier.size = 0;
    this.cost[start] = 0;
    this.heading[start] = ANY_DIRECTION;
    for (let cell = start; cell !== goal; cell = frontier.pop()) {
      if (mark[cell] === search + 1) continue;
      mark[cell] = search + 1;
      this.expand(cell, goal);
    }
    this.length = this.cost[goal];
    let count = 0;
    for (let cell = goal; cell !== start; cell = parent[cell]) this.corners[count++] = cell;
    this.corners[count++] = start;
    return count;
  }

  private expand(cell: number, goal: number): void {
    const { grid } = this;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    const goalY = (goal / grid.width) | 0;
    const toGoalX = goal - goalY * grid.width - x;
    const toGoalY = goalY - y;
    const heading = this.heading[cell];
    let directions = 0xff;
    if (heading !== ANY_DIRECTION) {
      directions = 1 << heading;
      for (let turn = -1; turn <= 1; turn += 2) {
        const side = (heading + 2 * turn) & 7;
        if (heading % 2 === 1) directions |= 1 << ((heading + turn) & 7);
        else if (opensToSide(grid, x, y, heading, side)) directions |= (1 << side) | (1 << ((heading + turn) & 7));
      }
    }
    for (; directions !== 0; directions &= directions - 1) {
      this.jump(cell, 31 - Math.clz32(directions & -directions), toGoalX, toGoalY);
    }
  }

  private jump(cell: number, direction: number, toGoalX: number, toGoalY: number): void {
    const { cost, mark } = this;
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    const diagonal = direction % 2 === 1;
    let steps = this.jumps[cell * 8 + direction];
    // Stop early on the goal or, going diagonally, level with it.
    const inLine = toGoalX * dy === toGoalY * dx;
    const toLevel = diagonal ? Math.min(toGoalX * dx, toGoalY * dy) : inLine ? toGoalX * dx + toGoalY * dy : 0;
    if (toLevel > 0 && toLevel <= Math.abs(steps)) steps = toLevel;
    if (steps <= 0) return;

    const next = cell + steps * (dy * this.grid.width + dx);
    const reached = cost[cell] + (diagonal ? steps * Math.SQRT2 : steps);
    if (mark[next] > this.search || (mark[next] === this.search && cost[next] <= reached)) return;
    mark[next] = this.search;
    cost[next] = reached;
    this.parent[next] = cell;
    this.heading[next] = direction;
    const across = Math.abs(toGoalX - steps * dx);
    const down = Math.abs(toGoalY - steps * dy);
    this.frontier.push(next, reached + Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down));
  }
}
