import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInLevel, formatLevel, InputError, parseScenarios, readLevel } from '../../../src/index.ts';
import { csvLayer, lbreakoutLevel, movingAiOf, mutationsOf, open, tmxOf } from '../../support/levels.ts';

const RUNS = { numRuns: 300 };
const GIDS = [1, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2];
const PACKED = deflateSync(Uint32Array.from(GIDS)).toString('base64');
const TILESET =
  '<tileset objectalignment="top"><tile id="1" type="wall"><properties><property name="solid" value="1"/></properties></tile></tileset>';
const TMX = tmxOf(`<tileset firstgid="1" source="t.tsx"/>
<group name="g" offsetx="0">${csvLayer('Ground', GIDS)}</group>
<layer name="Walls" width="4" height="3"><data encoding="base64" compression="zlib">${PACKED}</data></layer>
<objectgroup name="Rooms"><object name="Hall" x="0" y="0" rotation="5"><polygon points="0,0 40,0 0,30"/></object>
<object type="ammo" gid="1" x="10" y="20" width="10" height="10"/><object type="spawn" x="5" y="25"><point/></object></objectgroup>`);
const TMJ = JSON.stringify({
  width: 4,
  height: 3,
  tilewidth: 8,
  tileheight: 8,
  infinite: true,
  tilesets: [{ firstgid: 1, tiles: [{ id: 1, properties: [{ name: 'solid', value: true }] }] }],
  layers: [
    { type: 'tilelayer', name: 'a', chunks: [{ x: -4, y: 0, width: 4, height: 3, data: GIDS }] },
    {
      type: 'objectgroup',
      name: 'b',
      objects: [
        { type: 'wall', x: 0, y: 0, width: 9, height: 9, ellipse: true },
        { name: 'spawn', x: -20, y: 20 },
      ],
    },
  ],
});

/** A level that comes out must be whole: it is written and read again without a change. */
async function expectLevelOrRefusal(file, tileset = TILESET) {
  const outcome = await open(file, { readBeside: () => Buffer.from(tileset) }).catch((error) => error);
  if (outcome instanceof InputError && /^test: \S/.test(outcome.message)) return;
  if (outcome instanceof Error) throw outcome;
  const text = formatLevel(outcome.level);
  expect(formatLevel(readLevel(Buffer.from(text), 'again'))).toBe(text);
}

test.for([
  ['Tiled XML', TMX],
  ['Tiled JSON', TMJ],
  ['Moving AI', movingAiOf(['..#.', '.T..', '....'])],
  ['LBreakout2', lbreakoutLevel('One', ['abc#*'], ['+']) + lbreakoutLevel('Two', ['d'])],
  ['native arena', formatLevel(builtInLevel('crucible'))],
])('a mutated %s file gives a level or a clear error', async ([, file]) => {
  expect((await open(file)).level.title).toBeTruthy();
  await fc.assert(
    fc.asyncProperty(mutationsOf(file), (mutated) => expectLevelOrRefusal(mutated).then(() => true)),
    RUNS,
  );
});

test('a mutated tileset never blocks a map whose walls are a layer', async () => {
  await fc.assert(
    fc.asyncProperty(mutationsOf(TILESET), async (tileset) => {
      const { level } = await open(TMX, { readBeside: () => Buffer.from(tileset) });
      expect(level.grid.open.filter(Boolean)).toHaveLength(8);
    }),
  );
});

test.for(['zlib', 'gzip', 'zstd'])(
  'random bytes under a %s header give a level or a clear error',
  async (compression) => {
    const header = { zlib: [0x78, 0x9c], gzip: [31, 139, 8, 0, 0, 0, 0, 0, 0, 3], zstd: [0x28, 0xb5, 0x2f, 0xfd] }[
      compression
    ];
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 80 }), async (bytes) => {
        const data = Buffer.from([...header, ...bytes]).toString('base64');
        await expectLevelOrRefusal(TMX.replace(PACKED, data).replace('"zlib"', `"${compression}"`));
      }),
    );
  },
);

test('a mutated scenario file gives scenarios on their map or a clear error', () => {
  const outcomeOf = (text) => {
    try {
      return parseScenarios(text, 'test').every(
        (row) => row.startX < row.width && row.goalY < row.height && row.length >= 0,
      );
    } catch (error) {
      return error instanceof InputError && error.message.startsWith('test: ');
    }
  };
  fc.assert(
    fc.property(mutationsOf('version 1\n0\ta.map\t8\t8\t1\t2\t3\t4\t2.83\n1 a.map 8 8 0 0 7 7 9.9\n'), outcomeOf),
    RUNS,
  );
});
