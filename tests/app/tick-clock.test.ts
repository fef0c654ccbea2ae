import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a frame plays its ticks until they run out, the match stops or the budget is spent', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const countTicks = (msPerTick, stopAt) => {
    let ticks = 0;
    new TickClock().play(0.25, 2, 100, () => {
      vi.advanceTimersByTime(msPerTick);
      return ++ticks !== stopAt;
    });
    return ticks;
  };
  expect([countTicks(1), countTicks(1, 7), countTicks(30), countTicks(500)]).toEqual([30, 7, 4, 1]);
});
