import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { WallQuestion } from '../../../src/index.ts';
import { csvLayer, expectInputError, open, rowsOf, tmxOf } from '../../support/levels.ts';

const FLIPPED = 0xe0000001;
const GIDS = [1, FLIPPED, 0, 0, 0, 0x80000000, 0, 2, 0, 0, 0, 2];
const ROWS = ['##..', '...#', '...#'];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const WALLS = csvLayer('Walls', GIDS);
const EMPTY = Array(12).fill(0);

const packed = (bytes, compression = '') =>
  `<layer name="Walls"><data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n </data></layer>`;
const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const zstdOf = (bytes) =>
  Buffer.from([...ZSTD_MAGIC, 0x20, bytes.length, ((bytes.length << 3) | 1) & 255, bytes.length >> 5, 0, ...bytes]);
const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
const objects = (name, body) => `<objectgroup name="${name}">${body}</objectgroup>`;
const tmj = (fields) => JSON.stringify({ type: 'map', width: 4, height: 3, tilewidth: 10, tileheight: 10, ...fields });
const beside = (files) => ({ readBeside: (path) => files[path] && Buffer.from(files[path]) });
const rowsFrom = async (...args) => rowsOf((await open(...args)).level);

describe('tile data', () => {
  test.for([
    ['CSV', tmxOf(WALLS)],
    ['base64', tmxOf(packed(BYTES))],
    ['zlib', tmxOf(packed(deflateSync(BYTES), 'zlib'))],
    ['gzip', tmxOf(packed(gzipSync(BYTES), 'gzip'))],
    ['zstd', tmxOf(packed(zstdOf(BYTES), 'zstd'))],
    [
      'elements',
      tmxOf(
        `<layer name="Walls"><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data></layer>`,
      ),
    ],
    ['a JSON list', tmj({ layers: [{ type: 'tilelayer', name: 'Walls', data: GIDS }] })],
    [
      'JSON with zlib',
      tmj({
        layers: [
          {
            type: 'tilelayer',
            name: 'Walls',
            encoding: 'base64',
            compression: 'zlib',
            data: deflateSync(BYTES).toString('base64'),
          },
        ],
      }),
    ],
    ['a BOM, a blank line and CRLF', `\ufeff\n${tmxOf(WALLS)}`.replaceAll('\n', '\r\n')],
    ['nested groups', tmxOf(`<group name="a"><imagelayer/><group name="b">${WALLS}</group></group>`)],
  ])('reads alike from %s, flip flags aside', async ([, file]) => {
    const { level, notes } = await open(file);
    expect([rowsOf(level), notes]).toEqual([ROWS, []]);
  });

  test('an infinite map is cut to its tiles, and objects move with them', async () => {
    const chunks =
      '<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk>';
    const body = `<layer name="Walls"><data encoding="csv">${chunks}</data></layer><layer name="Bare"><data encoding="csv"/></layer>`;
    const { level } = await open(tmxOf(body + objects('o', '<object type="spawn" x="-5" y="5"/>'), { infinite: 1 }));
    expect([rowsOf(level), level.spawns]).toEqual([['#..', '..#'], [{ x: 0, y: 1 }]]);
  });

  test("a group's offset moves its layers by whole tiles", async () => {
    expect(await rowsFrom(tmxOf(`<group offsetx="10" offsety="-4">${WALLS}</group>`))).toEqual([
      '.##.',
      '....',
      '....',
    ]);
  });
});

