import { TICKS_PER_SECOND } from '../engine/world.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A process that falls further behind than this lets the time go, rather than racing through it. */
const MOST_CATCH_UP_TICKS = 15;

/** One clock for all of a process's rooms. It keeps to the tick rate however late its timers fire. */
export class Ticker {
  ticks: number = 0;
  /** Above none, the process has been overloaded or suspended. */
  lostTicks: number = 0;
  private readonly startMs: number = performance.now();
  private readonly onTick: () => void;
  private timer: NodeJS.Timeout;

  constructor(onTick: () => void) {
    this.onTick = onTick;
    this.timer = setTimeout(this.run, TICK_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private readonly run = (): void => {
    const due = Math.floor((performance.now() - this.startMs) / TICK_MS) - this.ticks - this.lostTicks;
    this.lostTicks += Math.max(0, due - MOST_CATCH_UP_TICKS);
    for (let left = Math.min(due, MOST_CATCH_UP_TICKS); left > 0; left--, this.ticks++) this.onTick();
    const nextMs = this.startMs + (this.ticks + this.lostTicks + 1) * TICK_MS;
    this.timer = setTimeout(this.run, Math.max(0, Math.ceil(nextMs - performance.now())));
  };
}
