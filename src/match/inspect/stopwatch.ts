import type { System } from '../../engine/mode.ts';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { Match, type AnyGame } from '../match.ts';
import { Playhead } from '../playhead.ts';
import type { Timeline } from '../timeline.ts';

export const TIMED_TICKS = 10 * TICKS_PER_SECOND;

export interface SystemTime {
  readonly name: string;
  readonly group: 'rules' | 'bots';
  readonly microsecondsPerTick: number;
}

interface Lap {
  readonly name: string;
  readonly group: SystemTime['group'];
  milliseconds: number;
}

/**
 * Times each system by playing a stretch of a timeline over and over in a match of its own. A browser's clock is
 * coarser than a system is long, but its steps fall on each system in proportion, so the sums converge.
 */
export class Stopwatch {
  ticks: number = 0;
  private readonly laps: Lap[] = [];
  /** Times nothing, and so measures the cost of reading the clock. */
  private readonly blank: Lap = { name: '', group: 'rules', milliseconds: 0 };
  private readonly playhead: Playhead;
  private isTiming: boolean = false;

  /** `now` gives milliseconds. */
  constructor(timeline: Timeline, now: () => number) {
    const timed = (lap: Lap, run: () => void): System => ({
      name: lap.name,
      run: () => {
        if (!this.isTiming) return run();
        const start = now();
        run();
        lap.milliseconds += now() - start;
      },
    });
    const timeAll = (game: AnyGame, group: Lap['group']): System[] =>
      game[group].map(({ name, run }) => timed(this.laps[this.laps.push({ name, group, milliseconds: 0 }) - 1], run));
    const create = (setup: Timeline['setup']): AnyGame => {
      const game = timeline.mode.create(setup);
      const rules = [timed(this.blank, () => {}), ...timeAll(game, 'rules')];
      return Object.create(game, { rules: { value: rules }, bots: { value: timeAll(game, 'bots') } }) as AnyGame;
    };
    this.playhead = new Playhead(timeline, new Match({ ...timeline.mode, create }, timeline.setup));
  }

  /** Times up to this many more ticks of the ten seconds that end at a tick. */
  run(endTick: number, ticks: number): void {
    const { playhead } = this;
    const { match } = playhead;
    const end = Math.min(Math.max(endTick, TIMED_TICKS), playhead.timeline.ticks);
    if (match.tick >= end || match.tick < end - TIMED_TICKS) playhead.seek(end - TIMED_TICKS);
    this.isTiming = true;
    for (let left = Math.min(ticks, end - match.tick); left > 0; left--, this.ticks++) playhead.step();
    this.isTiming = false;
  }

  reset(): void {
    this.ticks = 0;
    for (const lap of [this.blank, ...this.laps]) lap.milliseconds = 0;
  }

  /** In the order in which they run. */
  read(): SystemTime[] {
    // An interruption can fall on the blank too, but reading the clock cannot cost more than the shortest lap.
    const overhead = Math.min(...[this.blank, ...this.laps].map(({ milliseconds }) => milliseconds));
    return this.laps.map(({ name, group, milliseconds }) => ({
      name,
      group,
      microsecondsPerTick: ((milliseconds - overhead) * 1000) / (this.ticks || 1),
    }));
  }
}