describe('walls', () => {
  test.for(['WALLS', 'solid', 'Collisions', 'Collision Layer', 'wall_tiles', 'Obstacles'])(
    'come from a layer named %s',
    async (name) => {
      expect(await rowsFrom(tmxOf(csvLayer('Wallpaper', Array(12).fill(1)) + csvLayer(name, GIDS)))).toEqual(ROWS);
    },
  );

  test('come from layers marked as solid, together', async () => {
    const marked = property('collides', 'true');
    const file = tmxOf(csvLayer('Trees', GIDS, marked) + csvLayer('Rocks', EMPTY.with(8, 1), marked));
    expect(await rowsFrom(file)).toEqual(['##..', '...#', '#..#']);
  });

  const SHAPE = '<objectgroup><object width="10" height="10"/></objectgroup>';
  const ONLY_TWOS = ['....', '...#', '...#'];
  test.for([
    [
      'a property',
      `<tile id="0">${property('solid', 'false')}</tile><tile id="1">${property('isSolid', 'true')}</tile>`,
    ],
    ['being unwalkable', `<tile id="1">${property('walkable', 'false')}</tile>`],
    ['a type', '<tile id="1" type="Wall"/>'],
    ['a class', '<tile id="1" class="wall"/>'],
    ['a collision shape', `<tile id="1">${SHAPE}</tile>`],
  ])('come from tiles marked by %s, in an embedded or external tileset', async ([, tiles]) => {
    const ground = csvLayer('Ground', GIDS);
    expect(await rowsFrom(tmxOf(`<tileset firstgid="1">${tiles}</tileset>${ground}`))).toEqual(ONLY_TWOS);
    const files = beside({ 'art/t.tsx': `<tileset>${tiles}</tileset>` });
    expect(await rowsFrom(tmxOf(`<tileset firstgid="1" source="art/t.tsx"/>${ground}`), files)).toEqual(ONLY_TWOS);
  });

  test.for([
    { tiles: [{ id: 0, properties: [{ name: 'collides', type: 'bool', value: true }] }] },
    { tileproperties: { 0: { collides: true } } },
    { tiles: { 0: { type: 'wall' } } },
  ])('come from a JSON tileset, new or old, counted from its first id: %#', async (tileset) => {
    const file = tmj({ tilesets: [{ firstgid: 2, source: 't.tsj' }], layers: [{ type: 'tilelayer', data: GIDS }] });
    expect(await rowsFrom(file, beside({ 't.tsj': JSON.stringify(tileset) }))).toEqual(ONLY_TWOS);
  });

  test.for([
    ['a rectangle', '<object x="10" y="0" width="20" height="20"/>', ['.##.', '.##.', '....']],
    ['a turned rectangle', '<object x="20" y="0" width="30" height="10" rotation="90"/>', ['.#..', '.#..', '.#..']],
    ['a sliver', '<object x="0" y="11" width="30" height="2"/>', ['....', '###.', '....']],
    ['a polygon', '<object x="0" y="0"><polygon points="0,0 32,0 0,32"/></object>', ['###.', '##..', '#...']],
    ['a polyline', '<object x="5" y="5"><polyline points="0,0 20,0 20,20"/></object>', ['###.', '..#.', '..#.']],
    ['an ellipse', '<object width="40" height="30"><ellipse/></object>', ['.##.', '####', '.##.']],
    [
      'a tile, which stands on its bottom left',
      '<object gid="1" x="10" y="20" width="10" height="10"/>',
      ['....', '.#..', '....'],
    ],
  ])('come from %s in a collision layer', async ([, body, rows]) => {
    expect(await rowsFrom(tmxOf(csvLayer('Ground', GIDS) + objects('Collision', body)))).toEqual(rows);
  });

  test('a capsule has straight sides and round ends, in XML and in JSON', async () => {
    const rows = ['.########.', '##########', '##########', '.########.'];
    const size = { width: 10, height: 4 };
    expect(
      await rowsFrom(tmxOf(objects('Walls', '<object width="100" height="40"><capsule/></object>'), size)),
    ).toEqual(rows);
    const layer = { type: 'objectgroup', name: 'Walls', objects: [{ width: 100, height: 40, capsule: true }] };
    expect(await rowsFrom(tmj({ ...size, layers: [layer] }))).toEqual(rows);
  });

  test('come from objects of a wall class in any layer', async () => {
    const body = '<object class="Wall" width="20" height="10"/><object name="tree" y="20" width="10" height="10"/>';
    expect(await rowsFrom(tmxOf(objects('Things', body)))).toEqual(['##..', '....', '....']);
  });

  test('are asked about when no layer or two layers are named for them', async () => {
    const two = tmxOf(WALLS + csvLayer('Collision', EMPTY.with(0, 1)));
    await expectInputError(
      open(two),
      /could each be the walls.*--wall-layer.*"Walls" \(4 tiles\), "Collision" \(1 tile\)/,
    );
    await expect(open(tmxOf(csvLayer('Tile Layer 1', GIDS)))).rejects.toThrow(WallQuestion);
    expect(await rowsFrom(two, { wallLayers: ['collision'] })).toEqual(['#...', '....', '....']);
    await expectInputError(open(two, { wallLayers: ['Roof'] }), /no layer "Roof".*"Walls"/);
  });

  test('layers of one name are told apart by their groups', async () => {
    const file = tmxOf(
      `<group name="Up">${WALLS}</group><group name="Down">${csvLayer('Walls', EMPTY.with(4, 1))}</group>`,
    );
    await expectInputError(open(file), /"Up\/Walls".*"Down\/Walls"/);
    expect(await rowsFrom(file, { wallLayers: ['up/walls'] })).toEqual(ROWS);
    expect(await rowsFrom(file, { wallLayers: ['Up', 'Down'] })).toEqual(['##..', '#..#', '...#']);
  });

  test('a missing or damaged tileset is only noted, unless the walls may depend on it', async () => {
    const tileset = '<tileset firstgid="1" source="t.tsx"/>';
    expect((await open(tmxOf(tileset + WALLS))).notes).toEqual([expect.stringMatching(/not found: t\.tsx/)]);
    const { notes } = await open(tmxOf(tileset + WALLS), beside({ 't.tsx': '<tileset>' }));
    expect(notes).toEqual([expect.stringMatching(/without t\.tsx: line 1/)]);
    await expectInputError(open(tmxOf(tileset + csvLayer('Ground', GIDS))), /tileset t\.tsx is not there/);
  });
});

