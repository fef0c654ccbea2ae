/** By its centre, in pixels. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The free part of the screen, whose left edge is 0. */
export interface Bounds {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const BAND_PIXELS = 32;

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

/** Finds room for one frame's labels, first come, first served. */
export class TagLayout {
  /** Boxes by the bands of the screen that they reach into, so that a crowd is not compared pair by pair. */
  private bands: Box[][] = [];
  /** The spot that each label took. It tries that one second, so that it does not hop about while it is displaced. */
  private spots: Map<string, number> = new Map();
  private lastSpots: Map<string, number> = new Map();

  occupy(box: Box): void {
    for (const band of this.bandsOf(box)) band.push(box);
  }

  /** Takes the wanted box or one near it, inside the bounds. `drop` is how far the box lies below what it names. */
  place(key: string, wanted: Box, drop: number, { top, right, bottom }: Bounds): Box | undefined {
    const { width, height } = wanted;
    const shifts =
      drop === 0 ? [0, -height, height, -1.8 * height, 1.8 * height] : [0, -2 * drop, Math.sign(drop) * height];
    const x = Math.max(width / 2, Math.min(right - width / 2, wanted.x));
    for (const spot of new Set([0, (this.lastSpots.get(key) ?? 0) % shifts.length, ...shifts.keys()])) {
      const y = Math.max(top + height / 2, Math.min(bottom - height / 2, wanted.y + shifts[spot]));
      const box = { x, y, width, height };
      if (this.bandsOf(box).some((band) => band.some((taken) => overlap(taken, box)))) continue;
      this.occupy(box);
      this.spots.set(key, spot);
      return box;
    }
    return undefined;
  }

  endFrame(): void {
    this.bands = [];
    this.lastSpots = this.spots;
    this.spots = new Map();
  }

  private bandsOf({ y, height }: Box): Box[][] {
    const first = Math.max(0, Math.floor((y - height / 2) / BAND_PIXELS));
    const last = Math.max(0, Math.floor((y + height / 2) / BAND_PIXELS));
    return Array.from({ length: last - first + 1 }, (_, offset) => (this.bands[first + offset] ??= []));
  }
}
