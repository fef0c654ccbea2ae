import { TICKS_PER_SECOND } from '../../engine/world.ts';
import type { Deathmatch } from './mode.ts';

export interface FighterSummary {
  name: string;
  /** Its index in `teams`. */
  team: number;
  kills: number;
  deaths: number;
  sectorsKnown: number;
  longestStuckSeconds: number;
}

export interface DeathmatchSummary {
  /** One for each side of the settings. */
  teams: { brain: string; kills: number; deaths: number }[];
  bots: FighterSummary[];
}

/** The kills and deaths so far of each side and each bot, as `grudge match` prints them. */
export function summarise({ settings, seats, state, minds }: Deathmatch): DeathmatchSummary {
  const teams = settings.sides.map(({ brain }) => ({ brain, kills: 0, deaths: 0 }));
  const bots: FighterSummary[] = [];
  for (const { entity, name, side, human } of seats) {
    const kills = state.Fighter.kills[entity];
    const deaths = state.Fighter.deaths[entity];
    teams[side].kills += kills;
    teams[side].deaths += deaths;
    if (human) continue;
    const longestStuckSeconds = Math.round((state.Stall.longestTicks[entity] / TICKS_PER_SECOND) * 100) / 100;
    bots.push({ name, team: side, kills, deaths, sectorsKnown: minds.RoomMemory.count[entity], longestStuckSeconds });
  }
  return { teams, bots };
}
