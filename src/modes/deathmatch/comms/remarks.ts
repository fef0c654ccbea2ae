import { dueOn } from '../../../ai/rota.ts';
import { emit } from '../../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { findRecord, NONE, recordsOf, valueOf, type RecordTable } from '../../../memory/records.ts';
import type { Minds } from '../bots/minds.ts';
import { opponentAt, spotAt } from '../bots/opponent-places.ts';
import { REMARK } from '../events.ts';
import { packRemark, type Remark } from './calls.ts';
import type { Comms } from './state.ts';

/** Into a person's play: early enough that whatever a bot knows of them is from another time. */
const GREETING_TICK = TICKS_PER_SECOND;
/** Less than this was a glimpse, not a habit. */
const HAUNT_SECONDS = 2;

/** A bot's count of the kills between it and an opponent. */
export function rivalry({ RivalMemory }: Minds, bot: number, opponent: number): Omit<Remark, 'kind'> {
  const record = findRecord(RivalMemory, bot, opponent);
  const count = (fact: 'killedMe' | 'killedByMe'): number =>
    record === NONE ? 0 : Math.round(valueOf(RivalMemory, record, RivalMemory.column[fact]) || 0);
  return { killedMe: count('killedMe'), killedByMe: count('killedByMe') };
}

/** The sector in which a bot's habit records give an opponent the most of a fact. */
function worstSector(
  table: RecordTable,
  fact: string,
  bot: number,
  opponent: number,
): { sector: number; most: number } {
  let worst = { sector: NONE, most: 0 };
  for (const record of recordsOf(table, bot)) {
    const most = valueOf(table, record, table.column[fact]);
    if (opponentAt(table.place[record]) === opponent && most > worst.most)
      worst = { sector: spotAt(table.place[record]), most };
  }
  return worst;
}

function say({ minds, events }: Comms, bot: number, person: number, kind: Remark['kind'], sector: number = 0): void {
  const { grid } = minds.terrain;
  const cell = minds.sectors.centreOf[sector];
  const value = packRemark({ kind, ...rivalry(minds, bot, person) });
  emit(events, REMARK, bot, person, value, centreX(grid, cell), centreY(grid, cell));
}

function greet(comms: Comms, person: number): void {
  const { minds, seats, Voice } = comms;
  const foes = seats.filter(({ entity, team }) => Voice.human[entity] === 0 && team !== seats[person - 1].team);
  const known = foes.map(({ entity: bot }) => ({
    bot,
    ...rivalry(minds, bot, person),
    ...worstSector(minds.HauntMemory, 'seconds', bot, person),
  }));
  const [rival] = known.toSorted((a, b) => b.killedMe - a.killedMe || b.killedByMe - a.killedByMe);
  if (rival?.killedMe + rival?.killedByMe > 0) say(comms, rival.bot, person, 'knowsScore');
  const [watcher] = known.toSorted((a, b) => b.most - a.most);
  if (watcher?.most >= HAUNT_SECONDS) say(comms, watcher.bot, person, 'knowsHaunt', watcher.sector);
}

/** Has bots greet the people they remember, and tell them the score after a kill. Runs after `rememberOpponents`. */
export function remark(comms: Comms): void {
  const { minds, seats, Voice } = comms;
  const { clock, looking, Senses } = minds;
  for (const { entity } of seats) {
    if (Voice.human[entity] === 1 && ++Voice.playedTicks[entity] === GREETING_TICK) greet(comms, entity);
  }
  for (const bot of dueOn(looking, clock.tick)) {
    if (Voice.human[bot] === 1) continue;
    const [victim, killer] = [Senses.killed[bot], Senses.killedBy[bot]];
    if (victim !== NOBODY && Voice.human[victim] === 1 && rivalry(minds, bot, victim).killedByMe > 0) {
      const { sector } = worstSector(minds.DeathMemory, 'deaths', bot, victim);
      say(comms, bot, victim, sector === NONE ? 'won' : 'avenged', Math.max(0, sector));
    }
    if (killer !== NOBODY && Voice.human[killer] === 1 && rivalry(minds, bot, killer).killedMe > 0) {
      say(comms, bot, killer, 'lost', Senses.sector[bot]);
    }
  }
}
