import { dueOn } from '../../../ai/rota.ts';
import { ALL_QUARTERS, surveyQuarters } from '../../../ai/survey.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { observe } from '../../../memory/observing.ts';
import { findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { ITEMS } from '../tuning.ts';
import { MAX_FINDS } from './components.ts';
import { LOOK_SECONDS, type Minds } from './minds.ts';
import { MAX_PADS_SEEN } from './senses.ts';

/** A long stay is saved in parts, so that it can be shared and stored before the bot leaves. */
const LONGEST_LOG_TICKS = 5 * TICKS_PER_SECOND;

/** Logs what a bot meets in its sector, and saves the log when it crosses into another or dies. */
export function logSectorVisits(minds: Minds): void {
  const { clock, looking, Senses, Visit } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    Visit.kills[bot] += Senses.newKills[bot];
    Visit.damage[bot] += Senses.newDamage[bot];
    const sector = Senses.alive[bot] === 1 ? Senses.sector[bot] : NONE;
    const hasLeft = sector !== Visit.sector[bot];
    if (hasLeft || clock.tick - Visit.sinceTick[bot] >= LONGEST_LOG_TICKS) saveVisit(minds, bot);
    if (hasLeft) {
      Visit.sector[bot] = sector;
      Visit.surveyed[bot] = Visit.findCount[bot] = 0;
    }
    if (sector !== NONE) logLook(minds, bot, sector);
  }
}

function logLook({ terrain, landmarks, view, Senses, Visit }: Minds, bot: number, sector: number): void {
  Visit.enemySeconds[bot] += Senses.seenCount[bot] * LOOK_SECONDS;
  if (Visit.surveyed[bot] !== ALL_QUARTERS) {
    view.placeAt(Senses, bot, Senses.facing[bot]);
    Visit.surveyed[bot] = surveyQuarters(landmarks, view, sector, Visit.surveyed[bot]);
  }
  for (let pad = bot * MAX_PADS_SEEN, end = pad + Senses.padCount[bot]; pad < end; pad++) {
    const cell = Senses.padCell[pad];
    if (Senses.padStocked[pad] === 0 || terrain.sectorOf[cell] !== sector || Visit.findCount[bot] === MAX_FINDS)
      continue;
    const next = bot * MAX_FINDS + Visit.findCount[bot];
    let find = bot * MAX_FINDS;
    while (find < next && Visit.findCell[find] !== cell) find++;
    if (find < next) continue;
    Visit.findCell[next] = cell;
    Visit.findKind[next] = Senses.padKind[pad];
    Visit.findCount[bot]++;
  }
}

/** The quarters of a sector that the bot, or whoever told it, has looked at. */
export function surveyedQuarters(
  { RoomMemory, Visit }: Minds,
  bot: number,
  sector: number,
  record: number = findRecord(RoomMemory, bot, sector),
): number {
  const recalled = record === NONE ? 0 : valueOf(RoomMemory, record, RoomMemory.column.surveyed);
  return (recalled & ALL_QUARTERS) | (Visit.sector[bot] === sector ? Visit.surveyed[bot] : 0);
}

function saveVisit(minds: Minds, bot: number): void {
  const { clock, RoomMemory, Visit } = minds;
  const { draft, column } = RoomMemory;
  const sector = Visit.sector[bot];
  if (sector !== NONE) {
    let ammo = 0;
    let health = 0;
    let energy = 0;
    for (let find = bot * MAX_FINDS, end = find + Visit.findCount[bot]; find < end; find++) {
      const item = ITEMS[Visit.findKind[find]];
      ammo += item.ammo;
      health += item.health;
      energy += item.energy;
    }
    // Finding nothing means "seen empty" only after a look at the whole sector.
    const nothing = Visit.surveyed[bot] === ALL_QUARTERS ? 0 : NaN;
    draft[column.ammo] = ammo || nothing;
    draft[column.health] = health || nothing;
    draft[column.energy] = energy || nothing;
    draft[column.items] = Visit.findCount[bot] || nothing;
    draft[column.kills] = Visit.kills[bot];
    draft[column.damage] = Visit.damage[bot];
    draft[column.enemies] = Visit.enemySeconds[bot];
    draft[column.surveyed] = surveyedQuarters(minds, bot, sector);
    observe(RoomMemory, bot, sector, (clock.tick - Visit.sinceTick[bot]) * SECONDS_PER_TICK);
  }
  Visit.sinceTick[bot] = clock.tick;
  Visit.kills[bot] = Visit.damage[bot] = Visit.enemySeconds[bot] = 0;
}
