import { cosine, degrees, QUARTER_TURN, sine } from '../../../math/angle.ts';
import type { TiledObject } from './document.ts';
import type { Bounds } from './layers.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly points: readonly Point[];
  /** Whether it has an inside; otherwise it is a line or a point. */
  readonly closed: boolean;
}

const EDGES_PER_QUARTER = 4;
/** What starting a row costs, in cells filled. */
const ROW_WORK = 16;
/** Keeps a shape exactly one cell thick from counting as thinner. */
const NUDGE = 1e-6;

/** A rectangle whose corners are quarters of an ellipse with these radii. */
function roundedOutline(width: number, height: number, radiusX: number, radiusY: number): Shape {
  const points = [0, 1, 2, 3].flatMap((quarter) => {
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    return Array.from({ length: EDGES_PER_QUARTER + 1 }, (_, step) => {
      const angle = (quarter + step / EDGES_PER_QUARTER) * QUARTER_TURN;
      return { x: centreX + radiusX * cosine(angle), y: centreY + radiusY * sine(angle) };
    });
  });
  return { points, closed: true };
}

/** An object's outline in pixels, relative to its position, before it is turned. */
function plainOutline(object: TiledObject, alignment: string | undefined): Shape {
  const { width = 0, height = 0, polygon, polyline } = object;
  if (polygon?.length) return { points: polygon, closed: true };
  if (polyline?.length) return { points: polyline, closed: false };
  if (object.point || (width === 0 && height === 0)) return { points: [{ x: 0, y: 0 }], closed: false };
  if (object.ellipse) return roundedOutline(width, height, width / 2, height / 2);
  if (object.capsule) return roundedOutline(width, height, Math.min(width, height) / 2, Math.min(width, height) / 2);
  // A rectangle hangs from its top left corner, but a tile stands on its bottom left unless its tileset differs.
  const anchor = !object.gid ? 'topleft' : !alignment || alignment === 'unspecified' ? 'bottomleft' : alignment;
  const left = anchor.includes('left') ? 0 : anchor.includes('right') ? -width : -width / 2;
  const top = anchor.includes('top') ? 0 : anchor.includes('bottom') ? -height : -height / 2;
  const points = [0, 1, 3, 2].map((corner) => ({ x: left + (corner & 1) * width, y: top + (corner >> 1) * height }));
  return { points, closed: true };
}

/** An object's outline in tiles. `offset` is its layer's, and `tile` the size of the map's tiles, both in pixels. */
export function outlineOf(object: TiledObject, alignment: string | undefined, offset: Point, tile: Point): Shape {
  const { points, closed } = plainOutline(object, alignment);
  const angle = degrees((object.rotation ?? 0) % 360);
  // Rounded, so that quarter turns are exact.
  const [cos, sin] = [cosine(angle), sine(angle)].map((value) => Math.round(value * 1e8) / 1e8);
  const place = ({ x, y }: Point): Point => ({
    x: (offset.x + (object.x ?? 0) + x * cos - y * sin) / tile.x,
    y: (offset.y + (object.y ?? 0) + x * sin + y * cos) / tile.y,
  });
  return { points: points.map(place), closed };
}

export function boundsOf({ points }: Shape): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function middleOf(shape: Shape): Point {
  const { x, y, width, height } = boundsOf(shape);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The line down the middle of a four-sided shape that is too thin to be sure of covering any cell's centre. */
function spineOf({ points }: Shape): Point[] | undefined {
  if (points.length !== 4) return undefined;
  const middles = points.map(({ x, y }, side) => ({
    x: (x + points[(side + 1) % 4].x) / 2,
    y: (y + points[(side + 1) % 4].y) / 2,
  }));
  const isThin = (from: Point, to: Point): boolean =>
    (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y) < 1 - NUDGE;
  const [thinOneWay, thinOtherWay] = [isThin(middles[0], middles[2]), isThin(middles[1], middles[3])];
  if (thinOneWay === thinOtherWay) return undefined;
  return thinOneWay ? [middles[1], middles[3]] : [middles[0], middles[2]];
}

/** Draws shapes on the cells of a map, within a fixed amount of work. */
export class Painter {
  private readonly bounds: Bounds;
  private readonly refuse: () => never;
  private workLeft: number;

  constructor(bounds: Bounds, work: number, refuse: () => never) {
    this.bounds = bounds;
    this.workLeft = work;
    this.refuse = refuse;
  }

  /** The cell at a point of the map, or -1 outside it. */
  cellAt(x: number, y: number): number {
    const { x: left, y: top, width, height } = this.bounds;
    const column = Math.floor(x) - left;
    const row = Math.floor(y) - top;
    return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
  }

  /** Sets the cells whose centres a shape covers. Lines and slivers set the cells that they pass through. */
  paint(shape: Shape, cells: Uint8Array | Int32Array, value: number): void {
    const line = shape.closed ? spineOf(shape) : shape.points;
    if (line && line.length > 1) return this.trace(line, cells, value);
    if (shape.closed && this.fill(shape, cells, value)) return;
    const { x, y } = middleOf(shape);
    if (this.cellAt(x, y) >= 0) cells[this.cellAt(x, y)] = value;
  }

  private spend(work: number): void {
    this.workLeft -= work;
    if (this.workLeft < 0) this.refuse();
  }

  private trace(points: readonly Point[], cells: Uint8Array | Int32Array, value: number): void {
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]];
      const steps = Math.ceil(2 * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
      this.spend(steps);
      for (let step = 0; step < steps; step++) {
        const share = (step + 0.5) / steps;
        const cell = this.cellAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
        if (cell >= 0) cells[cell] = value;
      }
    }
  }

  private fill(shape: Shape, cells: Uint8Array | Int32Array, value: number): boolean {
    const { points } = shape;
    const { x: left, y: top, width, height } = this.bounds;
    const extent = boundsOf(shape);
    const endRow = Math.min(height, extent.y + extent.height - top);
    let covered = false;
    for (let row = Math.max(0, Math.floor(extent.y - top)); row < endRow; row++) {
      this.spend(points.length + ROW_WORK);
      const y = top + row + 0.5;
      const crossings: number[] = [];
      for (let index = 0; index < points.length; index++) {
        const from = points[index];
        const to = points[(index + 1) % points.length];
        if (from.y <= y === to.y <= y) continue;
        const x = from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
        crossings.push(Math.max(0, Math.min(width, Math.ceil(x - left - 0.5))));
      }
      crossings.sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        this.spend(crossings[index + 1] - crossings[index]);
        cells.fill(value, row * width + crossings[index], row * width + crossings[index + 1]);
        covered ||= crossings[index + 1] > crossings[index];
      }
    }
    return covered;
  }
}
