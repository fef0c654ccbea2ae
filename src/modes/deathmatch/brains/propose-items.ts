import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { FETCH } from '../bots/goal-kinds.ts';
import { NO_PAD } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { consider } from '../bots/offer.ts';
import { findPadSeen } from '../bots/senses.ts';
import { offerTrip } from './trips.ts';

/** Offers each item that the bot remembers, and each on its chart of which it remembers nothing. */
export function proposeItems(minds: Minds, bot: number): void {
  const { brainOf, ItemMemory, gainByItem } = minds;
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const kind = valueOf(ItemMemory, record, ItemMemory.column.kind) | 0;
    if (kind !== NO_PAD && gainByItem[kind] > 0) proposeRemembered(minds, bot, record, kind);
  }
  const { chart, taste } = brainOf[bot];
  for (let index = 0; index < chart.length; index++) {
    const { cell, kind } = chart[index];
    if (gainByItem[kind] <= 0 || findRecord(ItemMemory, bot, cell) !== NONE) continue;
    const option = consider(minds, FETCH, cell, cell);
    option.gain = gainByItem[kind];
    option.chance = taste.stocked / (1 + taste.stocked);
    offerTrip(minds, bot);
  }
}

function proposeRemembered(minds: Minds, bot: number, record: number, kind: number): void {
  const { brainOf, Senses, ItemMemory, gainByItem } = minds;
  const { uses, taste } = brainOf[bot];
  const cell = ItemMemory.place[record];
  const inView = findPadSeen(Senses, bot, cell);
  if (inView >= 0 && Senses.padStocked[inView] === 1) return;

  const age = ageOf(ItemMemory, record);
  const backFrom = valueOf(ItemMemory, record, ItemMemory.column.backFrom);
  const backBy = valueOf(ItemMemory, record, ItemMemory.column.backBy);
  const isTimed = uses.timers || backBy === 0;
  if (!isTimed && age < taste.shun) return;
  const option = consider(minds, FETCH, cell, cell);
  option.gain = gainByItem[kind];
  option.chance = taste.stocked / (1 + taste.stocked);
  if (isTimed) {
    const arrival = age + option.travelSeconds;
    const spare = arrival - (backFrom + backBy) / 2;
    // Arriving within the window, the bot may still have to wait for part of what is left of it.
    const left = Math.max(0, backBy - arrival);
    const wait = arrival < backFrom ? -spare : (left * left) / (2 * (backBy - backFrom) || 1);
    option.waitSeconds = wait / taste.patience;
    option.chance += ((1 - option.chance) * taste.doubt) / (taste.doubt + Math.max(0, spare));
  }
  offerTrip(minds, bot);
}