describe('objects', () => {
  const furnished = (body, options) => open(tmxOf(WALLS + body), options);

  test('give items and spawns by class, type, name, property or layer, at their middles', async () => {
    const { level, notes } = await furnished(
      objects(
        'Things',
        `<object class="MegaHealth" x="20" y="0" width="20" height="8"/>
         <object type="armor" x="5" y="15"><point/></object>
         <object name="weapon_shotgun" x="15" y="15"/>
         <object name="crate" x="25" y="15">${property('item', 'ammo')}</object>
         <object type="health" x="5" y="5"/><object name="zombie" x="5" y="25"/>`,
      ) + '<objectgroup name="Spawns" offsetx="10"><object x="5" y="25"/></objectgroup>',
    );
    expect(level.items).toEqual([
      { kind: 'mega', x: 3, y: 0 },
      { kind: 'armour', x: 0, y: 1 },
      { kind: 'heavy', x: 1, y: 1 },
      { kind: 'ammo', x: 2, y: 1 },
    ]);
    expect(level.spawns).toEqual([{ x: 1, y: 2 }]);
    expect(notes).toEqual(['Left out: health in a wall (1).', 'Objects skipped: zombie (1).']);
  });

  test("a tile object takes its tile's class and its tileset's alignment", async () => {
    const tileset = (alignment) => `<tileset firstgid="7" ${alignment}><tile id="1" type="energy"/></tileset>`;
    const object = objects('o', `<object gid="${0x80000008}" x="10" y="20" width="10" height="10"/>`);
    expect((await furnished(tileset('') + object)).level.items).toEqual([{ kind: 'energy', x: 1, y: 1 }]);
    const hung = await furnished(tileset('objectalignment="topleft"') + object);
    expect(hung.level.items).toEqual([{ kind: 'energy', x: 1, y: 2 }]);
  });

  test('a template lends what its object leaves out, and names its tileset from its own folder', async () => {
    const files = beside({
      'parts/gun.tx':
        '<template><tileset firstgid="1" source="t.tsx"/><object gid="1" width="10" height="10"/></template>',
      'parts/t.tsx': '<tileset><tile id="0" type="rifle"/></tileset>',
    });
    const body =
      '<object template="parts/gun.tx" x="0" y="20"/><object template="parts/gun.tx" type="ammo" x="0" y="30"/>';
    expect((await furnished(objects('o', body), files)).level.items).toEqual([
      { kind: 'rifle', x: 0, y: 1 },
      { kind: 'ammo', x: 0, y: 2 },
    ]);
  });

  test('name sectors, and the floor between them gets its own', async () => {
    const rooms = objects(
      'Rooms',
      '<object name="Rifle &amp; range" width="50" height="100"/><object name="Gone" x="900" width="9" height="9"/>',
    );
    const { level, notes } = await open(
      tmxOf(csvLayer('Walls', Array(200).fill(0)) + rooms, { width: 20, height: 10 }),
    );
    expect([level.sectorNames, level.items]).toEqual([['Rifle & range', 'Atrium'], []]);
    expect(level.sectorOf.filter((sector) => sector === 0)).toHaveLength(50);
    expect(notes).toEqual([expect.stringContaining('Gone')]);
  });
});

