import { centreX, NOBODY, NONE, type Crew } from 'grudge-arena';
import { halfAt } from './rules.ts';

/** Of each sector: whether the flag is there, whether it has ever been, and in which cell. */
export const facts = { flag: 'exact', hideout: 'exact', cell: 'exact' } as const;
export const goals = { search: 'Looking for the flag in', escape: 'Carrying the flag to', chase: 'Chasing a foe in' };
type Bots = Crew<keyof typeof facts, keyof typeof goals>;

const halfOf = ({ terrain: { grid } }: Bots, cell: number): number => halfAt(grid, centreX(grid, cell));

export function remember(crew: Bots): void {
  for (const bot of crew.due) {
    const flag = crew.props[1 - crew.teamOf(bot)];
    const cell = crew.seenCell(bot, flag);
    const searched = crew.reached(bot, 'search');
    if (searched !== NONE) crew.note(bot, searched, { flag: 0 });
    if (crew.seenState(bot, flag) === NOBODY)
      crew.note(bot, crew.terrain.sectorOf[cell], { flag: 1, hideout: 1, cell });
  }
}

/** A room found empty grows worth another look: soon if it is a known hideout, slowly if not. */
function chanceOfFlag(crew: Bots, bot: number, sector: number): number {
  const age = crew.ageOf(bot, sector);
  if (crew.recall(bot, sector, 'flag')) return age < 30 ? 1 : 0.4;
  if (crew.recall(bot, sector, 'hideout')) return 0.4 * Math.min(1, age / 30);
  return age === Infinity ? 0.15 : 0.05 * Math.min(1, age / 120);
}

export function decide(crew: Bots): void {
  for (const bot of crew.due) {
    const team = crew.teamOf(bot);
    const isCarrying = crew.seenState(bot, crew.props[1 - team]) === bot;
    crew.sectors.centreOf.forEach((centre, sector) => {
      const isHome = halfOf(crew, centre) === team;
      if (isCarrying && isHome) crew.offer(bot, 'escape', centre, 100);
      if (isCarrying || isHome) return;
      const cell = crew.recall(bot, sector, 'cell') ?? crew.lookoutIn(bot, sector);
      crew.offer(bot, 'search', cell, 10, chanceOfFlag(crew, bot, sector));
    });
    for (const { entity: foe, team: foeTeam } of crew.seats) {
      const cell = crew.seenCell(bot, foe);
      if (foeTeam === team || cell === NONE || halfOf(crew, cell) !== team) continue;
      crew.offer(bot, 'chase', cell, crew.seenState(bot, crew.props[team]) === foe ? 20 : 1);
    }
  }
}
