import { couldRank } from '../../../ai/goals.ts';
import { NOBODY } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { estimateRate } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import { USUAL_STRENGTH } from '../bots/instincts.ts';
import type { Minds } from '../bots/minds.ts';
import { offer, secondsTo } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';
import { expectedCell } from '../bots/remember-foes.ts';
import { chanceToWin, strengthOf } from '../bots/strength.ts';

/** A teammate or an enemy this far away counts for half. */
const REACH_CELLS = 8;
/** Beyond this, a bot is as alone as it can be. */
const ALONE_CELLS = 30;
/** The weight of "nothing happens here" against what has been seen of a sector. */
export const PRIOR_SECONDS = 10;
const CROSSING_SECONDS = 8;
/** The chance of winning above which a bot would rather meet an opponent than miss one. */
const WORTH_A_FIGHT = 0.6;
const HEAVY_DAMAGE_PER_SECOND = 10;

function nearness(dx: number, dy: number): number {
  return 1 / (1 + (dx * dx + dy * dy) / (REACH_CELLS * REACH_CELLS));
}

/** The strength of the enemy in a foe record; gunfire could be anyone's. */
export function foeStrength({ FoeMemory }: Minds, record: number): number {
  return valueOf(FoeMemory, record, FoeMemory.column.strength) || USUAL_STRENGTH;
}

/** Works out the deciding bot's strength and the threats to it, into `outlook`. */
export function takeStock(minds: Minds, bot: number): void {
  const { terrain, brainOf, outlook, Senses, Radio, FoeMemory } = minds;
  const { grid } = terrain;
  const { taste } = brainOf[bot];
  outlook.strength = strengthOf(Senses.gear, bot);
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    const cell = reported(Radio, mate, REPORT.cell);
    const near = nearness(centreX(grid, cell) - Senses.x[bot], centreY(grid, cell) - Senses.y[bot]);
    outlook.strength +=
      taste.backup * near * reported(Radio, mate, REPORT.alive) * reported(Radio, mate, REPORT.strength);
  }
  outlook.threatCount = 0;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const age = ageOf(FoeMemory, record);
    const cell = age < 3 * taste.trail ? expectedCell(minds, record) : NONE;
    if (cell === NONE) continue;
    outlook.threatX[outlook.threatCount] = centreX(grid, cell);
    outlook.threatY[outlook.threatCount] = centreY(grid, cell);
    outlook.threat[outlook.threatCount++] = foeStrength(minds, record) / (1 + age / taste.trail);
  }
}

function isolationAt({ terrain: { grid }, Radio }: Minds, bot: number, x: number, y: number): number {
  let cells = ALONE_CELLS;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    if (reported(Radio, mate, REPORT.alive) === 0) continue;
    const cell = reported(Radio, mate, REPORT.goalCell);
    cells = Math.min(cells, lengthOf(centreX(grid, cell) - x, centreY(grid, cell) - y));
  }
  return Radio.mates[bot * MAX_MATES] === NOBODY ? 0 : cells / ALONE_CELLS;
}

/** The odds against living to reach a cell. */
function riskAt(minds: Minds, bot: number, cell: number): number {
  const { terrain, brainOf, outlook, Senses, RoomMemory } = minds;
  const { taste } = brainOf[bot];
  const x = centreX(terrain.grid, cell);
  const y = centreY(terrain.grid, cell);
  const sector = terrain.sectorOf[cell];
  const room = findRecord(RoomMemory, bot, sector);
  const damage = estimateRate(RoomMemory, room, RoomMemory.column.damage, 0, PRIOR_SECONDS) / HEAVY_DAMAGE_PER_SECOND;
  let risk = (taste.caution * damage) / (outlook.strength * outlook.strength);
  risk += taste.cohesion * isolationAt(minds, bot, x, y);
  const against = Math.max(threatAt(minds, x, y), threatAt(minds, (x + Senses.x[bot]) / 2, (y + Senses.y[bot]) / 2));
  return risk + taste.fear * (1 - chanceToWin(outlook.strength, against));
}

/** The strength of the enemies thought to be around a point. */
export function threatAt({ outlook }: Minds, x: number, y: number): number {
  let strength = 0;
  for (let foe = 0; foe < outlook.threatCount; foe++) {
    strength += outlook.threat[foe] * nearness(outlook.threatX[foe] - x, outlook.threatY[foe] - y);
  }
  return strength;
}

/** Offers a trip whose danger is the part of its gain that the bot may not live to collect. */
export function offerTrip(
  minds: Minds,
  bot: number,
  kind: number,
  subject: number,
  cell: number,
  gain: number,
  chance: number,
  waitSeconds: number,
): void {
  const { terrain, travel, brainOf, outlook, Goal } = minds;
  const { wariness } = brainOf[bot].taste;
  const sector = terrain.sectorOf[cell];
  const onTheWay = travel.isNearby(sector) ? outlook.exposure[sector] : outlook.menace[sector];
  const meeting = Math.min(1, onTheWay + (outlook.menace[sector] * waitSeconds) / CROSSING_SECONDS);
  const edge = meeting * (chanceToWin(outlook.strength, USUAL_STRENGTH) - WORTH_A_FIGHT);
  if (!couldRank(Goal, bot, scoreTrip(gain, chance, 0, secondsTo(minds, cell) + waitSeconds))) return;
  const risk = riskAt(minds, bot, cell) + wariness * Math.max(0, -edge);
  offer(minds, bot, kind, subject, cell, gain, chance, (gain * chance * risk) / (1 + risk), waitSeconds);
}
