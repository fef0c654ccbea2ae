import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { SECONDS_PER_TICK } from '../../engine/world.ts';
import { Stopwatch, TIMED_TICKS } from '../../match/inspect/stopwatch.ts';
import { follow } from '../shell.ts';
import type { RecordedProps } from './inspector-state.ts';

const SLICE_MS = 15;
const SLICE_TICKS = 20;
const REST_MS = 60;
/** By then the figures have settled. */
const ENOUGH_TICKS = 50 * TIMED_TICKS;

/** The time that each system takes, around the tick shown. */
export function SystemsTab({ state }: RecordedProps): JSX.Element {
  follow(state.playing);
  const { line } = state.rewind.deck;
  const stopwatch = useMemo(() => new Stopwatch(line, () => performance.now()), [line]);
  const stretch = Math.floor(state.tick / TIMED_TICKS);
  useEffect(() => {
    const endTick = state.tick;
    stopwatch.reset();
    const timer = setInterval(() => {
      const deadline = performance.now() + SLICE_MS;
      while (line.ticks > 0 && stopwatch.ticks < ENOUGH_TICKS && performance.now() < deadline) {
        stopwatch.run(endTick, SLICE_TICKS);
      }
    }, REST_MS);
    return () => clearInterval(timer);
  }, [stopwatch, stretch]);

  if (line.ticks === 0) return <p>Play a moment of the match first.</p>;
  const times = stopwatch.read();
  const total = times.reduce((sum, { microsecondsPerTick }) => sum + microsecondsPerTick, 0);
  const longest = Math.max(...times.map(({ microsecondsPerTick }) => microsecondsPerTick));
  return (
    <>
      <p class="verdict">
        <strong>{total.toFixed(1)} µs a tick</strong>, {((total / (SECONDS_PER_TICK * 1e6)) * 100).toFixed(2)}% of real
        time.{' '}
        <small>
          The mean of {stopwatch.ticks.toLocaleString('en')} ticks, replayed from the ten seconds before this moment.
        </small>
      </p>
      <ol class="systems" aria-label="Time per system" tabIndex={0}>
        {times.map(({ name, group, microsecondsPerTick }) => (
          <li key={`${group} ${name}`} class={group} style={{ '--share': microsecondsPerTick / (longest || 1) }}>
            <small>{group}</small>
            <span>{name}</span>
            <i />
            <span>{microsecondsPerTick.toFixed(2)} µs</span>
          </li>
        ))}
      </ol>
    </>
  );
}
