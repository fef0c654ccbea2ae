import type { Grid } from '../level/grid.ts';
import type { Vectors } from './motion.ts';

/** Finer buckets than this cost more to sort into than they save. */
const SMALLEST_BUCKET_CELLS = 4;
/** So few entities are quicker to try one by one. */
const FEW = 16;

/** Finds entities by position, so that the cost of a look does not grow with the size of the match. */
export class Buckets {
  /** The result of the last `gather`. */
  readonly found: Int32Array;
  private readonly Position: Vectors;
  private readonly perCell: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly added: Int32Array;
  private readonly bucketOf: Int32Array;
  /** The entities by bucket. A row of buckets is one run of it, so a search is a few straight loops. */
  private readonly sorted: Int32Array;
  private readonly start: Int32Array;
  /** The circle being searched. Fields, because a fraction passed to a call is boxed on the heap. */
  private x: number = NaN;
  private y: number = NaN;
  private radius: number = NaN;
  private count: number = 0;
  /** Filing the same entities under the same buckets again needs no new sort. */
  private sortedCount: number = 0;

  /** Holds up to `capacity` entities, in about as many buckets. */
  constructor({ width, height }: Grid, Position: Vectors, capacity: number) {
    const cellsAcross = Math.max(SMALLEST_BUCKET_CELLS, Math.sqrt((width * height) / capacity));
    this.Position = Position;
    this.perCell = capacity <= FEW ? 0 : 1 / cellsAcross;
    this.columns = Math.floor(width * this.perCell) + 1;
    this.rows = Math.floor(height * this.perCell) + 1;
    this.start = new Int32Array(this.columns * this.rows + 1);
    this.added = new Int32Array(capacity);
    this.bucketOf = new Int32Array(capacity);
    this.sorted = new Int32Array(capacity);
    this.found = new Int32Array(capacity);
  }

  clear(): void {
    this.count = 0;
  }

  /** Files an entity under its present position. Add each at most once between clearings. */
  add(entity: number): void {
    const { Position, perCell } = this;
    const bucket = ((Position.y[entity] * perCell) | 0) * this.columns + ((Position.x[entity] * perCell) | 0);
    const index = this.count++;
    if (this.bucketOf[index] === bucket && this.added[index] === entity) return;
    this.bucketOf[index] = bucket;
    this.added[index] = entity;
    this.sortedCount = -1;
  }

  /** Lists in `found` the entities within `radius` of a point, and counts them. */
  gather(x: number, y: number, radius: number): number {
    this.x = x;
    this.y = y;
    this.radius = radius;
    return this.search();
  }

  /** The same around an entity, which is among those found if it is filed. */
  gatherAround(entity: number, radius: number): number {
    return this.gather(this.Position.x[entity], this.Position.y[entity], radius);
  }

  private search(): number {
    if (this.sortedCount !== this.count) this.sort();
    const { x, y, radius, perCell, start, sorted, found, columns } = this;
    const { x: xs, y: ys } = this.Position;
    const left = Math.max(0, ((x - radius) * perCell) | 0);
    const right = Math.min(columns - 1, ((x + radius) * perCell) | 0);
    const bottom = Math.min(this.rows - 1, ((y + radius) * perCell) | 0);
    let count = 0;
    for (let row = Math.max(0, ((y - radius) * perCell) | 0); row <= bottom && left <= right; row++) {
      for (let at = start[row * columns + left], end = start[row * columns + right + 1]; at < end; at++) {
        const entity = sorted[at];
        const dx = xs[entity] - x;
        const dy = ys[entity] - y;
        // Written always and kept by counting: a branch here would be mispredicted half the time.
        found[count] = entity;
        count += +(dx * dx + dy * dy <= radius * radius);
      }
    }
    return count;
  }

  private sort(): void {
    const { start, bucketOf, added, sorted, count } = this;
    for (let bucket = 0; bucket < start.length; bucket++) start[bucket] = 0;
    for (let index = 0; index < count; index++) start[bucketOf[index]]++;
    for (let bucket = 0, end = 0; bucket < start.length; bucket++) start[bucket] = end += start[bucket];
    for (let index = count - 1; index >= 0; index--) sorted[--start[bucketOf[index]]] = added[index];
    this.sortedCount = count;
  }
}
