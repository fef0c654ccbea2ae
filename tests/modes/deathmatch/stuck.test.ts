import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatLevel, listBuiltInLevels, summarise } from '../../../src/index.ts';
import { grudgeJson } from '../../support/cli.ts';
import { arenaOf, playTicks, startMatch } from '../../support/deathmatch.ts';
import { mazeRows } from '../../support/grids.ts';
import { scratchFolder, sharedData } from '../../support/paths.ts';

function expectLivelyMatch(level, ...flags) {
  const { bots, teams } = grudgeJson('match', '--level', level, ...flags);
  expect(Math.max(...bots.map((bot) => bot.longestStuckSeconds))).toBeLessThan(3);
  expect(teams[0].kills + teams[1].kills).toBeGreaterThan(0);
}

test.for(listBuiltInLevels('arena'))('none of 32 bots gets stuck in $title', ({ name }) => {
  expectLivelyMatch(name, '--size', 16, '--minutes', 1);
});

test.for([
  ['a maze of one-cell corridors', mazeRows(12, 1), 4],
  ['a crowded maze', mazeRows(6, 2), 16],
  ['a single corridor', ['.'.repeat(30)], 8],
  ['a cupboard', ['...', '...', '...'], 4],
  ['a map with a sealed room', ['........#...', '........#...', '........#...', '........#...'], 4],
])('no bot gets stuck in %s', ([, rows, size]) => {
  const file = join(scratchFolder(), 'level.json');
  writeFileSync(file, formatLevel(arenaOf(rows)));
  expectLivelyMatch(file, '--size', size, '--minutes', 3);
});

test('no bot gets stuck on the Moving AI maps', (context) => {
  const folder = sharedData(context, 'movingai');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.map'))) expectLivelyMatch(join(folder, name));
});

test('the measure does notice someone who walks into a wall', () => {
  const match = startMatch({ level: arenaOf(['....', '....']), sides: [{ size: 1 }, { size: 1, humans: ['Idle'] }] });
  match.game.state.Fighter.shieldedUntilTick.fill(1e9);
  match.commandHooks.push(() => ([match.game.Command.moveX[1], match.game.Command.moveY[1]] = [-127, -127]));
  expect(summarise(playTicks(match, 600).game).bots[0].longestStuckSeconds).toBeGreaterThan(8);
});
