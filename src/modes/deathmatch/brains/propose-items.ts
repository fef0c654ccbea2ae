import { clamp } from '../../../math/scalar.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { FETCH } from '../bots/goal-kinds.ts';
import { NO_PAD } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { consider } from '../bots/offer.ts';
import { findPadSeen } from '../bots/senses.ts';
import { GAIN_TO_ENEMY } from '../bots/strength.ts';
import { theftRate } from '../bots/thefts.ts';
import { ITEMS } from '../tuning.ts';
import { offerTrip } from './trips.ts';

/** An item left alone for this long can be had later just as well. */
const CONTEST_SECONDS = 20;

/** Offers each item that the bot remembers, and each on its chart of which it remembers nothing. */
export function proposeItems(minds: Minds, bot: number): void {
  const { brainOf, ItemMemory, gainByItem } = minds;
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const kind = valueOf(ItemMemory, record, ItemMemory.column.kind);
    if (kind !== NO_PAD && gainByItem[kind] > 0) proposeRemembered(minds, bot, record, kind | 0);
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
  const { column } = ItemMemory;
  const { uses, taste } = brainOf[bot];
  const cell = ItemMemory.place[record];
  const inView = findPadSeen(Senses, bot, cell);
  if (inView >= 0 && Senses.padStocked[inView] === 1) return;

  const age = ageOf(ItemMemory, record);
  const backFrom = valueOf(ItemMemory, record, column.backFrom);
  const backBy = valueOf(ItemMemory, record, column.backBy);
  const isTimed = uses.timers || backBy === 0;
  if (!isTimed && age < taste.shun) return;
  const option = consider(minds, FETCH, cell, cell);
  const thefts = theftRate(minds, bot, record);
  const wouldGo = (thefts * CONTEST_SECONDS) / (1 + thefts * CONTEST_SECONDS);
  option.gain = gainByItem[kind] + taste.spite * wouldGo * GAIN_TO_ENEMY[kind];
  option.chance = taste.stocked / (taste.stocked + thefts * taste.doubt || 1);
  if (isTimed) {
    // Arriving within the window, the bot may have to wait, or the item may have lain there a while.
    const arrival = age + option.travelSeconds;
    const within = clamp(arrival, backFrom, backBy);
    const perWidth = 1 / (2 * (backBy - backFrom) || 1);
    const wait = Math.max(0, backFrom - arrival) + (backBy - within) * (backBy - within) * perWidth;
    const lain = Math.max(0, arrival - backBy) + (within - backFrom) * (within - backFrom) * perWidth;
    const left = 1 / (1 + thefts * lain * (1 + (thefts * lain) / 2));
    // Once taken, it is not there again for a whole period, though a look then starts a timer.
    const restocked = uses.timers ? Math.min(1, taste.checking + lain / ITEMS[kind].respawnSeconds) : 1;
    option.waitSeconds = wait / taste.patience;
    option.chance = left + (1 - left) * restocked * option.chance;
  }
  offerTrip(minds, bot);
}
