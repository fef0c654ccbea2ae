import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';

const FIELD_OF_VIEW_DEGREES = 32;
/** From straight down: enough to show that walls have height, too little to hide much behind them. */
const TILT_RADIANS = 0.3;
const EASING_PER_SECOND = 9;

export interface Point {
  x: number;
  y: number;
}

/** Looks down on the floor, where x runs right and y runs down the screen, in cells. */
export class Camera {
  readonly lens: PerspectiveCamera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  /** Pixels at the right of the screen that a panel covers; the view centres on the rest. */
  coveredRight: number = 0;
  width: number = 1;
  height: number = 1;
  private readonly focus: Vector3 = new Vector3();
  private distance: number = 0;
  private readonly scratch: Vector3 = new Vector3();
  private readonly caster: Raycaster = new Raycaster();

  /** About how many pixels a cell spans at the centre of the view. */
  get pixelsPerCell(): number {
    return this.height / (2 * this.distance * Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360));
  }

  /** Makes the next `frame` jump rather than glide. */
  cut(): void {
    this.distance = 0;
  }

  /** Glides toward a view centred on x, y that holds at least `across` by `down` cells. */
  frame(x: number, y: number, across: number, down: number, seconds: number): void {
    const { lens, focus, width, height, coveredRight } = this;
    const cellsHigh = Math.max(down, (across * height) / Math.max(1, width - coveredRight));
    const distance = cellsHigh / (2 * Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360));
    const share = this.distance === 0 ? 1 : 1 - Math.exp(-EASING_PER_SECOND * seconds);
    this.distance += (distance - this.distance) * share;
    focus.lerp(this.scratch.set(x, 0, y), share);
    lens.position.set(
      focus.x,
      Math.cos(TILT_RADIANS) * this.distance,
      focus.z + Math.sin(TILT_RADIANS) * this.distance,
    );
    lens.lookAt(focus);
    lens.near = this.distance / 4;
    lens.far = this.distance * 3;
    lens.setViewOffset(width, height, coveredRight / 2, 0, width, height);
    lens.updateMatrixWorld();
  }

  /** Frames a whole grid, with room for the HUD above and below. */
  fit(across: number, down: number, seconds: number): void {
    this.frame(across / 2, down * 0.51, across * 1.14, down * 1.16, seconds);
  }

  /** Where a point above the floor is on the screen, in CSS pixels. */
  toScreen(x: number, y: number, height: number): Point {
    const projected = this.scratch.set(x, height, y).project(this.lens);
    return { x: ((projected.x + 1) * this.width) / 2, y: ((1 - projected.y) * this.height) / 2 };
  }

  /** The point `height` above the floor that lies under a place on the screen. */
  toFloor(screen: Point, height: number = 0): Point {
    const device = new Vector2((2 * screen.x) / this.width - 1, 1 - (2 * screen.y) / this.height);
    this.caster.setFromCamera(device, this.lens);
    const hit = this.caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), this.scratch) ?? this.focus;
    return { x: hit.x, y: hit.z };
  }
}
