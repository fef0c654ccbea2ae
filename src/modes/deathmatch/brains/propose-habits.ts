import { cellAt, isOpen } from '../../../level/grid.ts';
import { endOf, findRecord, NONE, valueOf, type RecordTable } from '../../../memory/records.ts';
import { STALK } from '../bots/goal-kinds.ts';
import { USUAL_STRENGTH } from '../bots/instincts.ts';
import type { Minds } from '../bots/minds.ts';
import { offer } from '../bots/offer.ts';
import { opponentAt, spotAt } from '../bots/opponent-places.ts';
import { heatOf } from '../bots/remember-opponents.ts';
import { chanceToWin } from '../bots/strength.ts';

/** The heat that must gather before a bot believes in a habit: seconds of sightings, and deaths. */
const PRIOR_SIGHTINGS = 20;
const PRIOR_DEATHS = 4;
/** Standing still for this long in all, and this share of the time, is camping. */
const CAMPING = { seconds: 2, share: 0.2 };

function addMenace(menace: Float64Array, table: RecordTable<'heat'>, bot: number, prior: number): void {
  const end = endOf(table, bot);
  let total = prior;
  for (let record = bot * table.capacity; record < end; record++) total += heatOf(table, record);
  for (let record = bot * table.capacity; record < end; record++) {
    menace[spotAt(table.place[record])] += heatOf(table, record) / total;
  }
}

function clearMenace(menace: Float64Array, table: RecordTable, bot: number): void {
  for (let record = bot * table.capacity, end = endOf(table, bot); record < end; record++) {
    menace[spotAt(table.place[record])] = 0;
  }
}

/** Fills `outlook.menace` with each sector's share of the bot's sightings of opponents, and of its deaths. */
export function recallHabits({ travel, outlook, HauntMemory, DeathMemory }: Minds, bot: number): void {
  addMenace(outlook.menace, HauntMemory, bot, PRIOR_SIGHTINGS);
  addMenace(outlook.menace, DeathMemory, bot, PRIOR_DEATHS);
  outlook.exposure[travel.nearby[0]] = 0;
  for (let index = 1; index < travel.nearbyCount; index++) {
    const sector = travel.nearby[index];
    outlook.exposure[sector] = outlook.exposure[travel.sectorBefore(sector)] + outlook.menace[sector];
  }
}

export function dismissHabits({ outlook, HauntMemory, DeathMemory }: Minds, bot: number): void {
  clearMenace(outlook.menace, HauntMemory, bot);
  clearMenace(outlook.menace, DeathMemory, bot);
}

/** From 0 to 2, and 1 where the score is level: how much more an opponent has killed the bot than died to it. */
function grudgeAgainst({ RivalMemory }: Minds, bot: number, opponent: number): number {
  const record = findRecord(RivalMemory, bot, opponent);
  if (record === NONE) return 1;
  const suffered = 1 + (valueOf(RivalMemory, record, RivalMemory.column.killedMe) || 0);
  return (2 * suffered) / (suffered + 1 + (valueOf(RivalMemory, record, RivalMemory.column.killedByMe) || 0));
}

/** The cell where a haunt's opponent camps, or NONE if it does not. */
export function campOf({ terrain: { grid }, HauntMemory }: Minds, record: number): number {
  const { column } = HauntMemory;
  const still = valueOf(HauntMemory, record, column.stillSeconds);
  if (!(still >= Math.max(CAMPING.seconds, CAMPING.share * valueOf(HauntMemory, record, column.seconds)))) return NONE;
  const x = Math.floor(valueOf(HauntMemory, record, column.campX));
  const y = Math.floor(valueOf(HauntMemory, record, column.campY));
  return isOpen(grid, x, y) ? cellAt(grid, x, y) : NONE;
}

/** Offers the haunt that promises most: an opponent often there, and a score to settle with it. */
export function proposeStalking(minds: Minds, bot: number): void {
  const { sectors, brainOf, outlook, HauntMemory } = minds;
  let best = NONE;
  let most = 0;
  for (let record = bot * HauntMemory.capacity, end = endOf(HauntMemory, bot); record < end; record++) {
    const promise = heatOf(HauntMemory, record) * grudgeAgainst(minds, bot, opponentAt(HauntMemory.place[record]));
    if (promise <= most) continue;
    most = promise;
    best = record;
  }
  if (best === NONE) return;
  const place = HauntMemory.place[best];
  const camp = campOf(minds, best);
  const win = chanceToWin(outlook.strength, USUAL_STRENGTH);
  const gain = brainOf[bot].taste.stalk * grudgeAgainst(minds, bot, opponentAt(place));
  const found = Math.min(1, outlook.menace[spotAt(place)]);
  const cell = camp === NONE ? sectors.centreOf[spotAt(place)] : camp;
  offer(minds, bot, STALK, place, cell, gain * win, found, gain * brainOf[bot].taste.prudence * (1 - win) * found, 0);
}
