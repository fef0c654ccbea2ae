import { dueOn } from '../../../ai/rota.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { forget } from '../../../memory/lapses.ts';
import { ageOf, dropRecord, endOf, type RecordTable } from '../../../memory/records.ts';
import { FORGET_TICKS, type Minds } from './minds.ts';

export function ageMemories({ clock, stores }: Minds): void {
  for (const { table } of stores) table.now = clock.tick * SECONDS_PER_TICK;
}

export function forgetRecords({ clock, forgetting, talking, brainOf, stores }: Minds): void {
  for (const bot of dueOn(talking, clock.tick)) {
    for (const { name, table } of stores) {
      const span = brainOf[bot].spanSeconds[name];
      if (span !== undefined) dropOlderThan(table, bot, span);
    }
  }
  for (const bot of dueOn(forgetting, clock.tick)) {
    for (const { table } of stores) forget(table, bot, FORGET_TICKS * SECONDS_PER_TICK);
  }
}

function dropOlderThan(table: RecordTable, bot: number, seconds: number): void {
  for (let record = endOf(table, bot) - 1; record >= bot * table.capacity; record--) {
    if (ageOf(table, record) > seconds) dropRecord(table, bot, record);
  }
}
