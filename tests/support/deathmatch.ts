import { builtInLevel, deathmatch, Match, readLevel } from '../../src/index.ts';

export const bytesOf = (text) => new TextEncoder().encode(text);

/** An arena from rows of "#" and ".", and any other fields of the native format. */
export function arenaOf(rows, fields = {}) {
  const document = { format: 'grudge-level', version: 1, kind: 'arena', title: 'Test', rows, ...fields };
  return readLevel(bytesOf(JSON.stringify(document)), 'test.json');
}

/** Three rooms in a row, with a spawn in the middle one, and a sealed fourth. */
export function threeRooms(items) {
  const wall = '.......#.......#.......#..';
  return arenaOf([wall, wall, wall, '.......................#..', wall, wall, wall], {
    sectors: [
      { name: 'West', areas: [[0, 0, 8, 7]] },
      { name: 'Middle', areas: [[8, 0, 8, 7]] },
      { name: 'East', areas: [[16, 0, 7, 7]] },
      { name: 'Sealed', areas: [[24, 0, 2, 7]] },
    ],
    spawns: [{ x: 11, y: 0 }],
    items,
  });
}

export function startMatch({ level = builtInLevel('depot'), seed = 1, memories = [], ...settings } = {}) {
  return new Match(deathmatch, { level, seed, memories, settings });
}

export function playTicks(match, ticks, afterEach = () => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    match.step();
    afterEach();
  }
  return match;
}

/** Stored memories in which Bolt has killed each of these opponents so many times. */
export function grudgesOfBolt(level, killsByName) {
  const records = Object.entries(killsByName).map(([place, kills]) => ({
    place,
    age: 0,
    watched: 0,
    looks: kills,
    source: 'seen',
    facts: { killedMe: 0, killedByMe: kills },
  }));
  const rivals = { facts: { killedMe: 'total', killedByMe: 'total' }, records };
  return [{ scope: deathmatch.memoryScope(level), title: level.title, bot: 'Bolt', tables: { rivals } }];
}
