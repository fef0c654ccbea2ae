import { observe } from '../../memory/observing.ts';
import { clearMind, findRecord, NONE, valueOf, type RecordTable } from '../../memory/records.ts';
import type { Probe } from './probe.ts';

// Edits that suit any mode whose probe lists its stores.

export function wipeMinds({ stores = [], rethink }: Probe, bots: readonly number[]): void {
  for (const bot of bots) {
    for (const { table, outbox } of stores) for (const held of outbox ? [table, outbox] : [table]) clearMind(held, bot);
    rethink?.(bot);
  }
}

export function setForgetting({ stores = [] }: Probe, bots: readonly number[], perMinute: number): void {
  for (const { table } of stores) for (const bot of bots) table.forgetPerMinute[bot] = perMinute;
}

/** Makes a bot believe that it has just seen these facts of a place. */
export function plantBelief(table: RecordTable, bot: number, place: number, facts: Record<string, number>): void {
  const chance = table.misrememberChance[bot];
  table.misrememberChance[bot] = 0;
  const record = findRecord(table, bot, place);
  for (const [fact, value] of Object.entries(facts)) {
    const column = table.column[fact];
    // A look adds to a total, and the total itself is what is being set.
    const counted = record !== NONE && table.kinds[column] === 'total' ? valueOf(table, record, column) || 0 : 0;
    table.draft[column] = value - counted;
  }
  observe(table, bot, place, 0);
  table.misrememberChance[bot] = chance;
}
