import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatLevel } from '../../src/level/formats/native.ts';
import { builtInLevel } from '../../src/level/built-in.ts';
import { formatMemoryFile } from '../../src/match/memory-file.ts';
import { expectRefusal } from '../support/cli.ts';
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
