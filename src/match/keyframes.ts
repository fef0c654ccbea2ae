import { takeSnapshot, TICKS_PER_SECOND, type Snapshot, type World } from '../engine/world.ts';
import { clamp } from '../math/scalar.ts';

const CLOSEST_TICKS = 10 * TICKS_PER_SECOND;
const MEGABYTES = { perSeat: 6, least: 48, most: 192 };

/** A larger match has larger snapshots and slower ticks, and needs more room to seek as well. */
export function keyframeBudget(seats: number): number {
  return clamp(seats * MEGABYTES.perSeat, MEGABYTES.least, MEGABYTES.most) * 2 ** 20;
}

/** Snapshots to seek from. Over their budget, every other one goes, so a long match seeks more slowly. */
export class Keyframes {
  private readonly frames: Map<number, Snapshot> = new Map();
  private spacing: number = CLOSEST_TICKS;
  private readonly budgetBytes: number;

  constructor(budgetBytes: number) {
    this.budgetBytes = budgetBytes;
  }

  get bytes(): number {
    return [...this.frames.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
  }

  /** Keeps the world's state if a frame belongs at its tick. Call it once the tick's commands stand. */
  offer(world: World): void {
    const { frames } = this;
    if (world.tick % this.spacing !== 0 || world.tick === 0 || frames.has(world.tick)) return;
    frames.set(world.tick, takeSnapshot(world));
    while (this.bytes > this.budgetBytes) {
      this.spacing *= 2;
      for (const tick of frames.keys()) if (tick % this.spacing !== 0) frames.delete(tick);
    }
  }

  /** The latest frame before a tick. One at the tick itself will not do: it holds commands that are yet to be played. */
  before(tick: number): Snapshot | undefined {
    const { frames, spacing } = this;
    let at = Math.floor((tick - 1) / spacing) * spacing;
    while (at > 0 && !frames.has(at)) at -= spacing;
    return frames.get(at);
  }

  /** The frames before a tick, shared with these, for a match that goes another way from there. */
  fork(tick: number): Keyframes {
    const fork = new Keyframes(this.budgetBytes);
    fork.spacing = this.spacing;
    for (const [at, frame] of this.frames) if (at < tick) fork.frames.set(at, frame);
    return fork;
  }
}
