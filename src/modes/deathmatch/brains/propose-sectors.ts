import { couldRank } from '../../../ai/goals.ts';
import { ALL_QUARTERS, unseenLandmark } from '../../../ai/survey.ts';
import { FULL_MOVE } from '../../../engine/commands.ts';
import { ITEM_KINDS } from '../../../level/arena.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { clamp, lengthOf } from '../../../math/scalar.ts';
import { endOf, NONE, valueOf } from '../../../memory/records.ts';
import { EXPLORE, PATROL, RESUPPLY } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { consider } from '../bots/offer.ts';
import { surveyedQuarters } from '../bots/remember-rooms.ts';
import { chanceToWin, USUAL_STRENGTH } from '../bots/strength.ts';
import { ITEMS } from '../tuning.ts';
import { USUAL_ENEMIES } from './take-stock.ts';
import { offerTrip } from './trips.ts';

/** The pull of a sector grows, up to this many times, while nobody checks it: so hiding does not work for ever. */
const MOST_NEGLECT = 8;
/** Knowing this many items halves curiosity: a team cannot tend more, and on a vast map would never stop exploring. */
const PLENTY_OF_ITEMS = 28;
const AMMO = ITEM_KINDS.indexOf('ammo');
const HEALTH = ITEM_KINDS.indexOf('health');

/** Offers to look over each sector around the bot that it has not seen all of. */
export function proposeExploring(minds: Minds, bot: number): void {
  const { travel, landmarks, brainOf, outlook, ItemMemory } = minds;
  const { uses, taste } = brainOf[bot];
  const plenty = ItemMemory.count[bot] / PLENTY_OF_ITEMS;
  for (let rank = 0; uses.explore && rank < travel.nearbyCount; rank++) {
    const sector = travel.nearby[rank];
    const surveyed = surveyedQuarters(minds, bot, sector, outlook.room[rank]);
    if (surveyed === ALL_QUARTERS) continue;
    const option = consider(minds, EXPLORE, sector, unseenLandmark(landmarks, sector, surveyed));
    option.gain = taste.curiosity / (1 + plenty * plenty * plenty * plenty);
    option.chance = surveyed === 0 ? 1 : Math.min(1, taste.skim);
    leanOnward(minds, bot);
    offerTrip(minds, bot);
  }
}

/** Lowers the chance of the option being considered, the further the bot would have to turn back for it. */
function leanOnward({ terrain: { grid }, brainOf, option, Senses, Intent }: Minds, bot: number): void {
  const dx = centreX(grid, option.cell) - Senses.x[bot];
  const dy = centreY(grid, option.cell) - Senses.y[bot];
  const ahead = (dx * Intent.moveX[bot] + dy * Intent.moveY[bot]) / (FULL_MOVE * lengthOf(dx, dy) || 1);
  option.chance /= 1 + brainOf[bot].taste.onward * Math.max(0, 1 - ahead);
}

/** Offers to look for enemies in each other sector around the bot. */
export function proposePatrols(minds: Minds, bot: number): void {
  const { sectors, travel, brainOf, outlook } = minds;
  const gain = brainOf[bot].taste.patrol * chanceToWin(outlook.strength, USUAL_STRENGTH);
  for (let rank = 1; rank < travel.nearbyCount; rank++) {
    const sector = travel.nearby[rank];
    const neglect = outlook.neglect[rank];
    const option = consider(minds, PATROL, sector, sectors.centreOf[sector]);
    option.gain = gain * clamp(neglect, 1, MOST_NEGLECT);
    option.chance = (Math.min(1, neglect) * outlook.traffic[rank]) / (outlook.traffic[rank] + USUAL_ENEMIES);
    leanOnward(minds, bot);
    offerTrip(minds, bot);
  }
}

/** Falls back on a room's totals where the bot has no record of the items themselves. */
export function proposeResupplies(minds: Minds, bot: number): void {
  const { travel, brainOf, outlook } = minds;
  for (let rank = 1; brainOf[bot].chart.length === 0 && rank < travel.nearbyCount; rank++) {
    if (outlook.room[rank] !== NONE) proposeResupply(minds, bot, rank);
  }
}

function proposeResupply(minds: Minds, bot: number, rank: number): void {
  const { sectors, brainOf, outlook, RoomMemory, Goal, gainByItem } = minds;
  const { column } = RoomMemory;
  const { uses, taste } = brainOf[bot];
  const record = outlook.room[rank];
  const items = valueOf(RoomMemory, record, column.items);
  if (!(items > 0)) return;
  const boxes = Math.min(1, (valueOf(RoomMemory, record, column.ammo) || 0) / ITEMS[AMMO].ammo);
  const kits = Math.min(1, (valueOf(RoomMemory, record, column.health) || 0) / ITEMS[HEALTH].health);
  const sector = RoomMemory.place[record];
  const option = consider(minds, RESUPPLY, sector, sectors.centreOf[sector]);
  option.gain = boxes * gainByItem[AMMO] + kits * gainByItem[HEALTH] + (taste.loot * items) / outlook.strength;
  option.chance = (Math.min(1, outlook.neglect[rank]) * taste.stocked) / (1 + taste.stocked);
  if (option.gain <= 0 || !couldRank(Goal, bot, option)) return;
  if (!uses.items || !knowsItemIn(minds, bot, sector)) offerTrip(minds, bot);
}

function knowsItemIn({ terrain, ItemMemory }: Minds, bot: number, sector: number): boolean {
  for (let item = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); item < end; item++) {
    if (terrain.sectorOf[ItemMemory.place[item]] === sector) return true;
  }
  return false;
}
