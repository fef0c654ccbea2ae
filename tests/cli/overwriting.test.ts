import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatLevel } from '../../src/level/formats/native.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { formatMemoryFile } from '../../src/match/memory-file.ts';
import { expectRefusal, grudgeJson } from '../support/cli.ts';
import { csvLayer, tmxOf } from '../support/levels.ts';
import { scratchFolder } from '../support/paths.ts';

const level = (name) => formatLevel(builtInLevel(name));
const BRAIN = 'export default () => () => ({});';

test.for([
  ['match --level IN --record OUT', level('depot'), /the level itself/],
  ['match --team IN --record OUT', BRAIN, /one of the brains/],
  ['match --memories IN --record OUT', formatMemoryFile([]), /need different files/],
  ['match --save-memories IN --record OUT', formatMemoryFile([]), /need different files/],
  ['duel memory memory --level IN --csv OUT', level('depot'), /the level itself/],
  ['duel memory IN --csv OUT', BRAIN, /one of the brains/],
  ['pong --board IN --record OUT', level('posts'), /the level itself/],
  ['breaker --level IN --record OUT', level('classic'), /the level itself/],
])('"%s" does not write over its input, even by another name', ([command, content, message]) => {
  const folder = scratchFolder();
  const files = { IN: join(folder, content === BRAIN ? 'brain.mjs' : 'input.json'), OUT: join(folder, 'link') };
  writeFileSync(files.IN, content);
  symlinkSync(files.IN, files.OUT);
  expectRefusal(
    command.split(' ').map((word) => files[word] ?? word),
    message,
  );
  expect(readFileSync(files.IN, 'utf8')).toBe(content);
});

test('a replay and memories that are yet to be written cannot share a file', () => {
  const folder = scratchFolder();
  expectRefusal(['match', '--record', `${folder}/./new`, '--save-memories', `${folder}/new`], /need different files/);
});

test.for([
  ['level convert map.tmx -o tiles.tsx'],
  ['level render map.tmx -o gun.tx'],
  ['match --level map.tmx --record tiles.tsx'],
  ['duel memory memory --level map.tmx --csv gun.tx'],
])('"%s" does not write over a file that the map names', ([command]) => {
  const folder = scratchFolder();
  const files = {
    'map.tmx': tmxOf(`<tileset firstgid="1" source="tiles.tsx"/>${csvLayer('Walls', Array(12).fill(0))}
      <objectgroup name="Things"><object template="gun.tx" x="5" y="5"/></objectgroup>`),
    'tiles.tsx': '<tileset/>',
    'gun.tx': '<template><object type="rifle"/></template>',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const args = command.split(' ').map((word) => (word in files ? join(folder, word) : word));
  expectRefusal(args, /a tileset or template of the level/);
  for (const [name, content] of Object.entries(files)) expect(readFileSync(join(folder, name), 'utf8')).toBe(content);
});

test.skipIf(process.platform === 'win32')('a pipe or a device is not replaced by a file', () => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  expectRefusal(['level', 'convert', 'depot', '-o', pipe], /not an ordinary file/);
  expect(statSync(pipe).isFIFO()).toBe(true);
});

test.for([
  ['convert', 'yard.tmx', /yard\.tmx: this command writes \.json files, not \.tmx/],
  ['render', 'tiles.PNG', /tiles\.PNG: this command writes \.svg files, not \.PNG/],
])('level %s does not write over %s, whose format it cannot make', ([command, name, message]) => {
  const file = join(scratchFolder(), name);
  writeFileSync(file, 'mine');
  expectRefusal(['level', command, 'depot', '-o', file], message);
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

const train = (file, ...flags) => grudgeJson('match', '--size', 1, '--minutes', 0.2, '--save-memories', file, ...flags);
const memoriesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).memories;

test('memories loaded from another file fill gaps in the saved one, and replace nothing that was not played', () => {
  const [older, newer] = ['older.json', 'newer.json'].map((name) => join(scratchFolder(), name));
  train(older, '--level', 'station', '--minutes', 0.05);
  train(older, '--level', 'crucible');
  train(older);
  train(newer, '--level', 'station');
  const expected = [...memoriesIn(newer), ...memoriesIn(older).filter(({ title }) => title === 'Crucible')];
  train(newer, '--memories', older);
  expect(memoriesIn(newer).filter(({ title }) => title !== 'Depot')).toEqual(expected);
});

test("a user's brain saves its notes beside what the same bot learned with another brain", () => {
  const [file, brain] = ['bots.json', 'brain.mjs'].map((name) => join(scratchFolder(), name));
  writeFileSync(brain, "export default ({ notes }) => () => void notes.set('door', { uses: 1 });");
  train(file);
  const [{ tables }] = memoriesIn(file);
  train(file, '--team', brain);
  expect(memoriesIn(file)[0].tables).toEqual({
    ...tables,
    notes: expect.objectContaining({ records: [expect.objectContaining({ place: 'door' })] }),
  });
});

test('the same match saves the same memories to an empty file, and again over them', () => {
  const file = join(scratchFolder(), 'bots.json');
  writeFileSync(file, '');
  train(file);
  const first = memoriesIn(file);
  train(file);
  expect(first).toHaveLength(2);
  expect(memoriesIn(file)).toEqual(first);
});
