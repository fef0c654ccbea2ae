import type { Grid } from '../level/grid.ts';
import type { Vectors } from './motion.ts';
import { NOBODY } from './world.ts';

/** Finds entities by position, so that the cost of a look does not grow with the size of the match. */
export class Buckets {
  /** The result of the last `gather`. */
  readonly found: Int32Array;
  private readonly Position: Vectors;
  private readonly perCell: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  private readonly used: Int32Array;
  private usedCount: number = 0;

  constructor(grid: Grid, Position: Vectors, cellsAcross: number) {
    this.Position = Position;
    this.perCell = 1 / cellsAcross;
    this.columns = Math.floor(grid.width / cellsAcross) + 1;
    this.rows = Math.floor(grid.height / cellsAcross) + 1;
    this.first = new Int32Array(this.columns * this.rows);
    this.next = new Int32Array(Position.x.length);
    this.used = new Int32Array(Position.x.length);
    this.found = new Int32Array(Position.x.length);
  }

  clear(): void {
    for (let index = 0; index < this.usedCount; index++) this.first[this.used[index]] = NOBODY;
    this.usedCount = 0;
  }

  /** Files an entity under its present position. Add each at most once between clearings. */
  add(entity: number): void {
    const { Position, perCell, first } = this;
    const bucket = ((Position.y[entity] * perCell) | 0) * this.columns + ((Position.x[entity] * perCell) | 0);
    if (first[bucket] === NOBODY) this.used[this.usedCount++] = bucket;
    this.next[entity] = first[bucket];
    first[bucket] = entity;
  }

  /** Lists in `found` the entities within `radius` of a point, and counts them. */
  gather(x: number, y: number, radius: number): number {
    const { Position, perCell, first, next, found, columns } = this;
    const left = Math.max(0, ((x - radius) * perCell) | 0);
    const right = Math.min(columns - 1, ((x + radius) * perCell) | 0);
    const bottom = Math.min(this.rows - 1, ((y + radius) * perCell) | 0);
    let count = 0;
    for (let row = Math.max(0, ((y - radius) * perCell) | 0); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let entity = first[row * columns + column]; entity !== NOBODY; entity = next[entity]) {
          const dx = Position.x[entity] - x;
          const dy = Position.y[entity] - y;
          if (dx * dx + dy * dy <= radius * radius) found[count++] = entity;
        }
      }
    }
    return count;
  }
}
