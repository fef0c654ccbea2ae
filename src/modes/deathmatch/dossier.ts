import type { BotMemory } from '../../ai/bot-memory.ts';
import type { Spot } from '../../level/arena.ts';
import { parseList } from './bots/opponent-places.ts';
import { SCORES } from './score-ledger.ts';

export interface Haunt {
  readonly sector: string;
  readonly seconds: number;
  /** Where they last stood still there, if they make a habit of it. */
  readonly camp: Spot | undefined;
}

export interface Crossing {
  readonly from: string;
  readonly to: string;
  readonly door: Spot;
  readonly passes: number;
}

export interface Grudge {
  readonly bot: string;
  readonly killedMe: number;
  readonly killedByMe: number;
  /** The sector in which this bot most often died to them. */
  readonly worstSector: string | undefined;
}

/** What the bots know of one opponent. Each list has the weightiest first, but the scores are oldest first. */
export interface Findings {
  readonly haunts: readonly Haunt[];
  readonly crossings: readonly Crossing[];
  readonly grudges: readonly Grudge[];
  readonly scores: readonly { match: number; kills: number; deaths: number }[];
}

const CAMPING_SECONDS = 2;

interface Entry {
  /** The parts of its place after the opponent's name. */
  readonly where: string[];
  readonly facts: Readonly<Record<string, number>>;
}

/** A table's records about one opponent, weightiest first. Bots retell these, so each place counts once, at its fullest. */
function entriesAbout(memories: readonly BotMemory[], table: string, opponent: string, weight: string): Entry[] {
  const fullest = new Map<string, Entry>();
  for (const { place, facts } of memories.flatMap(({ tables }) => tables[table]?.records ?? [])) {
    const [who, ...where] = parseList(place);
    if (who === opponent && facts[weight] > (fullest.get(place)?.facts[weight] ?? 0))
      fullest.set(place, { where, facts });
  }
  return [...fullest.values()].toSorted((a, b) => b.facts[weight] - a.facts[weight]);
}

function grudgeOf(memory: BotMemory, opponent: string): Grudge {
  const facts = memory.tables.rivals?.records.find(({ place }) => place === opponent)?.facts;
  return {
    bot: memory.bot,
    killedMe: facts?.killedMe ?? 0,
    killedByMe: facts?.killedByMe ?? 0,
    worstSector: entriesAbout([memory], 'deaths', opponent, 'deaths').at(0)?.where[0],
  };
}

/** Reads from saved memories, and from nothing else, what the bots have learned about an opponent. */
export function gatherFindings(memories: readonly BotMemory[], opponent: string): Findings {
  return {
    haunts: entriesAbout(memories, 'haunts', opponent, 'seconds').map(({ where: [sector], facts }) => ({
      sector,
      seconds: facts.seconds,
      camp: facts.stillSeconds >= CAMPING_SECONDS && facts.campX >= 0 ? { x: facts.campX, y: facts.campY } : undefined,
    })),
    crossings: entriesAbout(memories, 'doors', opponent, 'passes').map(({ where: [from, to, door = ''], facts }) => {
      const [x, y] = door.split(',').map(Number);
      return { from, to, door: { x, y }, passes: facts.passes };
    }),
    grudges: memories
      .map((memory) => grudgeOf(memory, opponent))
      .filter(({ killedMe, killedByMe }) => killedMe + killedByMe > 0)
      .toSorted((a, b) => b.killedMe - a.killedMe || b.killedByMe - a.killedByMe),
    scores: entriesAbout(memories, SCORES, opponent, 'match')
      .map(({ facts: { match, kills = 0, deaths = 0 } }) => ({ match, kills, deaths }))
      .toReversed(),
  };
}
