import { expect, test } from 'vitest';
import { builtInLevel } from '../../../src/index.ts';
import { cellAt } from '../../../src/level/grid.ts';
import { gatherFindings } from '../../../src/modes/deathmatch/dossier.ts';
import { playTicks, startMatch } from '../../support/deathmatch.ts';

const level = builtInLevel('crucible');
const sides = [
  { size: 1, humans: ['Camper'] },
  { size: 2, brain: 'memory:forget=0,misremember=0' },
];

/** A match against a person who never leaves one spot. */
function playCamper(seed, memories) {
  const match = startMatch({ level, seed, sides, memories, minutes: 0.75 });
  const { Position } = match.game.state;
  return playTicks(match, match.game.lastTick, () => ([Position.x[1], Position.y[1]] = [10.5, 7.5]));
}

test('the dossier holds where a player camps, who killed them and their score in each match, from saved memories alone', () => {
  let memories = [];
  const deaths = [1, 2, 3].map((seed) => {
    const match = playCamper(seed, memories);
    memories = JSON.parse(JSON.stringify(match.updateMemories(memories)));
    return match.game.state.Fighter.deaths[1];
  });
  const { haunts, grudges, scores } = gatherFindings(memories, 'Camper');
  expect(haunts[0].sector).toBe(level.sectorNames[level.sectorOf[cellAt(level.grid, 10, 7)]]);
  expect([haunts[0].camp.x, haunts[0].camp.y].map(Math.floor)).toEqual([10, 7]);
  expect(scores).toEqual(deaths.map((count, index) => ({ match: index + 1, kills: 0, deaths: count })));
  expect(Math.min(...deaths)).toBeGreaterThan(0);
  // A kill in a match's last moments may fall after the killer's last look.
  const unnoted =
    deaths.reduce((sum, count) => sum + count) - grudges.reduce((sum, { killedByMe }) => sum + killedByMe, 0);
  expect([0, 1]).toContain(unnoted);
  expect(gatherFindings(memories, 'Stranger')).toEqual({ haunts: [], crossings: [], grudges: [], scores: [] });
});

test('a match left early adds no score', () => {
  const match = playTicks(startMatch({ level, sides }), 600);
  expect(gatherFindings(match.game.saveMemories(), 'Camper').scores).toEqual([]);
});
