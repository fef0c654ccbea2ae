import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMemoryFile, InputError, readMemoryFile } from '../../src/index.ts';
import { bytesOf, playTicks, startMatch } from '../support/deathmatch.ts';

const memories = playTicks(startMatch(), 1800).game.saveMemories();
const text = formatMemoryFile(memories);
const read = (content) => readMemoryFile(bytesOf(content), 'bots.json');

test('a memory file reads back whole, also with a byte order mark and CRLF', () => {
  expect(read(text)).toEqual(memories);
  expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(memories);
});

test.for([
  ['cut short', text.slice(0, 900), /bots\.json.*JSON/],
  ['of another format', '{"rows": []}', /bots\.json: not a grudge-memories file/],
  ['from a newer release', text.replace('"version":1', '"version":2'), /newer Grudge/],
  [
    'with a bad field',
    text.replace(/"age":[\d.]+/, '"age":"old"'),
    /memories\[0\]\.tables\.rooms\.records\[0\]\.age: .*number/,
  ],
])('a memory file %s is refused with the cause', ([, content, message]) => {
  expect(() => read(content)).toThrow(message);
});

test('whatever number or name is changed in a memory file, it is refused or the match plays', () => {
  const tokens = [...text.matchAll(/(?<=:)(-?[\d.e-]+|"[^"]*")/g)];
  const replacement = fc.oneof(
    fc.constantFrom(-1, 0, 0.5, 99, 1e11, -1e11, '', '__proto__', '9999,1', 'Yard'),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const outcomes = fc.sample(fc.tuple(fc.nat(tokens.length - 1), replacement), 120).map(([pick, value]) => {
    const { index, 0: token } = tokens[pick];
    try {
      const changed = read(text.slice(0, index) + JSON.stringify(value) + text.slice(index + token.length));
      const played = playTicks(startMatch({ memories: changed }), 40);
      return read(formatMemoryFile(played.updateMemories(changed))).length >= memories.length ? 'played' : 'lost';
    } catch (error) {
      return error instanceof InputError ? 'refused' : error.stack;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(['played', 'refused']));
});
