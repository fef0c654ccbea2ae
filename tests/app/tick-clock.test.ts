import { expect, test } from 'vitest';
import { TickClock } from '../../src/app/tick-clock.ts';

test.for([20, 30, 59.94, 60, 75, 144, 240])('a minute on a %d Hz screen is a minute of ticks', (hertz) => {
  const clock = new TickClock();
  let ticks = 0;
  for (let frame = 0; frame < Math.round(hertz * 60); frame++) ticks += clock.advance(1 / hertz);
  expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(1);
});

test('coming back to the tab after ten minutes makes no leap in time', () => {
  const clock = new TickClock();
  expect(clock.advance(600)).toBeLessThanOrEqual(15);
  expect(clock.advance(1 / 60)).toBe(1);
});
