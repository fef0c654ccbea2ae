import type { BotMemory } from '../../src/ai/bot-memory.ts';
import { resultOf, startMatch, type MatchResult } from '../../src/lab/bout.ts';
import type { Bout, Duel } from '../../src/lab/duel.ts';
import { cellAt } from '../../src/level/grid.ts';
import { ITEM_KINDS } from '../../src/level/arena.ts';
import { recordsOf, valueOf } from '../../src/memory/records.ts';
import type { Deathmatch } from '../../src/modes/deathmatch/mode.ts';

/** A bout whose set-up may change from one match to the next, while the memories carry on. */
export interface Series {
  readonly duels: readonly Duel[];
  readonly bout: Bout;
}

export interface SeriesMatch extends MatchResult {
  /** Items that the first brain's bots believe in at the start and at the end, and how many of those are not there. */
  readonly beliefs: readonly { readonly held: number; readonly wrong: number }[];
}

function countBeliefs(
  { seats, state: { arena }, minds: { ItemMemory } }: Deathmatch,
  side: number,
): SeriesMatch['beliefs'][0] {
  const kindAt = new Map(arena.items.map(({ kind, x, y }) => [cellAt(arena.grid, x, y), ITEM_KINDS.indexOf(kind)]));
  const kindOf = (record: number): number => valueOf(ItemMemory, record, ItemMemory.column.kind);
  const held = seats
    .filter((seat) => seat.side === side)
    .flatMap(({ entity }) => recordsOf(ItemMemory, entity))
    .filter((record) => kindOf(record) >= 0);
  return {
    held: held.length,
    wrong: held.filter((record) => kindAt.get(ItemMemory.place[record]) !== kindOf(record)).length,
  };
}

export function playSeries({ duels, bout }: Series): SeriesMatch[] {
  let memories: BotMemory[] = [];
  return duels.map((duel, round) => {
    const match = startMatch(duel, bout, {}, round, memories);
    const before = countBeliefs(match.game, Number(bout.swapped));
    match.playToEnd();
    if (round < duels.length - 1) memories = match.updateMemories(memories);
    return { ...resultOf(match, bout.swapped), beliefs: [before, countBeliefs(match.game, Number(bout.swapped))] };
  });
}
