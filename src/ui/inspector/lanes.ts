import { NOBODY } from '../../engine/world.ts';
import type { Happening } from '../../match/inspect/journal.ts';
import type { Scout } from '../../match/inspect/scout.ts';

/** One row of the timeline, and one filter of the log. */
export interface Lane {
  readonly label: string;
  readonly colour: string;
  readonly kinds: readonly Happening['kind'][];
}

/** The lanes that a mode's probe can fill. The labels tell them apart; the colours only help. */
export function listLanes({ probe }: Scout): Lane[] {
  const lanes: (Lane | undefined)[] = [
    probe.describeEvent && { label: probe.eventsLabel ?? 'Events', colour: '#e9eefb', kinds: ['event'] },
    probe.goalOf && { label: 'Decisions', colour: '#f0dc3c', kinds: ['decision'] },
    probe.stores && { label: 'Shares', colour: '#6cc4ff', kinds: ['told'] },
    probe.stores && { label: 'Lapses', colour: '#ff8a3d', kinds: ['misremembered', 'forgotten', 'wiped'] },
  ];
  return lanes.filter((lane) => lane !== undefined);
}

/** The match's happenings and one bot's, oldest first. */
export function listHappenings({ journal }: Scout, bot: number, fromTick: number, toTick: number): Happening[] {
  const own = bot === NOBODY ? [] : journal.between(bot, fromTick, toTick);
  return [...journal.between(NOBODY, fromTick, toTick), ...own].toSorted((a, b) => a.tick - b.tick);
}
