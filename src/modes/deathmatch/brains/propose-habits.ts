import { cellAt, isOpen } from '../../../level/grid.ts';
import { endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { STALK } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { consider, offer } from '../bots/offer.ts';
import { opponentAt, spotAt } from '../bots/opponent-places.ts';
import { heatOf } from '../bots/remember-opponents.ts';
import { chanceToWin, USUAL_STRENGTH } from '../bots/strength.ts';

/** Standing still for this long in all, and this share of the time, is camping. */
const CAMPING = { seconds: 2, share: 0.2 };

const MOST_GRUDGE = 2;

/** From 0 to the most, and 1 where the score is level: how much more an opponent has killed the bot than died to it. */
function grudgeAgainst({ RivalMemory }: Minds, bot: number, opponent: number): number {
  const record = findRecord(RivalMemory, bot, opponent);
  if (record === NONE) return 1;
  const suffered = 1 + (valueOf(RivalMemory, record, RivalMemory.column.killedMe) || 0);
  return (MOST_GRUDGE * suffered) / (suffered + 1 + (valueOf(RivalMemory, record, RivalMemory.column.killedByMe) || 0));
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
    const heat = heatOf(HauntMemory, record);
    if (MOST_GRUDGE * heat <= most) continue;
    const promise = heat * grudgeAgainst(minds, bot, opponentAt(HauntMemory.place[record]));
    if (promise <= most) continue;
    most = promise;
    best = record;
  }
  if (best === NONE) return;
  const place = HauntMemory.place[best];
  const camp = campOf(minds, best);
  const win = chanceToWin(outlook.strength, USUAL_STRENGTH);
  const gain = brainOf[bot].taste.stalk * grudgeAgainst(minds, bot, opponentAt(place));
  const option = consider(minds, STALK, place, camp === NONE ? sectors.centreOf[spotAt(place)] : camp);
  option.gain = gain * win;
  option.chance = Math.min(1, outlook.menace[spotAt(place)]);
  option.danger = gain * brainOf[bot].taste.prudence * (1 - win) * option.chance;
  offer(minds, bot);
}
