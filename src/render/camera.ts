import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { clamp } from '../math/scalar.ts';

const FIELD_OF_VIEW_DEGREES = 32;
/** From straight down: enough to show that walls have height, too little to hide much behind them. */
const TILT_RADIANS = 0.3;
const EASING_PER_SECOND = 9;
/** How far the view may lag off a followed figure, as a share of the screen. Thumbs cover much of a touch screen. */
const SLACK = { usual: 0.2, touch: 0.1 };
/** How many cells beyond a grid's edge the view would rather stop. */
const MARGIN_CELLS = 3;
/** The share of the view that `roam` counts on: the tilt narrows its near edge, and the HUD covers its far one. */
const ROAMED_SHARE = 0.8;
const ZOOM = { least: 0.1, most: 16 };

/** In cells on the floor, or in CSS pixels on the screen. */
export interface Point {
  x: number;
  y: number;
}

/** How a figure is followed. */
export interface Following {
  /** The least that the view holds, across and down. */
  readonly cells: number;
  /** From the figure to where the view would be centred, far from any edge. */
  readonly lean?: Point;
  readonly isTouched?: boolean;
}

/** The centre nearest to `wanted` at which a view of `span` cells shows little beyond a grid of `size`. */
function centreWithin(wanted: number, span: number, size: number): number {
  const inset = clamp(span / 2 - MARGIN_CELLS, 0, size / 2);
  return clamp(wanted, inset, size - inset);
}

/** Looks down on the floor, where x runs right and y runs down the screen, in cells. */
export class Camera {
  readonly lens: PerspectiveCamera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  /** Pixels at the edges of the screen that panels cover; the view centres on the rest. */
  readonly covered: { top: number; right: number; bottom: number } = { top: 0, right: 0, bottom: 0 };
  width: number = 1;
  height: number = 1;
  private readonly focus: Vector3 = new Vector3();
  private distance: number = 0;
  private jumps: boolean = true;
  /** The user's own zoom and centre, which override those that the view asks for. */
  private zoom: number = 1;
  private pinned: Point | undefined;
  private readonly scratch: Vector3 = new Vector3();
  private readonly caster: Raycaster = new Raycaster();

