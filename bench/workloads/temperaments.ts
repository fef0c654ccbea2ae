import { TICKS_PER_SECOND } from '../../src/engine/world.ts';
import { builtInLevel, deathmatch, Match } from '../../src/index.ts';
import { ageOf, NONE } from '../../src/memory/records.ts';
import { HUNT, INVESTIGATE, RETREAT, SEARCH, STALK } from '../../src/modes/deathmatch/bots/goal-kinds.ts';
import { opponentAt } from '../../src/modes/deathmatch/bots/opponent-places.ts';
import { rivalry } from '../../src/modes/deathmatch/comms/remarks.ts';
import type { Deathmatch } from '../../src/modes/deathmatch/mode.ts';
import { PERSONALITY_NAMES } from '../../src/modes/deathmatch/personalities.ts';

const SAMPLE_TICKS = 6;
const STALE_SECONDS = 10;
const NOTHING = {
  alive: 0,
  chasing: 0,
  facing: 0,
  fleeing: 0,
  avenging: 0,
  forgotten: 0,
  retold: 0,
  kills: 0,
  deaths: 0,
};

type Counts = typeof NOTHING;

function watch(match: Match<Deathmatch>, countsOf: (bot: number) => Counts): void {
  const { minds, state } = match.game;
  const { Senses, Combat, Goal } = minds;
  for (const table of [minds.RoomMemory, minds.ItemMemory, minds.HauntMemory, minds.DoorMemory]) {
    table.listener = (change, bot, record, _place, _values, teller) => {
      if (change === 'forgotten') countsOf(bot).forgotten++;
      else if (teller !== NONE && ageOf(table, record) > STALE_SECONDS) countsOf(teller).retold++;
    };
  }
  while (!match.game.isOver()) {
    match.step();
    if (match.tick % SAMPLE_TICKS !== 0) continue;
    for (const bot of minds.bots) {
      const [counts, goal] = [countsOf(bot), Goal.kind[bot]];
      counts.alive += Senses.alive[bot];
      counts.facing += Combat.inView[bot];
      if (goal === HUNT || goal === SEARCH || goal === INVESTIGATE) counts.chasing++;
      if (goal === RETREAT) counts.fleeing += Combat.inView[bot];
      if (goal === STALK && rivalry(minds, bot, opponentAt(Goal.subject[bot])).killedMe > 0) counts.avenging++;
    }
  }
  for (const bot of minds.bots) {
    countsOf(bot).kills += state.Fighter.kills[bot];
    countsOf(bot).deaths += state.Fighter.deaths[bot];
  }
}

/** Plays five against five, one of each personality a side, and gives the same figures for each. */
export function measurePersonalities(
  level: string,
  matches: number,
  minutes: number,
  firstSeed: number,
): Record<string, Record<string, number>> {
  const totals = Object.fromEntries(PERSONALITY_NAMES.map((name) => [name, { ...NOTHING }]));
  const settings = { sides: [{ size: 5 }, { size: 5 }], minutes, personalities: 'on' };
  let botMinutes = 0;
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const match = new Match<Deathmatch>(deathmatch, { level: builtInLevel(level), seed, settings });
    watch(match, (bot) => totals[match.game.seats[bot - 1].personality!]);
    botMinutes += (2 * match.tick) / TICKS_PER_SECOND / 60;
  }
  const ratio = (count: number, over: number): number => Math.round((100 * count) / over) / 100;
  const figuresOf = (counts: Counts): Record<string, number> => ({
    chasingPercent: ratio(100 * counts.chasing, counts.alive),
    fleeingPercent: ratio(100 * counts.fleeing, counts.facing),
    forgottenPerMinute: ratio(counts.forgotten, botMinutes),
    retoldPerMinute: ratio(counts.retold, botMinutes),
    avengingPercent: ratio(100 * counts.avenging, counts.alive),
    killsPerDeath: ratio(counts.kills, counts.deaths),
  });
  return Object.fromEntries(PERSONALITY_NAMES.map((name) => [name, figuresOf(totals[name])]));
}
