import { couldRank } from '../../../ai/goals.ts';
import { ALL_QUARTERS, unseenLandmark } from '../../../ai/survey.ts';
import { FULL_MOVE } from '../../../engine/commands.ts';
import { ITEM_KINDS } from '../../../level/arena.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { clamp, lengthOf } from '../../../math/scalar.ts';
import { estimateRate } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import { shareLeft } from '../bots/claims.ts';
import { EXPLORE, PATROL, RESUPPLY } from '../bots/goal-kinds.ts';
import { USUAL_STRENGTH } from '../bots/instincts.ts';
import type { Minds } from '../bots/minds.ts';
import { secondsTo } from '../bots/offer.ts';
import { surveyedQuarters } from '../bots/remember-rooms.ts';
import { chanceToWin } from '../bots/strength.ts';
import { ITEMS } from '../tuning.ts';
import { offerTrip, PRIOR_SECONDS } from './risk.ts';

/** A sector unvisited for this long may hold anything again. */
const REVISIT_SECONDS = 30;
/** The pull of a sector grows, up to this many times, while nobody checks it: so hiding does not work for ever. */
const MOST_NEGLECT = 8;
/** Knowing this many items halves curiosity: a team cannot tend more, and on a vast map would never stop exploring. */
const PLENTY_OF_ITEMS = 28;
const USUAL_ENEMIES = 0.25;
const AMMO = ITEM_KINDS.indexOf('ammo');
const HEALTH = ITEM_KINDS.indexOf('health');

/** Offers each sector around the bot: to look it over, to look for enemies there, or for the supplies it had. */
export function proposeSectors(minds: Minds, bot: number): void {
  const { sectors, travel, brainOf, outlook, Senses, RoomMemory } = minds;
  const { uses, taste } = brainOf[bot];
  const win = chanceToWin(outlook.strength, USUAL_STRENGTH);
  for (let index = 0; index < travel.nearbyCount; index++) {
    const sector = travel.nearby[index];
    const surveyed = surveyedQuarters(minds, bot, sector);
    if (uses.explore && surveyed !== ALL_QUARTERS) proposeExploring(minds, bot, sector, surveyed);
    if (sector === Senses.sector[bot]) continue;
    const record = findRecord(RoomMemory, bot, sector);
    const neglect = record === NONE ? 1 : ageOf(RoomMemory, record) / REVISIT_SECONDS;
    const lapsed = Math.min(1, neglect);
    const known = uses.enemies ? record : NONE;
    const enemies = estimateRate(RoomMemory, known, RoomMemory.column.enemies, USUAL_ENEMIES, PRIOR_SECONDS);
    const cell = sectors.centreOf[sector];
    const chance = ((lapsed * enemies) / (enemies + USUAL_ENEMIES)) * leaning(minds, bot, cell);
    offerTrip(minds, bot, PATROL, sector, cell, taste.patrol * win * clamp(neglect, 1, MOST_NEGLECT), chance, 0);
    if (record !== NONE) proposeResupply(minds, bot, record, lapsed);
  }
}

/** 1 for a cell straight ahead of the bot's movement, and less the further it would have to turn back. */
function leaning({ terrain: { grid }, brainOf, Senses, Intent }: Minds, bot: number, cell: number): number {
  const dx = centreX(grid, cell) - Senses.x[bot];
  const dy = centreY(grid, cell) - Senses.y[bot];
  const ahead = (dx * Intent.moveX[bot] + dy * Intent.moveY[bot]) / (FULL_MOVE * lengthOf(dx, dy) || 1);
  return 1 / (1 + brainOf[bot].taste.onward * Math.max(0, 1 - ahead));
}

function proposeExploring(minds: Minds, bot: number, sector: number, surveyed: number): void {
  const { skim } = minds.brainOf[bot].taste;
  const plenty = minds.ItemMemory.count[bot] / PLENTY_OF_ITEMS;
  const curiosity = minds.brainOf[bot].taste.curiosity / (1 + plenty * plenty * plenty * plenty);
  const cell = unseenLandmark(minds.landmarks, sector, surveyed);
  const chance = (surveyed === 0 ? 1 : Math.min(1, skim)) * leaning(minds, bot, cell);
  const left = shareLeft(minds, bot, EXPLORE, sector, curiosity * chance, secondsTo(minds, cell));
  offerTrip(minds, bot, EXPLORE, sector, cell, curiosity, chance * left, 0);
}

/** Falls back on a room's totals where the bot has no record of the items themselves. */
function proposeResupply(minds: Minds, bot: number, record: number, lapsed: number): void {
  const { sectors, brainOf, outlook, RoomMemory, Goal, gainByItem } = minds;
  const { column } = RoomMemory;
  const { uses, taste, chart } = brainOf[bot];
  const boxes = Math.min(1, (valueOf(RoomMemory, record, column.ammo) || 0) / ITEMS[AMMO].ammo);
  const kits = Math.min(1, (valueOf(RoomMemory, record, column.health) || 0) / ITEMS[HEALTH].health);
  const items = valueOf(RoomMemory, record, column.items) || 0;
  const gain = boxes * gainByItem[AMMO] + kits * gainByItem[HEALTH] + (taste.loot * items) / outlook.strength;
  const sector = RoomMemory.place[record];
  const cell = sectors.centreOf[sector];
  const chance = (lapsed * taste.stocked) / (1 + taste.stocked);
  if (gain <= 0 || chart.length > 0 || !couldRank(Goal, bot, scoreTrip(gain, chance, 0, secondsTo(minds, cell))))
    return;
  if (!uses.items || !knowsItemIn(minds, bot, sector)) offerTrip(minds, bot, RESUPPLY, sector, cell, gain, chance, 0);
}

function knowsItemIn({ terrain, ItemMemory }: Minds, bot: number, sector: number): boolean {
  for (let item = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); item < end; item++) {
    if (terrain.sectorOf[ItemMemory.place[item]] === sector) return true;
  }
  return false;
}
