import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/index.ts';
import { decodeCommands, encodeCommands } from '../../src/net/command-bytes.ts';
import { formatCode, readCode, serverPage } from '../../src/net/lobby.ts';
import { CODE_ALPHABET } from '../../src/net/protocol.ts';

const axis = fc.integer({ min: -127, max: 127 });
const batch = fc.record({
  epoch: fc.nat(),
  list: fc.array(fc.tuple(axis, axis, fc.nat(0xffff), fc.nat(0xffff), fc.nat()), { minLength: 1, maxLength: 8 }),
});

function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('commands arrive as they were sent', () => {
  fc.assert(fc.property(batch, (sent) => void expect(decodeCommands(encodeCommands(sent))).toEqual(sent)));
});

test('any bytes are either refused or exactly some legal commands', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 100, size: 'max' }), (bytes) => {
      const read = attempt(() => decodeCommands(bytes));
      expect(read ? encodeCommands(read) : bytes).toEqual(bytes);
      expect(read?.list.flatMap(([x, y]) => [x, y]) ?? []).not.toContain(-128);
    }),
    { numRuns: 1000 },
  );
});

test('a code is read in any case, with dashes or spaces, or from a link', () => {
  const code = fc.string({ unit: fc.constantFrom(...CODE_ALPHABET), minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(code, (exact) => {
      const typed = [
        formatCode(exact).toLowerCase(),
        ` ${formatCode(exact).replaceAll('-', ' – ')}\r\n`,
        `http://a:1/?online&room=${exact}#x`,
      ];
      expect(typed.map(readCode)).toEqual([exact, exact, exact]);
    }),
  );
  expect(() => readCode('OOOO-OOOO-OOOO')).toThrow('without 0, 1, I, L or O');
});

test.each([
  [' 192.168.1.20 ', 'http://192.168.1.20:5870/?online'],
  ['192.168.1.20:80', 'http://192.168.1.20/?online'],
  ['Den.local:6000/', 'http://den.local:6000/?online'],
  ['[fd00::1]', 'http://[fd00::1]:5870/?online'],
  ['HTTPS://play.example.com/grudge/', 'https://play.example.com/grudge/?online'],
  ['http://10.0.0.2:5870/?online&room=ABC', 'http://10.0.0.2:5870/?online&room=ABC'],
])('the address %j leads to %s', (typed, page) => expect(serverPage(typed)).toBe(page));

test('no address leads anywhere but to a web page', () => {
  const address = fc.tuple(fc.constantFrom('', 'javascript:', 'javascript://', 'file:///', 'http://'), fc.string());
  fc.assert(
    fc.property(
      address,
      (parts) => void expect(attempt(() => serverPage(parts.join(''))) ?? 'http://').toMatch(/^https?:\/\//),
    ),
  );
});
