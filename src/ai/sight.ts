import type { Grid } from '../level/grid.ts';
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

  constructor(grid: Grid, { rangeCells, coneAngle, touchCells }: Eyesight) {
    this.grid = grid;
    this.rangeSquared = rangeCells * rangeCells;
    this.touchSquared = touchCells * touchCells;
    this.coneCosineSquared = (1 + cosine(coneAngle)) / 2;
  }

  place(x: number, y: number, facing: number): void {
    this.x = x;
    this.y = y;
    this.faceX = cosine(facing);
    this.faceY = sine(facing);
  }

  sees(x: number, y: number): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    const squared = dx * dx + dy * dy;
    if (squared > this.rangeSquared) return false;
    const ahead = dx * this.faceX + dy * this.faceY;
    const inCone = ahead > 0 && ahead * ahead >= squared * this.coneCosineSquared;
    return (inCone || squared < this.touchSquared) && canSee(this.grid, this.x, this.y, x, y);
  }
}
