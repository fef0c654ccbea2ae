import { dueOn } from '../../../ai/rota.ts';
import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { NONE } from '../../../memory/records.ts';
import { FETCH, HUNT, RESUPPLY, RETREAT } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { MAX_SEEN } from '../bots/senses.ts';
import { CALL_OUT } from '../events.ts';
import type { Comms } from './state.ts';

/** What a bot can call out, each followed by a sector's name. */
export const CALLS = ['Enemy in', 'Falling back to', 'Hunting in', 'Fetching supplies from'] as const;
const ENEMY_SEEN = 0;
const CALL_OF_GOAL: Readonly<Record<number, number>> = { [RETREAT]: 1, [HUNT]: 2, [FETCH]: 3, [RESUPPLY]: 3 };
const BOT_QUIET_TICKS = 6 * TICKS_PER_SECOND;
const TEAM_QUIET_TICKS = 2 * TICKS_PER_SECOND;

/** Has bots say, for the people on their team, what they see or intend. */
export function callOut({ minds, seats, events, Voice, teamQuietUntilTick }: Comms): void {
  const { clock, looking, terrain, Senses, Goal } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    const { team } = seats[bot - 1];
    if (Voice.human[bot] === 1 || Senses.alive[bot] === 0) continue;
    if (clock.tick < Math.max(Voice.quietUntilTick[bot], teamQuietUntilTick[team])) continue;
    const call = callOf(minds, bot);
    if (call === NONE) continue;
    const seen = bot * MAX_SEEN;
    const cell = call === ENEMY_SEEN ? cellAt(terrain.grid, Senses.seenX[seen], Senses.seenY[seen]) : Goal.cell[bot];
    const sector = terrain.sectorOf[cell];
    const said = 1 + call + sector * CALLS.length;
    if (said === Voice.lastCall[bot]) continue;
    Voice.lastCall[bot] = said;
    Voice.quietUntilTick[bot] = clock.tick + BOT_QUIET_TICKS;
    teamQuietUntilTick[team] = clock.tick + TEAM_QUIET_TICKS;
    emit(events, CALL_OUT, bot, sector, call, centreX(terrain.grid, cell), centreY(terrain.grid, cell));
  }
}

function callOf({ Senses, Goal }: Minds, bot: number): number {
  if (Senses.seenCount[bot] > 0 && Goal.kind[bot] !== RETREAT) return ENEMY_SEEN;
  return CALL_OF_GOAL[Goal.kind[bot]] ?? NONE;
}
