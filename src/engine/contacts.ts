import type { Grid } from '../level/grid.ts';
import type { Vectors } from './motion.ts';
import { NOBODY } from './world.ts';

/** Finds the pairs of bodies that are within a cell of each other, each pair once, at a cost that ignores the rest. */
export class Contacts {
  /** The result of the last `add`. */
  readonly found: Int32Array;
  private readonly Position: Vectors;
  /** Tiles are two cells across, with a spare one all round. Each holds a chain of entities. */
  private readonly columns: number;
  private readonly firstIn: Int32Array;
  private readonly next: Int32Array;
  private readonly usedTiles: Int32Array;
  private count: number = 0;

  /** For entities below `size`. */
  constructor({ width, height }: Grid, Position: Vectors, size: number) {
    this.Position = Position;
    this.columns = (width >> 1) + 3;
    this.firstIn = new Int32Array(this.columns * ((height >> 1) + 3));
    this.next = new Int32Array(size);
    this.usedTiles = new Int32Array(size);
    this.found = new Int32Array(size);
  }

  clear(): void {
    while (this.count > 0) this.firstIn[this.usedTiles[--this.count]] = NOBODY;
  }

  /** Lists in `found` the earlier entities that may be within a cell of this one, and counts them. */
  add(entity: number): number {
    const { Position, columns, firstIn, next, found } = this;
    const x = Position.x[entity] | 0;
    const y = Position.y[entity] | 0;
    const corner = ((y + 1) >> 1) * columns + ((x + 1) >> 1);
    let count = 0;
    if (
      (firstIn[corner] | firstIn[corner + 1] | firstIn[corner + columns] | firstIn[corner + columns + 1]) !==
      NOBODY
    ) {
      for (let part = 0; part < 4; part++) {
        const tile = corner + (part >> 1) * columns + (part & 1);
        for (let other = firstIn[tile]; other !== NOBODY; other = next[other]) found[count++] = other;
      }
    }
    const own = (this.usedTiles[this.count++] = ((y >> 1) + 1) * columns + (x >> 1) + 1);
    next[entity] = firstIn[own];
    firstIn[own] = entity;
    return count;
  }
}
