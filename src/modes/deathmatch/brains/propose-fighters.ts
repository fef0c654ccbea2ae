import { NOBODY } from '../../../engine/world.ts';
import { ageOf, endOf, NONE } from '../../../memory/records.ts';
import { HUNT, REGROUP } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { consider, offer, secondsTo } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';
import { TRAIL_SPANS } from '../bots/remember-foes.ts';
import { findSeen } from '../bots/senses.ts';
import { chanceToWin } from '../bots/strength.ts';
import { foeStrength } from './take-stock.ts';

/** A teammate this near is not walked up to, but walked with. */
const TOGETHER_SECONDS = 1.2;

/** Offers to follow the trail of each enemy lately seen, heard or reported. */
export function proposeHunts(minds: Minds, bot: number): void {
  const { terrain, travel, brainOf, outlook, Senses, FoeMemory } = minds;
  const { hunt, prudence, trail } = brainOf[bot].taste;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const foe = FoeMemory.place[record];
    const age = ageOf(FoeMemory, record);
    if (age > TRAIL_SPANS * trail || findSeen(Senses, bot, foe) >= 0) continue;
    const cell = outlook.foeCell[record - bot * FoeMemory.capacity];
    if (cell === NONE) continue;
    const around = outlook.threat[travel.rankOf(terrain.sectorOf[cell])];
    const win = chanceToWin(outlook.strength, Math.max(around, foeStrength(minds, record)));
    const option = consider(minds, HUNT, foe, cell);
    option.gain = hunt * win;
    option.chance = 1 / (1 + (age + option.travelSeconds) / trail);
    option.danger = hunt * prudence * (1 - win) * option.chance;
    offer(minds, bot);
  }
}

/** Offers to join each stronger teammate, and once with it, to go where it goes. */
export function proposeCompany(minds: Minds, bot: number): void {
  const { brainOf, Radio } = minds;
  const { company } = brainOf[bot].taste;
  const own = reported(Radio, bot, REPORT.strength);
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    const lead = reported(Radio, mate, REPORT.strength) - own || bot - mate;
    if (company === 0 || lead < 0 || reported(Radio, mate, REPORT.alive) === 0) continue;
    const at = reported(Radio, mate, REPORT.cell) | 0;
    const cell = secondsTo(minds, at) > TOGETHER_SECONDS ? at : reported(Radio, mate, REPORT.goalCell) | 0;
    consider(minds, REGROUP, mate, cell).gain = company;
    offer(minds, bot);
  }
}
