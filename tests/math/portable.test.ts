import fc from 'fast-check';
import { expect, test } from 'vitest';
import { angleOf, cosine, FULL_TURN, RADIANS_PER_UNIT, sine, turnBetween, turnToward } from '../../src/math/angle.ts';
import { MinHeap } from '../../src/math/min-heap.ts';
import { power } from '../../src/math/scalar.ts';

const angle = fc.nat(FULL_TURN - 1);

test('sine and cosine agree with the platform to nine places', () => {
  fc.assert(
    fc.property(fc.integer({ min: -3 * FULL_TURN, max: 3 * FULL_TURN }), (units) => {
      expect(Math.abs(sine(units) - Math.sin(units * RADIANS_PER_UNIT))).toBeLessThan(1e-9);
      expect(Math.abs(cosine(units) - Math.cos(units * RADIANS_PER_UNIT))).toBeLessThan(1e-9);
    }),
  );
});

test("a direction's angle is found again to within one unit", () => {
  fc.assert(fc.property(angle, (units) => Math.abs(turnBetween(units, angleOf(cosine(units), sine(units)))) <= 1));
});

test('a limited turn takes the short way and never overshoots', () => {
  fc.assert(
    fc.property(angle, angle, fc.nat(5000), (from, to, limit) => {
      const left = Math.abs(turnBetween(turnToward(from, to, limit), to));
      expect(left).toBe(Math.max(0, Math.abs(turnBetween(from, to)) - limit));
    }),
  );
});

test('powers agree with the platform', () => {
  fc.assert(
    fc.property(
      fc.double({ min: 0.001, max: 1, noNaN: true }),
      fc.double({ min: 0, max: 50, noNaN: true }),
      (base, exponent) => {
        expect(power(base, exponent)).toBeCloseTo(base ** exponent, 7);
      },
    ),
  );
});

test('the heap gives its items back in order of key, past its first capacity', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1000), { maxLength: 300, size: 'max' }), (keys) => {
      const heap = new MinHeap();
      for (const key of keys) heap.push(key, key);
      expect(keys.map(() => heap.pop())).toEqual(keys.toSorted((a, b) => a - b));
    }),
  );
});
