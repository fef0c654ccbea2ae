import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { formatReplayFile, InputError, MODES, readReplayFile, verifyReplay } from '../../src/index.ts';
import { replayOf } from '../../src/match/replay.ts';
import { recordDeathmatch } from '../support/rewind.ts';

const { match, deck } = recordDeathmatch(30);
const file = formatReplayFile(replayOf(match, deck.main.tape));
const verify = (bytes) => verifyReplay(readReplayFile(bytes, 'a.grudge'), MODES, 'a.grudge');

function withHeader(changes) {
  const parts = unzipSync(file);
  const header = { ...JSON.parse(strFromU8(parts['replay.json'])), ...changes };
  return zipSync({ ...parts, 'replay.json': strToU8(JSON.stringify(header)) });
}

test.for([
  [new Uint8Array(), /not a Grudge replay, or cut short/],
  [strToU8('type octile\nheight 3\n'), /not a Grudge replay, or cut short/],
  [zipSync({ 'notes.txt': strToU8('hello') }), /needs both replay\.json and commands\.bin/],
  [withHeader({ version: 2 }), /newer Grudge/],
  [withHeader({ mode: 'chess' }), /"chess", a mode that this build does not have/],
  [withHeader({ rulesVersion: 999 }), /recorded under version 999 of the deathmatch rules/],
  [withHeader({ ticks: 31 }), /does not hold 31 ticks/],
  [withHeader({ settings: { minutes: -1 } }), /minutes/],
  [withHeader({ level: undefined }), /arena/],
])('a foreign replay is refused with its name and the cause (%#)', ([bytes, cause]) => {
  expect(() => verify(bytes)).toThrow(InputError);
  expect(() => verify(bytes)).toThrow(/^a\.grudge: /);
  expect(() => verify(bytes)).toThrow(cause);
});

test('a replay cut short anywhere is refused', () => {
  const cut = (length) => void expect(() => verify(file.subarray(0, length))).toThrow(/^a\.grudge: .*cut short/);
  fc.assert(fc.property(fc.nat(file.length - 1), cut));
});

test('a damaged byte is refused, fails the check, or makes no difference', () => {
  const damage = (at, flip) => {
    const bytes = file.map((byte, index) => (index === at ? byte ^ flip : byte));
    let outcome;
    try {
      const { verified, hash } = verify(bytes);
      outcome = verified ? hash : 'unverified';
    } catch (error) {
      outcome = error instanceof InputError ? 'refused' : error;
    }
    expect([match.hash(), 'unverified', 'refused']).toContain(outcome);
  };
  fc.assert(fc.property(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), damage), { numRuns: 60 });
});

test('a header of endless values is refused before it is parsed', () => {
  const header = Buffer.from(`[${'0,'.repeat(17e6)}0]`);
  expect(() => verify(zipSync({ ...unzipSync(file), 'replay.json': header }, { level: 0 }))).toThrow(
    /limit of 16000000 values/,
  );
});
