import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deathmatch, importLevel, Match, parseScenarios, readLevel } from '../../../src/index.ts';
import { countBricks } from '../../../src/level/bricks.ts';
import { countOpen, isOpen } from '../../../src/level/grid.ts';
import { expectInputError } from '../../support/levels.ts';
import { sharedData } from '../../support/paths.ts';

const expectations = (folder) => Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));

function openIn(folder, name, wallLayers) {
  const readBeside = (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined);
  return importLevel(readFileSync(join(folder, name)), name, { wallLayers, readBeside });
}

const wallsOf = ({ grid }) => grid.open.length - countOpen(grid);

test('each layer of each Tiled map gives its recorded number of walls', async (context) => {
  const folder = sharedData(context, 'tiled');
  const maps = expectations(folder);
  for (const [name, { orientation }] of maps.filter(([, map]) => map.orientation !== 'orthogonal')) {
    await expectInputError(openIn(folder, name), orientation);
  }
  for (const [name, { layers, infinite, width, height }] of maps.filter(
    ([, map]) => map.orientation === 'orthogonal',
  )) {
    for (const layer of layers) {
      const { level } = await openIn(folder, name, [layer.name]);
      expect(wallsOf(level), `${name}, ${layer.name}`).toBe(layer.nonEmpty);
      expect(level.grid).toMatchObject(infinite ? {} : { width, height });
    }
  }
});

test('real Tiled maps find their walls and play, or ask', async (context) => {
  const folder = sharedData(context, 'tiled');
  const walls = {
    'level1.tmx': 147,
    'perspective_walls.tmx': 77,
    'example-city-zstd.tmx': 555,
    'example-city.tmj': 562,
  };
  for (const [name, count] of Object.entries(walls)) {
    const { level } = await openIn(folder, name);
    expect(wallsOf(level)).toBe(count);
    expect(new Match(deathmatch, { level, seed: 1 }).game.state.arena.spawns.length).toBeGreaterThanOrEqual(8);
  }
  for (const name of ['level_1.json', 'orthogonal-outside.tmx'])
    await expectInputError(openIn(folder, name), /--wall-layer/);
});

test('each LBreakout2 set gives its recorded bricks', async (context) => {
  const folder = sharedData(context, 'lbreakout');
  for (const [name, { bricks }] of expectations(folder)) {
    expect((await openIn(folder, name)).level.stages.map(countBricks)).toEqual(bricks);
  }
});

test('the scenarios of each Moving AI map start and end on its floor, but for one', (context) => {
  const folder = sharedData(context, 'movingai');
  const blocked = readdirSync(folder)
    .filter((name) => name.endsWith('.scen'))
    .flatMap((name) => {
      const rows = parseScenarios(readFileSync(join(folder, name), 'utf8'), name);
      const { grid } = readLevel(readFileSync(join(folder, rows[0].map)), rows[0].map);
      expect(grid).toMatchObject({ width: rows[0].width, height: rows[0].height });
      return rows.flatMap((row, index) =>
        isOpen(grid, row.startX, row.startY) && isOpen(grid, row.goalX, row.goalY) ? [] : [[name, index + 1]],
      );
    });
  expect(blocked).toEqual([['icecrown.map.scen', 15]]);
});

test('a real map of 64 rooms has 64 sectors', async (context) => {
  const { level } = await openIn(sharedData(context, 'movingai'), 'room-32-32-4.map');
  expect(level.sectorNames).toHaveLength(64);
});
