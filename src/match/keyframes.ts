import { takeSnapshot, TICKS_PER_SECOND, type Snapshot, type World } from '../engine/world.ts';

const CLOSEST_TICKS = 10 * TICKS_PER_SECOND;
export const KEYFRAME_BUDGET_BYTES = 48 * 1024 * 1024;

/** Evenly spaced snapshots to seek from. Over their budget, every other one goes, so a long match seeks more slowly. */
export class Keyframes {
  private frames: Snapshot[] = [];
  private spacing: number = CLOSEST_TICKS;
  private dueTick: number = CLOSEST_TICKS;
  private readonly budgetBytes: number;

  constructor(budgetBytes: number = KEYFRAME_BUDGET_BYTES) {
    this.budgetBytes = budgetBytes;
  }

  get bytes(): number {
    return this.frames.length * (this.frames.at(0)?.bytes.length ?? 0);
  }

  /** Keeps the world's state if a frame is due. Call it each tick, once the commands stand. */
  offer(world: World): void {
    if (world.tick !== this.dueTick) return;
    this.frames.push(takeSnapshot(world));
    if (this.bytes > this.budgetBytes) {
      this.spacing *= 2;
      this.frames = this.frames.filter(({ tick }) => tick % this.spacing === 0);
    }
    this.dueTick = (Math.floor(world.tick / this.spacing) + 1) * this.spacing;
  }

  /** The latest frame before a tick. One at the tick itself will not do: it holds commands that are yet to be played. */
  before(tick: number): Snapshot | undefined {
    return this.frames.findLast((frame) => frame.tick < tick);
  }

  /** The frames before a tick, shared with these, for a match that goes another way from there. */
  fork(tick: number): Keyframes {
    const fork = new Keyframes(this.budgetBytes);
    fork.spacing = this.spacing;
    fork.frames = this.frames.filter((frame) => frame.tick < tick);
    fork.dueTick = Math.max(1, Math.ceil(tick / this.spacing)) * this.spacing;
    return fork;
  }
}
