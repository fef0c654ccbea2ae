import { NOBODY } from '../../../engine/world.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { estimateRate } from '../../../memory/observing.ts';
import { ageOf, endOf, findRecord, NONE, valueOf, type RecordTable } from '../../../memory/records.ts';
import type { Minds } from '../bots/minds.ts';
import { spotAt } from '../bots/opponent-places.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';
import { TRAIL_SPANS } from '../bots/remember-foes.ts';
import { heatOf } from '../bots/remember-opponents.ts';
import { findSeen, MAX_SEEN } from '../bots/senses.ts';
import { runSteps, type BotStep } from '../bots/steps.ts';
import { apparentStrength, chanceToWin, USUAL_STRENGTH } from '../bots/strength.ts';

/** A teammate this far away counts for half. */
const REACH_CELLS = 8;
/** What a sector is expected to show, and that belief's weight against what has been seen of it. */
export const USUAL_ENEMIES = 0.25;
const PRIOR_SECONDS = 10;
/** A sector unvisited for this long may hold anything again. */
const REVISIT_SECONDS = 30;
/** The heat that must gather before a bot believes in a habit: seconds of sightings, and deaths. */
const PRIOR_SIGHTINGS = 20;
const PRIOR_DEATHS = 4;
const HEAVY_DAMAGE_PER_SECOND = 10;

/** The strength of the enemy in a foe record; gunfire could be anyone's. */
export function foeStrength({ FoeMemory }: Minds, record: number): number {
  return valueOf(FoeMemory, record, FoeMemory.column.strength) || USUAL_STRENGTH;
}

const STEPS: readonly BotStep[] = [
  recallRooms,
  countBackup,
  countSeenFoes,
  spreadRememberedFoes,
  recallHabits,
  weighSectors,
];

/** Works out, into `outlook`, where the deciding bot expects enemies, and how each walk from here would go. */
export function takeStock(minds: Minds, bot: number): void {
  runSteps(STEPS, minds, bot);
}

function recallRooms({ travel, brainOf, outlook, RoomMemory }: Minds, bot: number): void {
  for (let rank = 0; rank < travel.nearbyCount; rank++) {
    const record = (outlook.room[rank] = findRecord(RoomMemory, bot, travel.nearby[rank]));
    const known = brainOf[bot].uses.enemies ? record : NONE;
    outlook.neglect[rank] = record === NONE ? 1 : ageOf(RoomMemory, record) / REVISIT_SECONDS;
    outlook.traffic[rank] = estimateRate(RoomMemory, known, RoomMemory.column.enemies, USUAL_ENEMIES, PRIOR_SECONDS);
    outlook.foes[rank] = outlook.threat[rank] = 0;
  }
}

function countBackup({ terrain: { grid }, brainOf, outlook, Senses, Radio }: Minds, bot: number): void {
  let backup = 0;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    const cell = reported(Radio, mate, REPORT.cell);
    const dx = (centreX(grid, cell) - Senses.x[bot]) / REACH_CELLS;
    const dy = (centreY(grid, cell) - Senses.y[bot]) / REACH_CELLS;
    backup += (reported(Radio, mate, REPORT.alive) * reported(Radio, mate, REPORT.strength)) / (1 + dx * dx + dy * dy);
  }
  outlook.strength = outlook.ownStrength + brainOf[bot].taste.backup * backup;
}

function countSeenFoes({ terrain, travel, outlook, Senses }: Minds, bot: number): void {
  for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) {
    const rank = travel.rankOf(terrain.sectorOf[cellAt(terrain.grid, Senses.seenX[seen], Senses.seenY[seen])]);
    outlook.foes[rank]++;
    outlook.threat[rank] += apparentStrength(Senses.seenToughness[seen], Senses.seenWeapon[seen]);
  }
}

/** An enemy counts in the sector to which it was heading and, for less, in those next to it. */
function spreadRememberedFoes(minds: Minds, bot: number): void {
  const { terrain, sectors, travel, brainOf, outlook, Senses, FoeMemory } = minds;
  const { trail, spread } = brainOf[bot].taste;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const age = ageOf(FoeMemory, record);
    const cell = age < TRAIL_SPANS * trail ? outlook.foeCell[record - bot * FoeMemory.capacity] : NONE;
    if (cell === NONE) continue;
    const sector = terrain.sectorOf[cell];
    const neighbours = sectors.neighboursOf[sector];
    const strength = foeStrength(minds, record);
    const there = 1 / (1 + age / trail);
    // One in view is counted in its own sector already.
    for (let index = findSeen(Senses, bot, FoeMemory.place[record]) < 0 ? -1 : 0; index < neighbours.length; index++) {
      const rank = travel.rankOf(index < 0 ? sector : neighbours[index]);
      const share = index < 0 ? there : there * spread;
      outlook.foes[rank] += share;
      outlook.threat[rank] += share * strength;
    }
  }
}

function recallHabits(minds: Minds, bot: number): void {
  addMenace(minds, bot, minds.HauntMemory, PRIOR_SIGHTINGS);
  addMenace(minds, bot, minds.DeathMemory, PRIOR_DEATHS);
}

function addMenace({ outlook }: Minds, bot: number, table: RecordTable<'heat'>, prior: number): void {
  const end = endOf(table, bot);
  let total = prior;
  for (let record = bot * table.capacity; record < end; record++) total += heatOf(table, record);
  for (let record = bot * table.capacity; record < end; record++) {
    outlook.menace[spotAt(table.place[record])] += heatOf(table, record) / total;
  }
}

/** Leaves `outlook` ready for the next bot, in a time that does not grow with the map. */
export function clearMenace({ outlook, HauntMemory, DeathMemory }: Minds, bot: number): void {
  clearSpots(outlook.menace, HauntMemory, bot);
  clearSpots(outlook.menace, DeathMemory, bot);
}

function clearSpots(bySpot: Float64Array, table: RecordTable, bot: number): void {
  for (let record = bot * table.capacity, end = endOf(table, bot); record < end; record++) {
    bySpot[spotAt(table.place[record])] = 0;
  }
}

function weighSectors({ travel, brainOf, outlook, RoomMemory }: Minds, bot: number): void {
  const { room, traffic, menace, foes, threat, risk, survival, kills, strength } = outlook;
  const { taste } = brainOf[bot];
  const { column } = RoomMemory;
  const caution = taste.caution / (HEAVY_DAMAGE_PER_SECOND * strength * strength);
  for (let rank = 0; rank < travel.nearbyCount; rank++) {
    const regulars = taste.wariness * menace[travel.nearby[rank]] + taste.traffic * traffic[rank];
    foes[rank] += regulars;
    threat[rank] += regulars * USUAL_STRENGTH;
    const meeting = ((rank === 0 ? taste.pressure : 1) * foes[rank]) / (1 + foes[rank]);
    const win = chanceToWin(strength, threat[rank] / (Math.min(1, foes[rank]) || 1));
    const damage = estimateRate(RoomMemory, room[rank], column.damage, 0, PRIOR_SECONDS);
    const arrival = rank === 0 ? 1 : survival[travel.before[rank]];
    risk[rank] = taste.fear * meeting * (1 - win) + caution * damage;
    survival[rank] = arrival / (1 + risk[rank]);
    kills[rank] = rank === 0 ? 0 : kills[travel.before[rank]] + arrival * meeting * win;
  }
  const beyond = travel.nearbyCount;
  survival[beyond] = survival[beyond - 1];
  foes[beyond] = threat[beyond] = risk[beyond] = kills[beyond] = 0;
}
