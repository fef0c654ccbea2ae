import { NOBODY } from '../engine/world.ts';
import type { Feed } from '../match/feed.ts';
import type { Match } from '../match/match.ts';
import type { Mirror } from '../net/mirror.ts';
import type { Visit } from '../net/visit.ts';
import { TickClock } from './tick-clock.ts';

/** Shows a room's matches, one after another, for as long as the visit lasts. A server cannot be paused. */
export class VisitFeed implements Feed {
  readonly visit: Visit;
  isDisposed: boolean = false;
  private readonly clock: TickClock = new TickClock();

  constructor(visit: Visit) {
    this.visit = visit;
  }

  get mirror(): Mirror {
    return this.visit.mirror.peek()!;
  }

  get match(): Match {
    return this.mirror.match;
  }

  get players(): readonly number[] {
    return this.mirror.viewer === NOBODY ? [] : [this.mirror.viewer];
  }

  advance(seconds: number, _isPaused: boolean, playTick: (step: () => void) => void): number {
    const { mirror, clock } = this;
    if (mirror.isOver || !mirror.hasPicture) return 1;
    for (let due = clock.advance(seconds, mirror.pace); due > 0; due--) playTick(() => mirror.step());
    return clock.blend;
  }

  /** The room shows its own results, from which the next match starts. */
  isOver(): boolean {
    return false;
  }

  dispose(): void {
    this.isDisposed = true;
    this.visit.leave();
  }
}
