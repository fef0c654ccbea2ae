import { createVectors, type Vectors } from '../engine/motion.ts';

/** Blends positions between the last two ticks, so that motion is smooth at any frame rate. */
export class Interpolation implements Vectors {
  /** Where to draw each entity this frame. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  private readonly Position: Vectors;
  private readonly previous: Vectors;
  private readonly jumpCells: number;

  /** A move of more than `jumpCells` in one tick is shown as a jump. */
  constructor(Position: Vectors, jumpCells: number = 1) {
    this.Position = Position;
    this.jumpCells = jumpCells;
    this.x = Position.x.slice();
    this.y = Position.y.slice();
    this.previous = createVectors(Position.x.length);
    this.beforeTick();
  }

  beforeTick(): void {
    this.previous.x.set(this.Position.x);
    this.previous.y.set(this.Position.y);
  }

  /** `blend` is 0 at the tick before last and 1 at the last. */
  update(blend: number): void {
    const { Position, previous } = this;
    for (let entity = 0; entity < this.x.length; entity++) {
      const dx = Position.x[entity] - previous.x[entity];
      const dy = Position.y[entity] - previous.y[entity];
      const behind = Math.max(Math.abs(dx), Math.abs(dy)) > this.jumpCells ? 0 : 1 - blend;
      this.x[entity] = Position.x[entity] - dx * behind;
      this.y[entity] = Position.y[entity] - dy * behind;
    }
  }
}
