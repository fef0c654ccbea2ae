import { TICKS_PER_SECOND } from '../engine/world.ts';
import type { SentCommand } from './command-bytes.ts';
import { LowWater } from './low-water.ts';

/** Half a second's worth. Past this the oldest are dropped, so sending more buys nothing. */
const MOST_WAITING = 30;
/** After this long without a command, as from a hidden tab, the seat's bot plays. */
const SILENCE_TICKS = 1.5 * TICKS_PER_SECOND;

/** One player's commands on their way into a match, which takes exactly one a tick. */
export class Inbox {
  /** How many have been played or dropped. */
  used: number = 0;
  /** How many were left waiting after each tick. The page paces itself to keep this small but above none. */
  readonly spare: LowWater = new LowWater(TICKS_PER_SECOND);
  private readonly waiting: SentCommand[] = [];
  private silentTicks: number = SILENCE_TICKS;

  get isSilent(): boolean {
    return this.silentTicks >= SILENCE_TICKS;
  }

  add(commands: readonly SentCommand[]): void {
    const excess = this.waiting.push(...commands) - MOST_WAITING;
    if (excess > 0) this.used += this.waiting.splice(0, excess).length;
  }

  take(): SentCommand | undefined {
    const command = this.waiting.shift();
    this.spare.note(this.waiting.length);
    this.silentTicks = command ? 0 : this.silentTicks + 1;
    if (command) this.used++;
    return command;
  }
}
