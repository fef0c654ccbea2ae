import { couldRank } from '../../../ai/goals.ts';
import { NOBODY } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import { deferToClaims } from '../bots/claims.ts';
import { EXPLORE, FETCH } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { offer } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';

/** Beyond this, a bot is as alone as it can be. */
const ALONE_CELLS = 30;
/** A wait this long is as risky as a crossing of the sector. */
const CROSSING_SECONDS = 8;

/** From 0 to 1: how far a cell is from where the bot's teammates are going. */
function isolationAt({ terrain: { grid }, Radio }: Minds, bot: number, cell: number): number {
  const x = centreX(grid, cell);
  const y = centreY(grid, cell);
  let cells = Radio.mates[bot * MAX_MATES] === NOBODY ? 0 : ALONE_CELLS;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    if (reported(Radio, mate, REPORT.alive) === 0) continue;
    const goal = reported(Radio, mate, REPORT.goalCell) | 0;
    cells = Math.min(cells, lengthOf(centreX(grid, goal) - x, centreY(grid, goal) - y));
  }
  return cells / ALONE_CELLS;
}

/**
 * Offers the option being considered as a walk among enemies. The kills to be expected on the way add to its gain. Its
 * danger is the part of the gain that the bot may not live to collect, and the strength that would die with it.
 */
export function offerTrip(minds: Minds, bot: number): void {
  const { terrain, travel, brainOf, outlook, option, Goal } = minds;
  const { taste } = brainOf[bot];
  const rank = travel.rankOf(terrain.sectorOf[option.cell]);
  option.gain += taste.bounty * outlook.kills[rank];
  let survival = outlook.survival[rank];
  const seconds = option.travelSeconds + option.waitSeconds;
  if (!couldRank(Goal, bot, scoreTrip(option.gain, option.chance * survival, 0, seconds))) return;

  if (option.kind === FETCH || option.kind === EXPLORE) deferToClaims(minds, bot);
  survival /= 1 + (outlook.risk[rank] * option.waitSeconds) / CROSSING_SECONDS;
  if (taste.cohesion > 0) survival /= 1 + taste.cohesion * isolationAt(minds, bot, option.cell);
  option.danger += (option.gain * option.chance + taste.dread * outlook.ownStrength) * (1 - survival);
  offer(minds, bot);
}
