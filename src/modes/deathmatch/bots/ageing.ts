import { dueOn } from '../../../ai/rota.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { forget } from '../../../memory/lapses.ts';
import { FORGET_TICKS, type Minds } from './minds.ts';

export function ageMemories({ clock, stores }: Minds): void {
  for (const { table } of stores) table.now = clock.tick * SECONDS_PER_TICK;
}

export function forgetRecords({ clock, forgetting, stores }: Minds): void {
  for (const bot of dueOn(forgetting, clock.tick)) {
    for (const { table } of stores) forget(table, bot, FORGET_TICKS * SECONDS_PER_TICK);
  }
}
