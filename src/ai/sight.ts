import type { Buckets } from '../engine/buckets.ts';
import type { Vectors } from '../engine/motion.ts';
import { centreX, centreY, type Grid } from '../level/grid.ts';
import { canSee } from '../level/rays.ts';
import { cosine, sine } from '../math/angle.ts';

export interface Eyesight {
  readonly rangeCells: number;
  /** The whole cone, at most a half turn. */
  readonly coneAngle: number;
  /** Anything this close is noticed whichever way the bot faces. */
  readonly touchCells: number;
}

/** One bot's view at a time: place it, then ask what it takes in. */
export class Viewpoint {
  x: number = 0.5;
  y: number = 0.5;
  private faceX: number = 0.5;
  private faceY: number = 0.5;
  private readonly grid: Grid;
  private readonly rangeSquared: number;
  private readonly touchSquared: number;
  private readonly coneCosineSquared: number;
  /** A circle that holds all that can be seen: how far ahead its centre is, and its radius. */
  private readonly boundAhead: number;
  private readonly boundRadius: number;

  constructor(grid: Grid, { rangeCells, coneAngle, touchCells }: Eyesight) {
    this.grid = grid;
    this.rangeSquared = rangeCells * rangeCells;
    this.touchSquared = touchCells * touchCells;
    this.coneCosineSquared = (1 + cosine(coneAngle)) / 2;
    const edge = Math.sqrt(this.coneCosineSquared);
    this.boundAhead = Math.min(edge, 1 / (2 * edge)) * rangeCells;
    const toCorner = Math.sqrt(this.rangeSquared + this.boundAhead * (this.boundAhead - 2 * rangeCells * edge));
    this.boundRadius = Math.max(toCorner, this.boundAhead + touchCells);
  }

  placeAt(Position: Vectors, entity: number, facing: number): void {
    this.placeAlong(Position.x[entity], Position.y[entity], cosine(facing), sine(facing));
  }

  /** Faces along a vector of length 1. */
  placeAlong(x: number, y: number, faceX: number, faceY: number): void {
    this.x = x;
    this.y = y;
    this.faceX = faceX;
    this.faceY = faceY;
  }

  /** Lists in `bodies.found` the entities in view, the viewer's own among them, and counts them. */
  gather(bodies: Buckets, Position: Vectors): number {
    const { found } = bodies;
    const near = bodies.gather(
      this.x + this.faceX * this.boundAhead,
      this.y + this.faceY * this.boundAhead,
      this.boundRadius,
    );
    let ahead = 0;
    for (let index = 0; index < near; index++) {
      const entity = found[index];
      found[ahead] = entity;
      ahead += this.covers(Position.x[entity] - this.x, Position.y[entity] - this.y);
    }
    let count = 0;
    for (let index = 0; index < ahead; index++) {
      const entity = found[index];
      found[count] = entity;
      count += +canSee(this.grid, this.x, this.y, Position.x[entity], Position.y[entity]);
    }
    return count;
  }

  seesEntity(Position: Vectors, entity: number): boolean {
    return this.sees(Position.x[entity], Position.y[entity]);
  }

  seesCell(cell: number): boolean {
    return this.sees(centreX(this.grid, cell), centreY(this.grid, cell));
  }

  private sees(x: number, y: number): boolean {
    return this.covers(x - this.x, y - this.y) === 1 && canSee(this.grid, this.x, this.y, x, y);
  }

  /** 1 if an offset lies in the cone or within touch, walls aside. It is arithmetic, to spare the branches. */
  private covers(dx: number, dy: number): number {
    const squared = dx * dx + dy * dy;
    const ahead = dx * this.faceX + dy * this.faceY;
    const inCone = +(ahead * Math.abs(ahead) > squared * this.coneCosineSquared) & +(squared <= this.rangeSquared);
    return inCone | +(squared < this.touchSquared);
  }
}
