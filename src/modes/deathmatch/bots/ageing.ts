import { dueOn } from '../../../ai/rota.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { forget } from '../../../memory/lapses.ts';
import { ageOf, dropRecord, endOf, type RecordTable } from '../../../memory/records.ts';
import { ATTENTION_SECONDS } from './brain.ts';
import { FORGET_TICKS, type Minds } from './minds.ts';

export function ageMemories({ clock, stores }: Minds): void {
  for (const { table } of stores) table.now = clock.tick * SECONDS_PER_TICK;
}

export function forgetRecords({ clock, forgetting, sampling, brainOf, stores }: Minds): void {
  for (const bot of dueOn(sampling, clock.tick)) {
    if (brainOf[bot].fleeting.length === 0) continue;
    for (const { name, table } of stores)
      if (brainOf[bot].fleeting.includes(name)) dropOlderThan(table, bot, ATTENTION_SECONDS);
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
