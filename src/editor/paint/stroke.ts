import type { Spot } from '../../level/arena.ts';
import { brushCorners, traceFlood, traceLine, traceRectangle } from './shapes.ts';
import { contains, type Sheet } from './sheet.ts';
import { SYMMETRIES, type Flip, type Symmetry } from './symmetry.ts';

/** A stamp is one cell that follows the pointer until it is let go. */
export type Shape = 'brush' | 'line' | 'rectangle' | 'outline' | 'fill' | 'stamp';

export interface Paint {
  /** A cell's value once painted, by a copy of the stroke with this flip. */
  apply(value: number, flip: Flip): number;
  /** A fill spreads over the cells for which this is the same. */
  shadeOf(value: number): number;
}

export interface Pen {
  readonly shape: Shape;
  readonly paint: Paint;
  readonly size: number;
  readonly symmetry: Symmetry;
  /** The columns at each side that take no paint. */
  readonly margin: number;
}

/** One drag, from press to release. It paints on a copy, so dropping it leaves no trace. */
export class Stroke {
  readonly sheet: Sheet;
  readonly pen: Pen;
  readonly start: Spot;
  end: Spot;
  private readonly base: Sheet;
  private readonly flips: readonly Flip[];

  constructor(base: Sheet, pen: Pen, start: Spot) {
    this.base = base;
    this.sheet = { ...base, cells: base.cells.slice() };
    this.pen = pen;
    this.flips = SYMMETRIES[pen.symmetry].flips;
    this.start = this.end = start;
    if (pen.shape !== 'fill') this.moveTo(start);
    else if (contains(base, start)) traceFlood(base, start, pen.paint.shadeOf, this.paintCell);
  }

  moveTo(spot: Spot): void {
    const { shape, size } = this.pen;
    if (shape === 'fill') return;
    if (shape !== 'brush') this.sheet.cells.set(this.base.cells);
    if (shape === 'stamp') this.paintCell(spot.x, spot.y);
    else if (shape === 'brush' || shape === 'line')
      traceLine(shape === 'brush' ? this.end : this.start, spot, this.dab);
    else traceRectangle(this.start, spot, shape === 'outline' ? size : Infinity, this.paintCell);
    this.end = spot;
  }

  private readonly dab = (x: number, y: number): void => {
    traceRectangle(...brushCorners({ x, y }, this.pen.size), Infinity, this.paintCell);
  };

  private readonly paintCell = (x: number, y: number): void => {
    const { width, height, cells } = this.sheet;
    if (x < this.pen.margin || y < 0 || x >= width - this.pen.margin || y >= height) return;
    for (const flip of this.flips) {
      const cell = (flip.y ? height - 1 - y : y) * width + (flip.x ? width - 1 - x : x);
      cells[cell] = this.pen.paint.apply(cells[cell], flip);
    }
  };
}
