import { cellAt } from '../../../../level/grid.ts';
import { ageOf, findRecord, NONE, recordsOf, valueOf, type RecordTable } from '../../../../memory/records.ts';
import { NO_PAD } from '../../bots/memories.ts';
import type { Deathmatch } from '../../mode.ts';
import { ITEMS } from '../../tuning.ts';
import { believed, type ShownFactKey } from './room-facts.ts';

// The bots' beliefs, laid beside the true world. Only the inspector may do that.

export function cellOf({ state: { arena, Position } }: Deathmatch, entity: number): number {
  return cellAt(arena.grid, Position.x[entity], Position.y[entity]);
}

export function sectorOf(game: Deathmatch, entity: number): number {
  return game.state.arena.sectorOf[cellOf(game, entity)];
}

export function isStocked({ state: { world, Pad } }: Deathmatch, pad: number): boolean {
  return world.tick >= Pad.readyTick[pad];
}

export function padsByCell(game: Deathmatch): Map<number, number> {
  return new Map(Array.from(game.state.pads, (pad) => [cellOf(game, pad), pad]));
}

export function teamOf({ seats }: Deathmatch, bot: number): number[] {
  return seats.filter(({ team, human }) => !human && team === seats[bot - 1].team).map(({ entity }) => entity);
}

/** For each place that any of the bots knows, the freshest record of it. */
export function poolRecords(table: RecordTable, bots: readonly number[]): number[] {
  const freshest = new Map<number, number>();
  for (const record of bots.flatMap((bot) => recordsOf(table, bot))) {
    const held = freshest.get(table.place[record]);
    if (held === undefined || table.seenAt[record] > table.seenAt[held]) freshest.set(table.place[record], record);
  }
  return [...freshest.values()];
}

/** The other facts are a bot's tallies of what befell it, and the present has no true value for them. */
export function hasTruth(fact: string): boolean {
  return ['items', 'ammo', 'health', 'energy', 'enemies'].includes(fact);
}

/** What lies in each sector now; NaN throughout for a fact without a truth. */
export function truthBySector(game: Deathmatch, bot: number, fact: ShownFactKey): number[] {
  const { arena, fighters, pads, Fighter, Pad } = game.state;
  const values = arena.sectorNames.map((): number => (hasTruth(fact) ? 0 : NaN));
  if (fact === 'enemies') {
    for (const fighter of fighters) {
      if (Fighter.alive[fighter] === 1 && Fighter.team[fighter] !== Fighter.team[bot])
        values[sectorOf(game, fighter)]++;
    }
  } else if (fact === 'items' || fact === 'ammo' || fact === 'health' || fact === 'energy') {
    for (const pad of pads) {
      if (isStocked(game, pad)) values[sectorOf(game, pad)] += fact === 'items' ? 1 : ITEMS[Pad.kind[pad]][fact];
    }
  }
  return values;
}

export interface ItemBelief {
  readonly cell: number;
  readonly kind: number;
  /** Until the item should be back; 0 or less if it should be there. */
  readonly dueSeconds: number;
  /** The pad that is really there, if it is of the kind believed. */
  readonly pad: number | undefined;
  readonly isRight: boolean;
}

export function judgeItems(game: Deathmatch, bots: readonly number[], pads = padsByCell(game)): ItemBelief[] {
  const { ItemMemory } = game.minds;
  const { column } = ItemMemory;
  return poolRecords(ItemMemory, bots).flatMap((record) => {
    const kind = valueOf(ItemMemory, record, column.kind);
    if (kind === NO_PAD || !ITEMS[kind]) return [];
    const cell = ItemMemory.place[record];
    const back = (valueOf(ItemMemory, record, column.backFrom) + valueOf(ItemMemory, record, column.backBy)) / 2;
    const dueSeconds = back - ageOf(ItemMemory, record);
    const there = pads.get(cell);
    const pad = there !== undefined && game.state.Pad.kind[there] === kind ? there : undefined;
    return { cell, kind, dueSeconds, pad, isRight: pad !== undefined && isStocked(game, pad) === dueSeconds <= 0 };
  });
}

/** Gives, for any bot, the share of the sectors that it knows, and of its item records and room counts that are true. */
export function measurer(game: Deathmatch): (bot: number) => { knowledge: number; accuracy: number } {
  const { minds, world } = game;
  let known: { tick: number; pads: Map<number, number>; items: number[] } | undefined;
  return (bot) => {
    // The truth is worked out once a tick, or the cost would grow as bots times pads.
    if (known?.tick !== world.tick) {
      known = { tick: world.tick, pads: padsByCell(game), items: truthBySector(game, bot, 'items') };
    }
    const verdicts = judgeItems(game, [bot], known.pads).map(({ isRight }) => isRight);
    for (const record of recordsOf(minds.RoomMemory, bot)) {
      const count = believed(minds, record, 'items');
      if (!Number.isNaN(count)) verdicts.push(Math.round(count) === known.items[minds.RoomMemory.place[record]]);
    }
    return {
      knowledge: minds.RoomMemory.count[bot] / known.items.length,
      accuracy: verdicts.filter(Boolean).length / verdicts.length,
    };
  };
}

/** The freshest record of a place among some bots, or NONE. */
export function freshestRecord(table: RecordTable, bots: readonly number[], place: number): number {
  const records = bots.map((bot) => findRecord(table, bot, place)).filter((record) => record !== NONE);
  return records.toSorted((a, b) => table.seenAt[b] - table.seenAt[a]).at(0) ?? NONE;
}
