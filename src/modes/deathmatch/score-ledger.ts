import type { BotMemory, SavedTable } from '../../ai/bot-memory.ts';
import type { SavedRecord } from '../../memory/saving.ts';
import type { Deathmatch } from './mode.ts';

/** The table in which a bot keeps the final scores of the people that it has played with or against. */
export const SCORES = 'scores';
const FACTS: SavedTable['facts'] = { match: 'exact', kills: 'exact', deaths: 'exact' };
const KEPT_SCORES = 40;

/** Adds to each bot's memories the scores that it noted before and, once the match is over, the scoreboard's. */
export function withScores(game: Deathmatch, earlier: readonly BotMemory[], saved: BotMemory[]): BotMemory[] {
  const ledgers = new Map(earlier.map(({ bot, tables }) => [bot, tables[SCORES]?.records ?? []]));
  const match = 1 + [...ledgers.values()].flat().reduce((last, { facts }) => Math.max(last, facts.match || 0), 0);
  const { killsOf, deathsOf } = game.minds.Senses;
  const people = game.isOver() ? game.seats.filter(({ human }) => human) : [];
  const noted = people.map(({ entity, name }): SavedRecord => ({
    // The seed tells apart two matches that began from the same memories, as in two tabs.
    place: JSON.stringify([name, match, game.world.seed]),
    age: 0,
    watched: 0,
    looks: 1,
    source: 'seen',
    facts: { match, kills: killsOf[entity], deaths: deathsOf[entity] },
  }));
  return saved.map((memory) => {
    const all = [...(ledgers.get(memory.bot) ?? []), ...noted].toSorted((a, b) => a.facts.match - b.facts.match);
    const table = { facts: FACTS, records: all.slice(-KEPT_SCORES) };
    return all.length === 0 ? memory : { ...memory, tables: { ...memory.tables, [SCORES]: table } };
  });
}
