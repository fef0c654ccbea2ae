import { builtInLevel, deathmatch, Match, readLevel } from '../../src/index.ts';

export const bytesOf = (text) => new TextEncoder().encode(text);

/** An arena from rows of "#" and ".", and any other fields of the native format. */
export function arenaOf(rows, fields = {}) {
  const document = { format: 'grudge-level', version: 1, kind: 'arena', title: 'Test', rows, ...fields };
  return readLevel(bytesOf(JSON.stringify(document)), 'test.json');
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
