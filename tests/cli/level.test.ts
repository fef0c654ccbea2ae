import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { builtInLevel, formatLevel, listBuiltInLevels } from '../../src/index.ts';
import { levelToSvg } from '../../src/render/svg/index.ts';
import { expectRefusal, grudge, grudgeJson } from '../support/cli.ts';
import { arenaOf } from '../support/deathmatch.ts';
import { csvLayer, lbreakoutLevel, tmxOf } from '../support/levels.ts';
import { scratchFolder } from '../support/paths.ts';

const TREES = csvLayer('Trees', [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);

function save(name, content, folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('an unclear wall layer is asked about, and --wall-layer answers for a level command and a match', () => {
  const file = save('wood.tmx', tmxOf(TREES));
  expectRefusal(['level', 'info', file], /wood\.tmx.*--wall-layer.*"Trees" \(2 tiles\)/);
  expect(grudgeJson('level', 'info', file, '--wall-layer', 'trees')).toMatchObject({
    width: 4,
    height: 3,
    open: 10,
    walls: 2,
    sectors: 1,
  });
  expect(grudgeJson('match', '--level', file, '--wall-layer', 'Trees', '--size', 1, '--minutes', 0.1).ticks).toBe(360);
});

test('a tileset is found from the folder of its map, and the converted level stands alone', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'maps'));
  save('t.tsx', '<tileset><tile id="1" type="wall"/></tileset>', folder);
  const file = save('maps/wood.tmx', tmxOf(`<tileset firstgid="1" source="../t.tsx"/>${TREES}`), folder);
  expect(grudge('level', 'convert', file, '-o', join(folder, 'wood.json')).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'wood.json'), 'utf8')).rows).toEqual(['....', '....', '...#']);
  expectRefusal(['level', 'render', file, '-o', file], /the level itself/);
});

test('notes go to stderr, and leave the JSON clean', () => {
  const { status, stdout, stderr } = grudge('level', 'info', save('Set', lbreakoutLevel('One', ['xE'])), '--json');
  expect([status, JSON.parse(stdout).stages]).toEqual([0, [{ name: 'One', bricks: 2 }]]);
  expect(stderr).toMatch(/Set: note: Simplified: regenerating/);
});

test('check exits 1 for an item that nobody can reach, and 0 for a sound level', () => {
  const level = arenaOf(['...#..'], { spawns: [{ x: 0, y: 0 }], items: [{ kind: 'ammo', x: 5, y: 0 }] });
  const { status, stdout } = grudge('level', 'check', save('sealed.json', formatLevel(level)));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^error: .*5, 0/m)]);
  expect(grudgeJson('level', 'check', 'depot')).toMatchObject({ ok: true, problems: [] });
});

function parseSvg(svg) {
  const [parser, tags, texts] = [new SaxesParser(), [], []];
  parser.on('opentag', ({ name }) => tags.push(name));
  parser.on('text', (text) => texts.push(text));
  parser.write(svg).close();
  return { tags, texts };
}

test('render draws each sector, and names stay text', () => {
  const name = '</text><script>"&\u0001';
  const sectors = [
    { name, areas: [[0, 0, 9, 1]] },
    { name: 'East', areas: [[9, 0, 9, 1]] },
  ];
  const file = save('names.json', formatLevel(arenaOf(['.'.repeat(18)], { title: name, sectors })));
  grudgeJson('level', 'render', file, '-o', `${file}.svg`);
  const { tags, texts } = parseSvg(readFileSync(`${file}.svg`, 'utf8'));
  expect(tags.filter((tag) => tag === 'path' || tag === 'script')).toEqual(['path', 'path']);
  expect(texts).toEqual(expect.arrayContaining(['</text><script>"& ', 'East']));
});

test('every kind of level is drawn as well-formed SVG', () => {
  for (const { name, title } of listBuiltInLevels())
    expect(parseSvg(levelToSvg(builtInLevel(name))).texts).toContain(title);
});