const bomb = () => Buffer.alloc(20_000_000);
test.for([
  ['an isometric map', () => tmxOf(WALLS, { orientation: 'isometric' }), /isometric maps are not supported/],
  ['an oblique map', () => tmxOf(WALLS, { orientation: 'oblique' }), /oblique maps are not supported/],
  ['a hexagonal map', () => tmj({ orientation: 'hexagonal', layers: [] }), /hexagonal maps are not supported/],
  ['properties that are text', () => tmj({ layers: [], properties: 'abc' }), /^test: properties: .*expected array/],
  ['a tileset', () => '<tileset/>', /tileset, not a map/],
  ['broken XML', () => tmxOf('<layer>'), /^test: line 4: not valid XML/],
  ['a bad number', () => tmxOf(objects('o', '\n<object x="left"/>')), /^test: line 4: layers\[0\]\.objects\[0\]\.x/],
  ['too few tiles', () => tmxOf(csvLayer('Walls', [1, 2])), /line 3: layer "Walls".*holds 2 tiles.*calls for 12/],
  ['a word among tiles', () => tmxOf(csvLayer('Walls', GIDS.with(2, 'x'))), /tile 3 has "x"/],
  ['a claim of a huge map', () => tmxOf(WALLS, { width: 1e6 }), /1000000 x 3 tiles.*2048/],
  ['many huge layers', () => tmxOf(WALLS.repeat(5), { width: 2048, height: 2048 }), /over the limit of 16777216/],
  ['a zlib bomb', () => tmxOf(packed(deflateSync(bomb()), 'zlib')), /unpacks to more than its 12 tiles/],
  ['a gzip bomb', () => tmxOf(packed(gzipSync(bomb()), 'gzip')), /unpacks to more than its 12 tiles/],
  ['a zstd bomb', () => tmxOf(packed(Buffer.from([...ZSTD_MAGIC, 0, 0xa0, 3, 0, 16, 0]), 'zstd')), /unpacks to more/],
  [
    'a million cells as elements',
    () => tmxOf('<tile gid="1"/>'.repeat(1e6)),
    /limit of 2000000.*save the layers as CSV/,
  ],
  ['a comment of dashes', () => tmxOf(`<!--${'-a'.repeat(2e6)}-->`), /limit of 2000000 .*markup$/],
  ['character data of brackets', () => tmxOf(`<![CDATA[${']a'.repeat(2e6)}]]>`), /limit of 2000000/],
  ['a doctype of quotes', () => `<!DOCTYPE map [${'""'.repeat(1e6)}]><map/>`, /limit of 2000000/],
  [
    'too many tiles in JSON',
    () => tmj({ layers: [], tilesets: [{ tiles: Array(2e5).fill({ id: 1 }) }] }),
    /limit of 200000 objects/,
  ],
  ['deep groups', () => tmxOf('<group>'.repeat(100)), /nested deeper than the limit of 64/],
  ['entities', () => `<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>`, /undefined entity/],
  [
    'chunks far apart',
    () =>
      tmj({
        infinite: true,
        layers: [
          {
            type: 'tilelayer',
            name: 'Walls',
            chunks: [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })),
          },
        ],
      }),
    /drawn part.*2048/,
  ],
  [
    'endless drawing',
    () => tmxOf(objects('Walls', '<object><polyline points="0,0 1e9,0"/></object>')),
    /cover more than the limit/,
  ],
])('refuses %s', async ([, file, message]) => {
  await expectInputError(open(file()), message);
});
