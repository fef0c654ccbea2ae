import { couldRank, type GoalOption } from '../../../ai/goals.ts';
import { NOBODY } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { deferToClaims } from '../bots/claims.ts';
import { EXPLORE, FETCH } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { offer } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';

/** Beyond this, a bot is as alone as it can be. */
const ALONE_CELLS = 30;
/** A wait this long is as risky as a crossing of the sector. */
const CROSSING_SECONDS = 8;

/** Adds to an option's danger the part of what is left of its gain that these odds take away. */
function endanger(option: GoalOption, odds: number): void {
  option.danger += (Math.max(0, option.gain * option.chance - option.danger) * odds) / (1 + odds);
}

/** Adds the danger of being far from where the bot's teammates are going. */
function fearIsolation({ terrain: { grid }, brainOf, option, Radio }: Minds, bot: number): void {
  const x = centreX(grid, option.cell);
  const y = centreY(grid, option.cell);
  let cells = ALONE_CELLS;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    if (reported(Radio, mate, REPORT.alive) === 0) continue;
    const goal = reported(Radio, mate, REPORT.goalCell) | 0;
    cells = Math.min(cells, lengthOf(centreX(grid, goal) - x, centreY(grid, goal) - y));
  }
  endanger(option, (brainOf[bot].taste.cohesion * cells) / ALONE_CELLS);
}

/**
 * Offers the option being considered as a walk among enemies. The kills to be expected on the way add to its gain. Its
 * danger is the part of the gain that the bot may not live to collect, and the strength that would die with it.
 */
export function offerTrip(minds: Minds, bot: number): void {
  const { terrain, travel, brainOf, outlook, option, Radio, Goal } = minds;
  const { taste } = brainOf[bot];
  const rank = travel.rankOf(terrain.sectorOf[option.cell]);
  option.gain += taste.bounty * outlook.kills[rank];
  if (!couldRank(Goal, bot, option)) return;

  if (option.kind === FETCH || option.kind === EXPLORE) deferToClaims(minds, bot);
  const survival = outlook.survival[rank] / (1 + (outlook.risk[rank] * option.waitSeconds) / CROSSING_SECONDS);
  option.danger = (option.gain * option.chance + taste.dread * outlook.ownStrength) * (1 - survival);
  if (!couldRank(Goal, bot, option)) return;
  if (taste.cohesion > 0 && Radio.mates[bot * MAX_MATES] !== NOBODY) fearIsolation(minds, bot);
  offer(minds, bot);
}
