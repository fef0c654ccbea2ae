import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentOf, readFragment } from '../../src/editor/share-link.ts';
import { builtInLevel, listBuiltInLevels } from '../../src/level/built-in.ts';
import { findSectors } from '../../src/level/find-sectors.ts';
import { levelToDocument } from '../../src/level/formats/native.ts';
import { InputError } from '../../src/level/input-error.ts';
import { createStream, randomIndex } from '../../src/math/random.ts';

const fragmentWith = (text) => `#level=${deflateRawSync(text).toString('base64url')}`;

test.each(listBuiltInLevels())('$name survives a link', ({ name }) => {
  const level = { ...builtInLevel(name), title: 'Grüße <b>☃</b>' };
  expect(readFragment(new URL(fragmentOf(level), 'http://localhost').hash)).toEqual(level);
});

test('a link is the deflated native file in base64url, whatever wrote it', () => {
  const level = builtInLevel('crucible');
  expect(readFragment(fragmentWith(JSON.stringify(levelToDocument(level))))).toEqual(level);
});

test('a level too large for a link is refused', () => {
  const random = createStream(1, 'noise');
  const grid = { width: 256, height: 256, open: new Uint8Array(256 * 256).map(() => randomIndex(random, 0, 2)) };
  expect(() => fragmentOf({ kind: 'arena', title: 'Noise', ...findSectors(grid), items: [], spawns: [] })).toThrow(
    'too large for a link',
  );
});

test.each([
  ['too long', `#level=${'A'.repeat(16_001)}`, 'over the limit of 16000 characters'],
  ['small but unpacks to 10 MB', fragmentWith(' '.repeat(10e6)), 'unpacks to more than 512 kB'],
  ['cut short', fragmentOf(builtInLevel('depot')).slice(0, 300), 'cut short'],
  ['not a level', fragmentWith('{"format":"other"}'), 'not a grudge-level file'],
])('a link that is %s is refused', (_, fragment, message) => {
  expect(() => readFragment(fragment)).toThrow(message);
});

test('a link with any damage gives a level or a clear error', () => {
  const whole = fragmentOf(builtInLevel('crucible'));
  const outcomeOf = (fragment) => {
    try {
      return readFragment(fragment).kind;
    } catch (error) {
      return error instanceof InputError ? 'refused' : error;
    }
  };
  fc.assert(
    fc.property(fc.integer({ min: 7, max: whole.length }), fc.nat(4), fc.string({ maxLength: 4 }), (at, cut, text) => {
      expect(['arena', 'refused']).toContain(outcomeOf(whole.slice(0, at) + text + whole.slice(at + cut)));
    }),
    { numRuns: 300 },
  );
});
