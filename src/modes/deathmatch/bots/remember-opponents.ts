import { dueOn } from '../../../ai/rota.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { observe } from '../../../memory/observing.ts';
import { ageOf, findRecord, NONE, valueOf, type RecordTable } from '../../../memory/records.ts';
import { BODY } from '../tuning.ts';
import { STALK } from './goal-kinds.ts';
import { SAMPLE_TICKS, type Minds } from './minds.ts';
import { habitPlace, MAX_SPOTS, spotAt } from './opponent-places.ts';
import { MAX_SEEN } from './senses.ts';

/** Evidence of a habit has a quarter of its weight after this long, so that a new habit soon outweighs an old. */
const COOLING_SECONDS = 240;
/** However long a habit has stood, this much fresh evidence of another outweighs it. */
const MOST_HEAT = 20;
/** The share of a haunt's heat that is left after each sample in which a stalker found nobody there. */
const LET_DOWN = 0.85;
const SAMPLE_SECONDS = SAMPLE_TICKS * SECONDS_PER_TICK;
const STILL_CELLS_PER_SECOND = 0.5;
/** Two sightings this close in time are of one movement. */
const TRACKED_SECONDS = 1;
const DOORWAY_CELLS = 2.5;
/** An enemy first seen this near a door, and heading this straight away from it, has come through it. */
const TRACE_CELLS = 7;
const STRAIGHT_COSINE = 0.85;

type HabitTable = RecordTable<'heat'>;

/** A habit's evidence as it stands now; 0 for no record. */
export function heatOf(table: HabitTable, record: number): number {
  if (record === NONE) return 0;
  const cooled = 1 + ageOf(table, record) / COOLING_SECONDS;
  return (valueOf(table, record, table.column.heat) || 0) / (cooled * cooled);
}

function noteHabit(table: HabitTable, bot: number, opponent: number, spot: number, seconds: number): void {
  const place = habitPlace(opponent, spot % MAX_SPOTS);
  table.draft[table.column.heat] = Math.min(MOST_HEAT, heatOf(table, findRecord(table, bot, place)) + (seconds || 1));
  observe(table, bot, place, seconds);
}

/** Keeps a record on each opponent: the kills each way, where it killed the bot, where it lingers, and its doors. */
export function rememberOpponents(minds: Minds): void {
  const { clock, looking, sampling, brainOf, Senses } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    if (!brainOf[bot].uses.habits) continue;
    noteKills(minds, bot);
    for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) noteDoor(minds, bot, seen);
  }
  for (const bot of dueOn(sampling, clock.tick)) {
    if (!brainOf[bot].uses.habits || Senses.alive[bot] === 0) continue;
    for (let seen = bot * MAX_SEEN, end = seen + Senses.seenCount[bot]; seen < end; seen++) noteHaunt(minds, bot, seen);
    if (Senses.seenCount[bot] === 0) coolEmptyHaunt(minds, bot);
  }
}

function noteKills({ Senses, RivalMemory, DeathMemory }: Minds, bot: number): void {
  if (Senses.killed[bot] !== NOBODY) {
    RivalMemory.draft[RivalMemory.column.killedMe] = 0;
    RivalMemory.draft[RivalMemory.column.killedByMe] = 1;
    observe(RivalMemory, bot, Senses.killed[bot], 0);
  }
  if (Senses.killedBy[bot] === NOBODY) return;
  RivalMemory.draft[RivalMemory.column.killedMe] = 1;
  RivalMemory.draft[RivalMemory.column.killedByMe] = 0;
  observe(RivalMemory, bot, Senses.killedBy[bot], 0);
  DeathMemory.draft[DeathMemory.column.deaths] = 1;
  noteHabit(DeathMemory, bot, Senses.killedBy[bot], Senses.sector[bot], 0);
}

function noteHaunt({ terrain, Senses, HauntMemory }: Minds, bot: number, seen: number): void {
  const { draft, column } = HauntMemory;
  const isStill = lengthOf(Senses.seenVelocityX[seen], Senses.seenVelocityY[seen]) < STILL_CELLS_PER_SECOND;
  draft[column.seconds] = SAMPLE_SECONDS;
  draft[column.stillSeconds] = isStill ? SAMPLE_SECONDS : 0;
  if (isStill) {
    draft[column.campX] = Math.floor(Senses.seenX[seen]);
    draft[column.campY] = Math.floor(Senses.seenY[seen]);
  }
  const sector = terrain.sectorOf[cellAt(terrain.grid, Senses.seenX[seen], Senses.seenY[seen])];
  noteHabit(HauntMemory, bot, Senses.seenWho[seen], sector, SAMPLE_SECONDS);
}

function coolEmptyHaunt({ Senses, Goal, HauntMemory }: Minds, bot: number): void {
  if (Goal.kind[bot] !== STALK || spotAt(Goal.subject[bot]) !== Senses.sector[bot]) return;
  const record = findRecord(HauntMemory, bot, Goal.subject[bot]);
  if (record === NONE) return;
  HauntMemory.draft[HauntMemory.column.heat] = LET_DOWN * heatOf(HauntMemory, record);
  observe(HauntMemory, bot, Goal.subject[bot], 0);
}

/**
 * Counts a door when an enemy being tracked changes sector beside it, or when one comes into view heading away
 * from it. It reads the sighting before this one, so it runs before `rememberFoes`.
 */
function noteDoor({ terrain, sectors, Senses, FoeMemory, DoorMemory }: Minds, bot: number, seen: number): void {
  const { grid, sectorOf } = terrain;
  const x = Senses.seenX[seen];
  const y = Senses.seenY[seen];
  const sector = sectorOf[cellAt(grid, x, y)];
  const last = findRecord(FoeMemory, bot, Senses.seenWho[seen]);
  const { column } = FoeMemory;
  const isTracked = last !== NONE && ageOf(FoeMemory, last) < TRACKED_SECONDS;
  const from = isTracked
    ? sectorOf[cellAt(grid, valueOf(FoeMemory, last, column.x), valueOf(FoeMemory, last, column.y))]
    : NONE;
  if (from === sector) return;
  for (const index of sectors.portalsOf[sector]) {
    const portal = sectors.portals[index];
    const side = portal.sectors[0] === sector ? 0 : 1;
    const cells = lengthOf(x - portal.x, y - portal.y);
    const away = (x - portal.x) * Senses.seenVelocityX[seen] + (y - portal.y) * Senses.seenVelocityY[seen];
    const cameFromIt = isTracked
      ? cells < DOORWAY_CELLS && portal.sectors[1 - side] === from
      : cells < TRACE_CELLS && away > STRAIGHT_COSINE * cells * BODY.cellsPerSecond;
    if (!cameFromIt) continue;
    DoorMemory.draft[DoorMemory.column.passes] = 1;
    noteHabit(DoorMemory, bot, Senses.seenWho[seen], index * 2 + side, 0);
    return;
  }
}
