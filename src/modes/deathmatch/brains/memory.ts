import { ALL_QUARTERS, unseenLandmark } from '../../../ai/survey.ts';
import { NOBODY } from '../../../engine/world.ts';
import { ITEM_KINDS } from '../../../level/arena.ts';
import { estimateRate } from '../../../memory/observing.ts';
import { ageOf, confidenceOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import { EXPLORE, FETCH, HUNT, PATROL, REGROUP, RESUPPLY } from '../bots/goal-kinds.ts';
import { USUAL_STRENGTH, WORTH } from '../bots/instincts.ts';
import { NO_PAD } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { offer, secondsTo } from '../bots/offer.ts';
import { MAX_MATES, REPORT, reported } from '../bots/radio.ts';
import { expectedCell } from '../bots/remember-foes.ts';
import { surveyedQuarters } from '../bots/remember-rooms.ts';
import { findPadSeen, findSeen } from '../bots/senses.ts';
import { chanceToWin, strengthOf } from '../bots/strength.ts';
import { ITEMS } from '../tuning.ts';

/** Gains are in units of strength. */
const TASTE = {
  curiosity: 0.3,
  hunt: 0.8,
  patrol: 0.15,
  company: 0.12,
  /** For each point of damage a second that a sector has cost. */
  caution: 0.004,
  /** The share of a goal's chance that is left when a teammate has the better claim. */
  claimed: 0.15,
} as const;
/** An item nobody has checked for long is there this often. */
const USUALLY_STOCKED = 0.5;
const STOCK_DOUBT_SECONDS = 12;
const TRAIL_SECONDS = 5;
const REVISIT_SECONDS = 30;
const USUAL_ENEMIES = 0.25;
const PRIOR_SECONDS = 10;
const TOGETHER_SECONDS = 1.2;
const AMMO = ITEM_KINDS.indexOf('ammo');
const HEALTH = ITEM_KINDS.indexOf('health');

/** The default bot: it weighs all that it remembers of items, rooms, enemies and teammates. */
export function proposeFromMemory(minds: Minds, bot: number): void {
  const strength = strengthOf(minds.Senses.gear, bot);
  proposeItems(minds, bot, strength);
  proposeSectors(minds, bot, strength);
  proposeHunts(minds, bot, strength);
  proposeCompany(minds, bot);
}

function dangerIn({ RoomMemory }: Minds, bot: number, sector: number, strength: number): number {
  const record = findRecord(RoomMemory, bot, sector);
  return (
    (TASTE.caution * estimateRate(RoomMemory, record, RoomMemory.column.damage, 0, PRIOR_SECONDS)) / (1 + strength)
  );
}

/** 1, or much less if a teammate has announced the same goal and rates it above `score`. */
function shareLeft({ brainOf, Radio }: Minds, bot: number, kind: number, subject: number, score: number): number {
  if (!brainOf[bot].uses.claims) return 1;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES; slot++) {
    const mate = Radio.mates[slot];
    if (reported(Radio, mate, REPORT.goalKind) !== kind || reported(Radio, mate, REPORT.goalSubject) !== subject)
      continue;
    if (reported(Radio, mate, REPORT.goalScore) > score * 1.3) return TASTE.claimed;
  }
  return 1;
}

function proposeItems(minds: Minds, bot: number, strength: number): void {
  const { terrain, brainOf, Senses, ItemMemory, gainByItem } = minds;
  const { column } = ItemMemory;
  for (let record = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); record < end; record++) {
    const kind = valueOf(ItemMemory, record, column.kind);
    if (kind === NO_PAD || !(gainByItem[kind] > 0)) continue;
    const cell = ItemMemory.place[record];
    const inView = findPadSeen(Senses, bot, cell);
    if (inView >= 0 && Senses.padStocked[inView] === 1) continue;

    const age = ageOf(ItemMemory, record);
    const travel = secondsTo(minds, cell);
    const backFrom = valueOf(ItemMemory, record, column.backFrom);
    const backBy = valueOf(ItemMemory, record, column.backBy);
    let wait = 0;
    let chance = USUALLY_STOCKED;
    if (brainOf[bot].uses.timers || backBy === 0) {
      const spare = age + travel - (backFrom + backBy) / 2;
      // Arriving within the window, the bot may still have to wait for part of what is left of it.
      const left = Math.max(0, backBy - age - travel);
      wait = age + travel < backFrom ? -spare : (left * left) / (2 * (backBy - backFrom) || 1);
      chance += (1 - USUALLY_STOCKED) / (1 + Math.max(0, spare) / STOCK_DOUBT_SECONDS);
    } else if (age < STOCK_DOUBT_SECONDS) {
      continue;
    }
    const gain = gainByItem[kind];
    chance *= shareLeft(minds, bot, FETCH, cell, scoreTrip(gain, chance, 0, travel + wait));
    offer(minds, bot, FETCH, cell, cell, gain, chance, dangerIn(minds, bot, terrain.sectorOf[cell], strength), wait);
  }
}