  /** About how many pixels a cell spans at the centre of the view. */
  get pixelsPerCell(): number {
    return this.height / (2 * this.distance * Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360));
  }

  /** Makes the next `frame` jump rather than glide. */
  cut(): void {
    this.jumps = true;
  }

  get isSteered(): boolean {
    return this.zoom !== 1 || this.pinned !== undefined;
  }

  /** Zooms in by a factor, about a place on the screen or else about whatever the view follows. */
  zoomBy(factor: number, screen?: Point): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, ZOOM.least, ZOOM.most);
    if (!screen) return;
    const fixed = this.toFloor(screen);
    const { x, y } = this.pinned ?? { x: this.focus.x, y: this.focus.z };
    const shrink = before / this.zoom;
    this.pinned = { x: fixed.x + (x - fixed.x) * shrink, y: fixed.y + (y - fixed.y) * shrink };
    this.cut();
  }

  /** Drags the floor across the screen, in CSS pixels. */
  panBy(right: number, down: number): void {
    const { x, y } = this.pinned ?? { x: this.focus.x, y: this.focus.z };
    this.pinned = { x: x - right / this.pixelsPerCell, y: y - down / this.pixelsPerCell };
    this.cut();
  }

  /** Gives the framing back to the view. */
  release(): void {
    this.zoom = 1;
    this.pinned = undefined;
  }

  private get freeWidth(): number {
    return Math.max(1, this.width - this.covered.right);
  }

  private get freeHeight(): number {
    return Math.max(1, this.height - this.covered.top - this.covered.bottom);
  }

  /** Of a view that holds at least `across` by `down` cells before the user's zoom. */
  private cellsPerPixel(across: number, down: number): number {
    return Math.max(down / this.freeHeight, across / this.freeWidth) / this.zoom;
  }

  /** Glides toward a view centred on x, y that holds at least `across` by `down` cells. */
  frame(x: number, y: number, across: number, down: number, seconds: number): void {
    const { lens, focus, width, height, covered, pinned } = this;
    const cellsHigh = height * this.cellsPerPixel(across, down);
    const distance = cellsHigh / (2 * Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360));
    const share = this.jumps ? 1 : 1 - Math.exp(-EASING_PER_SECOND * seconds);
    this.jumps = false;
    this.distance += (distance - this.distance) * share;
    focus.lerp(this.scratch.set(pinned?.x ?? x, 0, pinned?.y ?? y), share);
    lens.position.set(
      focus.x,
      Math.cos(TILT_RADIANS) * this.distance,
      focus.z + Math.sin(TILT_RADIANS) * this.distance,
    );
    lens.lookAt(focus);
    lens.near = this.distance / 4;
    lens.far = this.distance * 3;
    lens.setViewOffset(width, height, covered.right / 2, (covered.bottom - covered.top) / 2, width, height);
    lens.updateMatrixWorld();
  }

  /** Follows a figure over a grid. Near an edge the view hangs back, to show more of the grid and less of what is beyond. */
  follow(figure: Point, grid: { width: number; height: number }, following: Following, seconds: number): void {
    const { cells, lean = { x: 0, y: 0 }, isTouched } = following;
    const cellsPerPixel = cells / Math.max(1, Math.min(this.width, this.height));
    const centre = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const span = this[side] * cellsPerPixel;
      const shift = centreWithin(figure[axis] + lean[axis], span, grid[side]) - figure[axis];
      const slack = span * (isTouched ? SLACK.touch : SLACK.usual);
      // On a touch screen, the buttons and the bots' words lie just below the middle.
      const least = isTouched && axis === 'y' ? 0 : -slack;
      return figure[axis] + clamp(shift, Math.min(least, lean[axis]), Math.max(slack, lean[axis]));
    };
    this.frame(centre('x', 'width'), centre('y', 'height'), cells, cells, seconds);
  }

  /** Shows an onlooker the part of a large grid around a figure, which may be far off centre near an edge. */
  roam(figure: Point, grid: { width: number; height: number }, across: number, down: number, seconds: number): void {
    const scale = this.cellsPerPixel(across, down);
    const x = centreWithin(figure.x, ROAMED_SHARE * this.freeWidth * scale, grid.width);
    const y = centreWithin(figure.y, ROAMED_SHARE * this.freeHeight * scale, grid.height);
    this.frame(x, y, across, down, seconds);
  }

  /** Frames a whole grid, with room for the HUD above and below unless panels have taken its place. */
  fit(across: number, down: number, seconds: number): void {
    const [wider, higher] = this.covered.top > 0 ? [1.08, 1.04] : [1.14, 1.16];
    this.frame(across / 2, down * 0.51, across * wider, down * higher, seconds);
  }

  /** Where a point above the floor is on the screen, in CSS pixels. */
  toScreen(x: number, y: number, height: number): Point {
    const projected = this.scratch.set(x, height, y).project(this.lens);
    return { x: ((projected.x + 1) * this.width) / 2, y: ((1 - projected.y) * this.height) / 2 };
  }

  /** Whether anything within a cell or two of a point on the floor can be on the screen. */
  sees({ x, y }: Point): boolean {
    const at = this.toScreen(x, y, 0);
    return Math.min(at.x, at.y, this.width - at.x, this.height - at.y) > -3 * this.pixelsPerCell;
  }

  /** The point `height` above the floor that lies under a place on the screen. */
  toFloor(screen: Point, height: number = 0): Point {
    const device = new Vector2((2 * screen.x) / this.width - 1, 1 - (2 * screen.y) / this.height);
    this.caster.setFromCamera(device, this.lens);
    const hit = this.caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), this.scratch) ?? this.focus;
    return { x: hit.x, y: hit.z };
  }
}
