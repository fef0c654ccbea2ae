import type { Seat } from '../engine/mode.ts';
import { mergeRecords } from '../memory/merging.ts';
import { NONE, type FactKind, type RecordTable } from '../memory/records.ts';
import { loadMind, saveMind, type Naming, type SavedRecord } from '../memory/saving.ts';

export interface SavedTable {
  facts: Record<string, FactKind>;
  records: SavedRecord[];
}

/** What one bot carries between the matches of one scope. */
export interface BotMemory {
  /** From `Mode.memoryScope`. */
  scope: string;
  /** The scope in a player's words, such as an arena's title. */
  title: string;
  bot: string;
  tables: Record<string, SavedTable>;
}

/** A table whose minds are the seats' entities, and the lasting names of its places. */
export interface NamedTable {
  readonly table: RecordTable;
  readonly places: Naming;
}

/** The tables that outlast a match, and whose they are. */
export interface LastingMemory {
  readonly scope: string;
  readonly title: string;
  readonly seats: readonly Seat[];
  readonly tables: Readonly<Record<string, NamedTable>>;
}

/** Taken to pass between matches: long enough for what was under way in the last one to be over. */
const INTERMISSION_SECONDS = 60;

/** It follows a seat whose name changes. */
export function seatNaming(seats: readonly Seat[]): Naming {
  const byEntity = new Map(seats.map((seat) => [seat.entity, seat]));
  return {
    nameOf: (entity) => byEntity.get(entity)?.name ?? '',
    indexOf: (name) => seats.find((seat) => seat.name === name)?.entity ?? NONE,
  };
}

/** The bots' records by name, as `Game.saveMemories` returns them. */
export function saveBots({ scope, title, seats, tables }: LastingMemory): BotMemory[] {
  const minds = seatNaming(seats);
  const kept = Object.entries(tables).map(([key, named]) => ({
    key,
    ...named,
    facts: { ...named.table.options.facts },
  }));
  return seats
    .filter(({ human }) => !human)
    .map(({ entity, name }) => {
      const saved = kept.map(({ key, table, places, facts }): [string, SavedTable] => [
        key,
        { facts, records: saveMind(table, entity, places, minds) },
      ]);
      return { scope, title, bot: name, tables: Object.fromEntries(saved) };
    });
}

/** Gives each bot the memories saved under its name and this scope. */
export function loadBots({ scope, seats, tables }: LastingMemory, memories: readonly BotMemory[]): void {
  const minds = seatNaming(seats.filter(({ human }) => !human));
  for (const memory of memories) {
    const bot = memory.scope === scope ? minds.indexOf(memory.bot) : NONE;
    if (bot === NONE) continue;
    for (const [key, { table, places }] of Object.entries(tables)) {
      const aged = memory.tables[key]?.records.map((record) => ({ ...record, age: record.age + INTERMISSION_SECONDS }));
      loadMind(table, bot, aged ?? [], places, minds);
    }
  }
}

/**
 * Applies what a bot learned and forgot between `base` and `mine` to its `stored` memory. Whatever else is stored
 * stays: what another match learned meanwhile, and records that this match had no use or no room for.
 */
export function mergeBotMemory(base: BotMemory | undefined, mine: BotMemory, stored: BotMemory | undefined): BotMemory {
  const merged = Object.entries(mine.tables).map(([key, { facts, records }]): [string, SavedTable] => [
    key,
    {
      facts,
      records: mergeRecords(facts, base?.tables[key]?.records ?? [], records, stored?.tables[key]?.records ?? []),
    },
  ]);
  return { ...mine, tables: { ...stored?.tables, ...Object.fromEntries(merged) } };
}

export function indexMemories(memories: readonly BotMemory[]): Map<string, BotMemory> {
  return new Map(memories.map((memory) => [keyOfMemory(memory), memory]));
}

export function keyOfMemory({ scope, bot }: BotMemory): string {
  return JSON.stringify([scope, bot]);
}

/** `mergeBotMemory` over whole lists. */
export function mergeMemories(
  base: readonly BotMemory[],
  mine: readonly BotMemory[],
  stored: readonly BotMemory[],
): BotMemory[] {
  const before = indexMemories(base);
  const merged = indexMemories(stored);
  for (const [key, memory] of indexMemories(mine)) {
    merged.set(key, mergeBotMemory(before.get(key), memory, merged.get(key)));
  }
  return [...merged.values()];
}