function proposeSectors(minds: Minds, bot: number, strength: number): void {
  const { sectors, landmarks, travel, brainOf, Senses, RoomMemory } = minds;
  const { uses } = brainOf[bot];
  const win = chanceToWin(strength, USUAL_STRENGTH);
  for (let index = 0; index < travel.nearbyCount; index++) {
    const sector = travel.nearby[index];
    const surveyed = surveyedQuarters(minds, bot, sector);
    if (uses.explore && surveyed !== ALL_QUARTERS) {
      const cell = unseenLandmark(landmarks, sector, surveyed);
      const unknown = surveyed === 0 ? 1 : 0.6;
      const left = shareLeft(
        minds,
        bot,
        EXPLORE,
        sector,
        scoreTrip(TASTE.curiosity, unknown, 0, secondsTo(minds, cell)),
      );
      offer(minds, bot, EXPLORE, sector, cell, TASTE.curiosity, unknown * left, 0, 0);
      continue;
    }
    if (sector === Senses.sector[bot]) continue;
    const record = findRecord(RoomMemory, bot, sector);
    const lapsed = record === NONE ? 1 : Math.min(1, ageOf(RoomMemory, record) / REVISIT_SECONDS);
    const enemies = estimateRate(
      RoomMemory,
      uses.enemies ? record : NONE,
      RoomMemory.column.enemies,
      USUAL_ENEMIES,
      PRIOR_SECONDS,
    );
    const chance = (lapsed * enemies) / (enemies + USUAL_ENEMIES);
    offer(minds, bot, PATROL, sector, sectors.centreOf[sector], TASTE.patrol * win, chance, 0, 0);
    if (record !== NONE) proposeResupply(minds, bot, record, lapsed, strength);
  }
}

/** Falls back on a room's totals where the bot has no record of the items themselves. */
function proposeResupply(minds: Minds, bot: number, record: number, lapsed: number, strength: number): void {
  const { terrain, sectors, RoomMemory, ItemMemory, gainByItem } = minds;
  const boxes = Math.min(1, (valueOf(RoomMemory, record, RoomMemory.column.ammo) || 0) / ITEMS[AMMO].ammo);
  const kits = Math.min(1, (valueOf(RoomMemory, record, RoomMemory.column.health) || 0) / ITEMS[HEALTH].health);
  const gain = boxes * gainByItem[AMMO] + kits * gainByItem[HEALTH];
  if (gain <= 0) return;
  const sector = RoomMemory.place[record];
  for (let item = bot * ItemMemory.capacity, end = endOf(ItemMemory, bot); item < end; item++) {
    if (terrain.sectorOf[ItemMemory.place[item]] === sector) return;
  }
  const chance = lapsed * USUALLY_STOCKED * confidenceOf(RoomMemory, record);
  offer(
    minds,
    bot,
    RESUPPLY,
    sector,
    sectors.centreOf[sector],
    gain,
    chance,
    dangerIn(minds, bot, sector, strength),
    0,
  );
}

function proposeHunts(minds: Minds, bot: number, strength: number): void {
  const { Senses, FoeMemory } = minds;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const foe = FoeMemory.place[record];
    const age = ageOf(FoeMemory, record);
    if (age > 3 * TRAIL_SECONDS || findSeen(Senses, bot, foe) >= 0) continue;
    const cell = expectedCell(minds, record);
    if (cell === NONE) continue;
    const win = chanceToWin(strength, valueOf(FoeMemory, record, FoeMemory.column.strength) || USUAL_STRENGTH);
    const found = 1 / (1 + (age + secondsTo(minds, cell)) / TRAIL_SECONDS);
    offer(minds, bot, HUNT, foe, cell, TASTE.hunt * win, found, WORTH.death * (1 - win) * found * 0.5, 0);
  }
}

/** A bot with nothing better to do joins a stronger teammate. */
function proposeCompany(minds: Minds, bot: number): void {
  const { Radio } = minds;
  const own = reported(Radio, bot, REPORT.strength);
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES && Radio.mates[slot] !== NOBODY; slot++) {
    const mate = Radio.mates[slot];
    if (reported(Radio, mate, REPORT.alive) === 0 || reported(Radio, mate, REPORT.strength) <= own) continue;
    const cell = reported(Radio, mate, REPORT.cell);
    if (secondsTo(minds, cell) > TOGETHER_SECONDS) offer(minds, bot, REGROUP, mate, cell, TASTE.company, 1, 0, 0);
  }
}
