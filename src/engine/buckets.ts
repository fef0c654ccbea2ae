import type { Grid } from '../level/grid.ts';
import type { Vectors } from './motion.ts';

/** Finer buckets than this cost more to sort into than they save. */
const SMALLEST_BUCKET_CELLS = 4;
/** Buckets are this many times as tall as wide, because a search pays more for each row than for each entity. */
const TALLNESS = 4;
/** So few entities are quicker to try one by one. */
const FEW = 16;

/** Finds entities by position, so that the cost of a look does not grow with the size of the match. */
export class Buckets {
  /** The result of the last search. */
  readonly found: Int32Array;
  readonly Position: Vectors;
  private readonly columnsPerCell: number;
  private readonly rowsPerCell: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly added: Int32Array;
  private readonly bucketOf: Int32Array;
  private readonly sorted: Int32Array;
  private readonly start: Int32Array;
  private count: number = 0;
  /** Filing the same entities again needs no new sort. */
  private sortedCount: number = 0;

  /** Holds up to `capacity` entities, in about as many buckets. */
  constructor({ width, height }: Grid, Position: Vectors, capacity: number) {
    const cellsAcross = Math.max(SMALLEST_BUCKET_CELLS, Math.sqrt((width * height) / capacity));
    this.Position = Position;
    this.columnsPerCell = capacity <= FEW ? 0 : Math.sqrt(TALLNESS) / cellsAcross;
    this.rowsPerCell = this.columnsPerCell / TALLNESS;
    this.columns = Math.floor(width * this.columnsPerCell) + 1;
    this.rows = Math.floor(height * this.rowsPerCell) + 1;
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
    const { x, y } = this.Position;
    const bucket = ((y[entity] * this.rowsPerCell) | 0) * this.columns + ((x[entity] * this.columnsPerCell) | 0);
    const index = this.count++;
    if (this.bucketOf[index] === bucket && this.added[index] === entity) return;
    if (this.added[index] === entity && index < this.sortedCount) this.refile(entity, this.bucketOf[index], bucket);
    else this.sortedCount = -1;
    this.bucketOf[index] = bucket;
    this.added[index] = entity;
  }

  /** The entities by bucket. A row of buckets is one run of the list, so a search is a few straight loops. */
  inOrder(): Int32Array {
    if (this.sortedCount !== this.count) this.sort();
    return this.sorted;
  }

  columnAt(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, (x * this.columnsPerCell) | 0));
  }

  rowAt(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, (y * this.rowsPerCell) | 0));
  }

  /** Where a bucket begins in `inOrder`, which is where the one before it ends. */
  startOf(row: number, column: number): number {
    return this.start[row * this.columns + column];
  }

  /** Lists in `found` the entities within `radius` of a point, and counts them. */
  gather(x: number, y: number, radius: number): number {
    const sorted = this.inOrder();
    const { found } = this;
    const { x: xs, y: ys } = this.Position;
    const left = this.columnAt(x - radius);
    const right = this.columnAt(x + radius) + 1;
    let count = 0;
    for (let row = this.rowAt(y - radius), bottom = this.rowAt(y + radius); row <= bottom; row++) {
      for (let at = this.startOf(row, left), end = this.startOf(row, right); at < end; at++) {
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

  /** The same around an entity, which is among those found if it is filed. */
  gatherAround(entity: number, radius: number): number {
    return this.gather(this.Position.x[entity], this.Position.y[entity], radius);
  }

  /** For entities added in order of id, this gives the order that a fresh sort would, so a rewind changes no search. */
  private refile(entity: number, from: number, to: number): void {
    const { start, sorted } = this;
    let at = start[from];
    while (sorted[at] !== entity) at++;
    for (let bucket = from + 1; bucket <= to; bucket++) start[bucket]--;
    for (let bucket = to + 1; bucket <= from; bucket++) start[bucket]++;
    for (; at < start[to] || (at + 1 < start[to + 1] && sorted[at + 1] < entity); at++) sorted[at] = sorted[at + 1];
    for (; at >= start[to + 1] || (at > start[to] && sorted[at - 1] > entity); at--) sorted[at] = sorted[at - 1];
    sorted[at] = entity;
  }

  private sort(): void {
    const { start, bucketOf, added, sorted, count } = this;
    start.fill(0);
    for (let index = 0; index < count; index++) start[bucketOf[index]]++;
    for (let bucket = 0, end = 0; bucket < start.length; bucket++) start[bucket] = end += start[bucket];
    for (let index = count - 1; index >= 0; index--) sorted[--start[bucketOf[index]]] = added[index];
    this.sortedCount = count;
  }
}
