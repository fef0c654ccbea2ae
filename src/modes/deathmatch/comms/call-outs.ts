import { dueOn } from '../../../ai/rota.ts';
import { emit } from '../../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { ageOf, findRecord, NONE, TOLD, valueOf, type RecordTable } from '../../../memory/records.ts';
import { FETCH, HEED, HUNT, RESUPPLY, RETREAT, STALK } from '../bots/goal-kinds.ts';
import { GUNFIRE, NO_PAD } from '../bots/memories.ts';
import type { Minds } from '../bots/minds.ts';
import { opponentAt } from '../bots/opponent-places.ts';
import { MAX_SEEN } from '../bots/senses.ts';
import { CALL_OUT } from '../events.ts';
import { ITEMS } from '../tuning.ts';
import { packCall, type Call } from './calls.ts';
import type { Comms } from './state.ts';

const BOT_QUIET_TICKS = 8 * TICKS_PER_SECOND;
const TEAM_QUIET_TICKS = 3 * TICKS_PER_SECOND;
/** Items that come back sooner than this are too common to mention. */
const PRIZE_SECONDS = 30;

type PlacedCall = Call & { readonly cell: number };

/** Has bots say, for the people on their team, what they see, or the record that they are acting on. */
export function callOut({ minds, seats, events, Voice, teamQuietUntilTick }: Comms): void {
  const { clock, looking, terrain, Senses } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    const { team } = seats[bot - 1];
    if (Voice.human[bot] === 1 || Senses.alive[bot] === 0) continue;
    if (clock.tick < Math.max(Voice.quietUntilTick[bot], teamQuietUntilTick[team])) continue;
    const call = callOf(minds, bot);
    if (!call) continue;
    const sector = terrain.sectorOf[call.cell];
    const gist = 1 + packCall({ ...call, seconds: 0, witness: NOBODY }) + (sector << 17);
    if (gist === Voice.lastCall[bot]) continue;
    Voice.lastCall[bot] = gist;
    Voice.quietUntilTick[bot] = clock.tick + BOT_QUIET_TICKS;
    teamQuietUntilTick[team] = clock.tick + TEAM_QUIET_TICKS;
    const [x, y] = [centreX(terrain.grid, call.cell), centreY(terrain.grid, call.cell)];
    emit(events, CALL_OUT, bot, sector, packCall(call), x, y);
  }
}

function callOf(minds: Minds, bot: number): PlacedCall | undefined {
  const { terrain, Senses, Goal, FoeMemory, RoomMemory, HauntMemory } = minds;
  const [goal, subject, cell] = [Goal.kind[bot], Goal.subject[bot], Goal.cell[bot]];
  const fromRecord = (kind: Call['kind'], about: number, table: RecordTable): PlacedCall | undefined => {
    const record = findRecord(table, bot, subject);
    return record === NONE ? undefined : { kind, about, cell, ...evidence(table, bot, record) };
  };
  if (goal === RETREAT) return { kind: 'retreat', about: subject, seconds: 0, witness: NOBODY, cell };
  if (Senses.seenCount[bot] > 0) {
    const seen = bot * MAX_SEEN;
    const at = cellAt(terrain.grid, Senses.seenX[seen], Senses.seenY[seen]);
    return { kind: 'enemy', about: Senses.seenWho[seen], seconds: 0, witness: NOBODY, cell: at };
  }
  if (goal === HEED) return { kind: 'coming', about: subject, seconds: 0, witness: NOBODY, cell };
  if (goal === HUNT && subject !== GUNFIRE) return trailCall(minds, bot, findRecord(FoeMemory, bot, subject));
  if (goal === STALK) return fromRecord('haunt', opponentAt(subject), HauntMemory);
  if (goal === RESUPPLY) return fromRecord('supplies', 0, RoomMemory);
  return goal === FETCH ? itemCall(minds, bot, subject) : undefined;
}

function evidence(table: RecordTable, bot: number, record: number): Pick<Call, 'seconds' | 'witness'> {
  const witness = table.source[record] === TOLD ? table.witness[record] : NOBODY;
  return { seconds: ageOf(table, record), witness: witness === NONE || witness === bot ? NOBODY : witness };
}

function trailCall({ terrain, FoeMemory }: Minds, bot: number, record: number): PlacedCall | undefined {
  if (record === NONE) return undefined;
  const { column } = FoeMemory;
  const cell = cellAt(terrain.grid, valueOf(FoeMemory, record, column.x), valueOf(FoeMemory, record, column.y));
  return { kind: 'trail', about: FoeMemory.place[record], cell, ...evidence(FoeMemory, bot, record) };
}

function itemCall({ ItemMemory }: Minds, bot: number, cell: number): PlacedCall | undefined {
  const record = findRecord(ItemMemory, bot, cell);
  if (record === NONE) return undefined;
  const fact = (name: keyof typeof ItemMemory.column): number => valueOf(ItemMemory, record, ItemMemory.column[name]);
  if (fact('kind') === NO_PAD || ITEMS[fact('kind')].respawnSeconds < PRIZE_SECONDS) return undefined;
  const call = { about: fact('kind'), cell, ...evidence(ItemMemory, bot, record) };
  if (call.seconds > ItemMemory.now) return { ...call, kind: 'itemOfOld' };
  if (fact('backBy') === 0) return { ...call, kind: 'item' };
  return { ...call, kind: 'itemDue', seconds: Math.max(0, (fact('backFrom') + fact('backBy')) / 2 - call.seconds) };
}
