import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { builtInLevel, formatLevel, listBuiltInLevels, parseScenarios, readLevel } from '../../../src/index.ts';
import { Brick, BrickColour, Drop } from '../../../src/level/bricks.ts';
import { levelJsonSchema } from '../../../src/level/formats/native-schema.ts';
import { expectInputError, lbreakoutLevel, movingAiOf, open, rowsOf } from '../../support/levels.ts';
import { ROOT } from '../../support/paths.ts';

const SAVINGS = [
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \n')],
  ['a title line', (text) => `My file\n${text}`],
  ['no last line end', (text) => text.trimEnd()],
];

describe('Moving AI', () => {
  const MAP = movingAiOf(['.GS@', 'OTW.']);

  test.for([...SAVINGS, ['lower case', (text) => text.toLowerCase()]])(
    'a map reads alike with %s',
    async ([, save]) => {
      expect(rowsOf((await open(save(MAP))).level)).toEqual(['...#', '###.']);
    },
  );

  test.for([
    [MAP.replace('OTW.', 'OT'), /^test: line 6: the row has 2 cells, but the width is 4/],
    [MAP.replace('G', '?'), /line 5: column 2: "\?"/],
    [MAP.replace('height 2', 'height 3'), /ends after 2 rows/],
    [MAP.replace('height 2', 'height 1'), /line 6: more rows/],
    [MAP.replace('width 4', 'width 99999999'), /line 3: width must be a whole number from 1 to 2048/],
    [Buffer.from(`\ufeff${MAP}`, 'utf16le'), /not UTF-8/],
    ['version 1\n', /scenario file/],
    [' \n', /empty/],
  ])('refuses a bad map: %#', async ([file, message]) => {
    await expectInputError(open(file), message);
  });

  const SCENARIOS = 'version 1\n3\tmaps/my map.map\t8\t9\t1\t2\t7\t8\t8.48528137\n';
  test.for([...SAVINGS, ['spaces', (text) => text.replaceAll('\t', ' ').replace('1\n', '1.0\n')]])(
    'scenarios read alike with %s',
    ([, save]) => {
      expect(parseScenarios(save(SCENARIOS), 'test')).toEqual([
        {
          bucket: 3,
          map: 'my map.map',
          width: 8,
          height: 9,
          startX: 1,
          startY: 2,
          goalX: 7,
          goalY: 8,
          length: 8.48528137,
        },
      ]);
    },
  );

  test('a scenario off its map, or with a decimal comma, is refused', () => {
    expect(() => parseScenarios(SCENARIOS.replace('\t7', '\t8'), 'test')).toThrow(/^test: line 2: goal x .* below 8/);
    expect(() => parseScenarios(SCENARIOS.replace('8.4', '8,4'), 'test')).toThrow(/line 2: length .* not "8,4/);
  });
});

describe('LBreakout2', () => {
  const SET = lbreakoutLevel('One', ['abcvxyzE#@*!dK', 'd d'], ['+b<ml3s.......', '.+']) + lbreakoutLevel('Two', ['d']);

  test('bricks and bonuses carry over, and notes say what was simplified', async () => {
    const { level, notes } = await open(`Version: 1.00\n${SET}`);
    const [{ bricks, drops, colours, author }] = level.stages;
    const { unbreakable, explosive } = Brick;
    expect(Array.from(bricks).slice(0, 17)).toEqual([
      1,
      2,
      3,
      4,
      1,
      2,
      3,
      unbreakable,
      unbreakable,
      unbreakable,
      explosive,
      1,
      1,
      1,
      1,
      0,
      1,
    ]);
    expect([...drops].filter(Boolean)).toEqual([
      Drop.wide,
      Drop.multiball,
      Drop.slow,
      Drop.fire,
      Drop.life,
      Drop.points,
    ]);
    expect([colours[12], author]).toEqual([BrickColour.red, 'Test author']);
    expect(notes).toEqual([
      expect.stringMatching(/regenerating.*\(3\).*invisible.*energy.*chaotic.*growing/),
      expect.stringContaining('sticky paddle (1)'),
    ]);
  });

  test.for(SAVINGS)('a set reads alike with %s', async ([, save]) => {
    expect(await open(save(SET))).toEqual(await open(SET));
  });

  test('names are Latin-1, and a blank one is numbered', async () => {
    const { level } = await open(Buffer.from(lbreakoutLevel('Suède', ['d']) + lbreakoutLevel('', ['d']), 'latin1'));
    expect(level.stages.map(({ name }) => name)).toEqual(['Suède', 'Stage 2']);
  });

  test('names that were saved as UTF-8 are pointed out', async () => {
    const set = lbreakoutLevel('Suède', ['d']);
    expect((await open(set)).notes).toEqual([expect.stringContaining('UTF-8')]);
    expect((await open(Buffer.from(set, 'latin1'))).notes).toEqual([]);
  });

  test('a damaged level ends the set with a note, or refuses it if it is the first', async () => {
    const damaged = lbreakoutLevel('Bad', ['d']).replace('d.............', 'd..');
    const { level, notes } = await open(SET + damaged + SET);
    expect(level.stages).toHaveLength(2);
    expect(notes[0]).toMatch(/ends after stage 2, at line 87: expected row 1 of 18/);
    await expectInputError(open(damaged), /^test: line 5: expected row 1/);
    await expectInputError(open(SET.repeat(501)), /limit of 1000 stages/);
  });
});

describe('the native format', () => {
  const arena = (fields) =>
    JSON.stringify(
      { format: 'grudge-level', version: 1, kind: 'arena', title: 'T', rows: ['..#.'], ...fields },
      undefined,
      1,
    );
  const shipped = JSON.parse(readFileSync(join(ROOT, 'schema/level.schema.json'), 'utf8'));

  test('the shipped JSON Schema is current (write it with `grudge level schema`)', () => {
    expect(shipped).toEqual(levelJsonSchema());
  });

  test('every built-in level survives being written and read, and fits the JSON Schema', async () => {
    const schema = (await import('zod')).fromJSONSchema(shipped);
    for (const { name } of listBuiltInLevels()) {
      const text = formatLevel(builtInLevel(name));
      expect(formatLevel(readLevel(Buffer.from(text), name))).toBe(text);
      expect(z.safeParse(schema, JSON.parse(text)).error).toBeUndefined();
    }
    expect(z.safeParse(schema, JSON.parse(arena({ rows: ['x'] }))).success).toBe(false);
  });

  test('a misspelt field and a sealed-off item are noted', async () => {
    const { notes } = await open(
      arena({ $schema: 'x', Spawns: [], spawns: [{ x: 0, y: 0 }], items: [{ kind: 'ammo', x: 3, y: 0 }] }),
    );
    expect(notes).toEqual([expect.stringContaining('"Spawns"'), expect.stringMatching(/^Sealed off.*ammo \(1\)/)]);
  });

  test.for([
    [arena({ version: 2 }), /newer Grudge/],
    [arena({ rows: ['..', '.'] }), /^test: rows\[1\]: has 1 cells/],
    [arena({ items: [{ kind: 'cake', x: 0, y: 0 }] }), /items\[0\]\.kind/],
    [arena({ spawns: [{ x: 2, y: 0 }] }), /spawns\[0\]: 2, 0 is not on the floor/],
    [arena({ sectors: [{ name: 'A', areas: [[0, 0, 9, 1]] }] }), /sectors\[0\].*leaves the 4 x 1 grid/],
    [arena({}).replace('"T",', '"T"'), /^test: line 6: not valid JSON: comma expected/],
    [arena({}).slice(0, -1), /not valid JSON.*end of the file/],
    [Buffer.from(arena({ title: 'Café' }), 'latin1'), /not UTF-8/],
    [`{"rows":${'['.repeat(200)}`, /nested deeper than the limit of 128/],
  ])('refuses a bad level: %#', async ([file, message]) => {
    await expectInputError(open(file), message);
  });

  test('a file with a great many faults is refused like one with a few', async () => {
    const many = (area) => arena({ sectors: [{ name: 'A', areas: Array(100_000).fill(area) }] });
    await expectInputError(open(many(null)), /sectors\[0\]\.areas\[0\]/);
    await expectInputError(open(many([-1, -1, 1, 1])), /areas\[0\]\[0\]: Too small/);
  });
});
