import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { shareLeft } from '../bots/claims.ts';
import { FETCH } from '../bots/goal-kinds.ts';
import { NO_PAD } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { secondsTo } from '../bots/offer.ts';
import { findPadSeen } from '../bots/senses.ts';
import { offerTrip } from './risk.ts';

/** Offers each item that the bot remembers, and each on its chart of which it remembers nothing. */
export function proposeItems(minds: Minds, bot: number): void {
  const { brainOf, ItemMemory, gainByItem } = minds;
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const kind = valueOf(ItemMemory, record, ItemMemory.column.kind);
    if (kind !== NO_PAD && gainByItem[kind] > 0) proposeRemembered(minds, bot, record, gainByItem[kind]);
  }
  const { chart, taste } = brainOf[bot];
  for (const { cell, kind } of chart) {
    if (gainByItem[kind] <= 0 || findRecord(ItemMemory, bot, cell) !== NONE) continue;
    offerTrip(minds, bot, FETCH, cell, cell, gainByItem[kind], taste.stocked / (1 + taste.stocked), 0);
  }
}

function proposeRemembered(minds: Minds, bot: number, record: number, gain: number): void {
  const { brainOf, Senses, ItemMemory } = minds;
  const { uses, taste } = brainOf[bot];
  const cell = ItemMemory.place[record];
  const inView = findPadSeen(Senses, bot, cell);
  if (inView >= 0 && Senses.padStocked[inView] === 1) return;

  const age = ageOf(ItemMemory, record);
  const travel = secondsTo(minds, cell);
  const backFrom = valueOf(ItemMemory, record, ItemMemory.column.backFrom);
  const backBy = valueOf(ItemMemory, record, ItemMemory.column.backBy);
  let wait = 0;
  let chance = taste.stocked / (1 + taste.stocked);
  if (uses.timers || backBy === 0) {
    const spare = age + travel - (backFrom + backBy) / 2;
    // Arriving within the window, the bot may still have to wait for part of what is left of it.
    const left = Math.max(0, backBy - age - travel);
    wait = age + travel < backFrom ? -spare : (left * left) / (2 * (backBy - backFrom) || 1);
    wait /= taste.patience;
    chance += (1 - chance) / (1 + Math.max(0, spare) / taste.doubt);
  } else if (age < taste.shun) {
    return;
  }
  chance *= shareLeft(minds, bot, FETCH, cell, gain * chance, travel + wait);
  offerTrip(minds, bot, FETCH, cell, cell, gain, chance, wait);
}
