import type { GameEvent } from '../engine/events.ts';
import { TICKS_PER_SECOND } from '../engine/world.ts';
import { clamp } from '../math/scalar.ts';
import type { TimedEvent } from './briefing.ts';
import { LowWater } from './low-water.ts';
import type { Moment } from './moments.ts';
import { EVENT_STEPS, type Frame } from './protocol.ts';

/** The shown tick keeps at least this far behind the newest frame, so that there is always one to blend toward. */
const MARGIN_TICKS = 0.75;
const CATCH_UP_PER_TICK = 0.012;
const MOST_CATCH_UP = 0.15;
/** Further behind than this, as after a hidden tab, the picture jumps to the present. */
const MOST_BEHIND_TICKS = 45;

/** The frames that a page has received, and a clock that runs just behind the newest of them. */
export class Playback {
  /** Not whole, as a rule. */
  shownTick: number = 0;
  /** Oldest first. The first is the last at or before `shownTick`. */
  readonly moments: Moment[] = [];
  private events: TimedEvent[] = [];
  private readonly lead: LowWater = new LowWater(TICKS_PER_SECOND);
  private readonly slotCount: number;

  constructor(slotCount: number) {
    this.slotCount = slotCount;
  }

  get newest(): Moment | undefined {
    return this.moments.at(-1);
  }

  add([tick, , , changes, events]: Frame): void {
    const slots = this.newest?.slots.slice() ?? new Float64Array(this.slotCount);
    for (let index = 0, slot = 0; index < changes.length; index += 2)
      slots[(slot += changes[index])] += changes[index + 1];
    if (this.moments.length === 0 || tick - this.shownTick > MOST_BEHIND_TICKS) {
      this.moments.length = this.events.length = 0;
      this.shownTick = tick - 3;
      this.lead.reset();
    }
    this.moments.push({ tick, slots });
    for (const [ago, type, actor, subject, ...inSteps] of events) {
      const [value, x, y] = inSteps.map((steps) => steps / EVENT_STEPS);
      this.events.push({ tick: tick - ago, type, actor, subject, value, x, y });
    }
  }

  /** Moves on by about a tick, and gives the events passed. It needs a frame to have arrived. */
  advance(): GameEvent[] {
    const { moments, lead } = this;
    const newestTick = this.newest!.tick;
    lead.note(newestTick - this.shownTick - 1);
    const catchUp = clamp((lead.least - MARGIN_TICKS) * CATCH_UP_PER_TICK, -MOST_CATCH_UP, MOST_CATCH_UP);
    this.shownTick = Math.min(newestTick, this.shownTick + 1 + catchUp);
    while (moments.length > 1 && moments[1].tick <= this.shownTick) moments.shift();
    const passed = this.events.filter(({ tick }) => tick <= this.shownTick);
    this.events = this.events.slice(passed.length);
    return passed;
  }
}
