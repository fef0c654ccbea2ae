import type { GameEvent } from '../engine/events.ts';
import type { Replication } from '../engine/netplay.ts';
import { NOBODY } from '../engine/world.ts';
import type { Layout } from './layout.ts';
import { EVENT_STEPS, type SentEvent } from './protocol.ts';

export interface TimedEvent extends GameEvent {
  /** The first tick whose state shows it. */
  readonly tick: number;
}

function isSame(truth: Float64Array, told: Float64Array, first: number, last: number): boolean {
  for (let slot = first; slot <= last; slot++) if (truth[slot] !== told[slot]) return false;
  return true;
}

/** What one viewer is told of a game. Frames arrive in order or not at all, so each holds only what changed. */
export class Briefing {
  readonly viewer: number;
  private readonly layout: Layout;
  private readonly replication: Replication;
  private readonly told: Float64Array;

  constructor(layout: Layout, replication: Replication, viewer: number) {
    this.viewer = viewer;
    this.layout = layout;
    this.replication = replication;
    this.told = new Float64Array(layout.slots);
  }

  changes(truth: Float64Array): number[] {
    const { viewer, told } = this;
    const changes: number[] = [];
    let lastChanged = 0;
    for (const { group, entity, at } of this.layout.rows) {
      const last = at + group.columns.length;
      // Sight is costly to work out. Where losing it hides nothing, it matters only once there is news.
      if (!group.hide && isSame(truth, told, at, last)) continue;
      const isKnown = viewer === NOBODY || (group.isKnownTo?.(viewer, entity) ?? true);
      if (!isKnown && !group.hide) continue;
      for (let slot = at; slot <= (isKnown ? last : at); slot++) {
        const value = isKnown ? truth[slot] : 0;
        if (value === told[slot]) continue;
        changes.push(slot - lastChanged, value - told[slot]);
        told[slot] = value;
        lastChanged = slot;
      }
    }
    return changes;
  }

  /** `isPredicting` is false while a bot plays the viewer's seat, whose page then foresees nothing. */
  events(events: readonly TimedEvent[], tick: number, isPredicting: boolean): SentEvent[] {
    const { viewer, replication } = this;
    const inSteps = (value: number): number => Math.round(value * EVENT_STEPS) | 0;
    const sent: SentEvent[] = [];
    for (const event of events) {
      if (isPredicting && replication.foresees(viewer, event)) continue;
      const relayed = viewer === NOBODY || !replication.relay ? [event] : replication.relay(viewer, event);
      for (const { type, actor, subject, value, x, y } of relayed) {
        sent.push([tick - event.tick, type, actor, subject, inSteps(value), inSteps(x), inSteps(y)]);
      }
    }
    return sent;
  }
}
