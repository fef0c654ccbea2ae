import { restoreSnapshot } from '../engine/world.ts';
import { Match } from './match.ts';
import { missesCheckpoint, obey } from './tape.ts';
import type { Edit, Timeline } from './timeline.ts';

/** A match of its own that plays a timeline's past, so that the real one is never disturbed. */
export class Playhead {
  readonly timeline: Timeline;
  readonly match: Match;
  private readonly beforeEdit: ((edit: Edit) => void) | undefined;

  /** `match` must have the timeline's set-up, and be at its first tick. */
  constructor(
    timeline: Timeline,
    match: Match = new Match(timeline.mode, timeline.setup),
    beforeEdit?: (edit: Edit) => void,
  ) {
    this.beforeEdit = beforeEdit;
    this.timeline = timeline;
    this.match = match;
    match.commandHooks.push(() => {
      obey(timeline.tape, match.game);
      if (missesCheckpoint(timeline.tape, match)) timeline.diverge(match.tick);
      if (!timeline.areMindsRederived) timeline.areMindsRederived = this.botsDissent();
      timeline.keyframes.offer(match.game.world);
    });
    this.applyEdits();
  }

  get isAtEnd(): boolean {
    return this.match.tick >= this.timeline.ticks;
  }

  step(): void {
    if (this.isAtEnd) return;
    this.match.step();
    this.applyEdits();
    this.timeline.checkEnd(this.match);
  }

  /** Goes to a tick, or as near as the timeline reaches. The events on the way are not passed to the ring's readers. */
  seek(wanted: number): void {
    const { timeline, match } = this;
    const { world } = match.game;
    const tick = Math.max(0, Math.min(wanted, timeline.ticks));
    const frame = timeline.keyframes.before(tick) ?? timeline.start;
    const { written } = world.events;
    if (match.tick > tick || match.tick < frame.tick) {
      restoreSnapshot(world, frame);
      if (frame === timeline.start) this.applyEdits();
    }
    while (match.tick < tick && !this.isAtEnd) this.step();
    world.events.written = written;
    // The way here may have shown that the timeline cannot be trusted this far.
    if (match.tick > timeline.ticks) this.seek(timeline.ticks);
  }

  private applyEdits(): void {
    for (const edit of this.timeline.edits) {
      if (edit.tick !== this.match.tick) continue;
      this.beforeEdit?.(edit);
      edit.apply(this.match.game);
    }
  }

  private botsDissent(): boolean {
    const { seats, Command, Intent } = this.match.game;
    for (const { entity, human } of seats) {
      if (human) continue;
      if (Command.moveX[entity] !== Intent.moveX[entity] || Command.moveY[entity] !== Intent.moveY[entity]) return true;
      if (Command.aim[entity] !== Intent.aim[entity] || Command.buttons[entity] !== Intent.buttons[entity]) return true;
    }
    return false;
  }
}
