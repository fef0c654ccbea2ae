import type { Buckets } from '../engine/buckets.ts';
import type { Vectors } from '../engine/motion.ts';
import { centreX, centreY, type Grid } from '../level/grid.ts';
import { canSee } from '../level/rays.ts';
import { cosine, sine } from '../math/angle.ts';
import { clamp } from '../math/scalar.ts';

export interface Eyesight {
  readonly rangeCells: number;
  /** The whole cone, at most a half turn. */
  readonly coneAngle: number;
  /** Anything this close is noticed whichever way the bot faces. */
  readonly touchCells: number;
}

/** The steps from facing across an axis to facing along it. */
const FACINGS = 32;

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
  /** How far the view extends along an axis, by how far the viewer faces that way. */
  private readonly extents: Float64Array;

  constructor(grid: Grid, { rangeCells, coneAngle, touchCells }: Eyesight) {
    this.grid = grid;
    this.rangeSquared = rangeCells * rangeCells;
    this.touchSquared = touchCells * touchCells;
    this.coneCosineSquared = clamp((1 + cosine(coneAngle)) / 2, 0, 1);
    const [edgeAhead, edgeAside] = [Math.sqrt(this.coneCosineSquared), Math.sqrt(1 - this.coneCosineSquared)];
    this.extents = Float64Array.from({ length: 2 * FACINGS + 1 }, (_, step) => {
      const along = (step + 1) / FACINGS - 1;
      const share = along >= edgeAhead ? 1 : along * edgeAhead + Math.sqrt(1 - along * along) * edgeAside;
      return Math.max(touchCells, share * rangeCells);
    });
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
  gather(bodies: Buckets): number {
    const { found, Position } = bodies;
    const inCone = this.gatherCone(bodies);
    let count = 0;
    for (let index = 0; index < inCone; index++) {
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

  private gatherCone(bodies: Buckets): number {
    const sorted = bodies.inOrder();
    const { found, Position } = bodies;
    const { x, y, extents } = this;
    const eastward = ((this.faceX + 1) * FACINGS) | 0;
    const southward = ((this.faceY + 1) * FACINGS) | 0;
    const left = bodies.columnAt(x - extents[2 * FACINGS - eastward]);
    const right = bodies.columnAt(x + extents[eastward]) + 1;
    const bottom = bodies.rowAt(y + extents[southward]);
    let count = 0;
    for (let row = bodies.rowAt(y - extents[2 * FACINGS - southward]); row <= bottom; row++) {
      for (let at = bodies.startOf(row, left), end = bodies.startOf(row, right); at < end; at++) {
        const entity = sorted[at];
        found[count] = entity;
        count += this.covers(Position.x[entity] - x, Position.y[entity] - y);
      }
    }
    return count;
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
