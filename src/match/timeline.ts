import { restoreSnapshot, takeSnapshot, TICKS_PER_SECOND, type Snapshot } from '../engine/world.ts';
import { keyframeBudget, Keyframes } from './keyframes.ts';
import { Match, type AnyGame, type AnyMode } from './match.ts';
import { CHECKPOINT_TICKS, Tape } from './tape.ts';

/**
 * Snapshots are most of what recording costs, so a live match takes few, and playing its past fills in the rest.
 * A crowd takes more, because its ticks are slower to play again.
 */
function liveKeyframeTicks(seats: number): number {
  return (seats > 16 ? 20 : 40) * TICKS_PER_SECOND;
}

/** A change made by hand between two ticks. Given a game in the same state, it must do the same. */
export interface Edit {
  readonly label: string;
  apply(game: AnyGame): void;
}

export interface DatedEdit extends Edit {
  readonly tick: number;
}

interface History {
  readonly tape: Tape;
  readonly keyframes: Keyframes;
  readonly start: Snapshot;
  readonly edits: readonly DatedEdit[];
  readonly finalHash: string;
}

/** All that is needed to bring a match to any of its past ticks. */
export class Timeline {
  readonly mode: AnyMode;
  readonly setup: Match['setup'];
  readonly tape: Tape;
  readonly keyframes: Keyframes;
  readonly start: Snapshot;
  /** None, except on a branch. */
  readonly edits: readonly DatedEdit[];
  /** The match that is still adding ticks; absent for a replay. */
  live: Match | undefined;
  /** Found while playing: the first checked tick at which this build's rules give another state than was recorded. */
  divergedByTick: number | undefined;
  /** Found while playing: whether a bot would now give another command than was recorded. */
  areMindsRederived: boolean = false;
  private readonly finalHash: string | undefined;

  /** `match` must be at its first tick, unless a whole history comes with it. */
  constructor(match: Match, history: Partial<History> = {}) {
    this.mode = match.mode;
    this.setup = match.setup;
    this.tape = history.tape ?? new Tape(match.game.seats.length);
    this.keyframes = history.keyframes ?? new Keyframes(keyframeBudget(this.tape.seats));
    this.start = history.start ?? takeSnapshot(match.game.world);
    this.edits = history.edits ?? [];
    this.finalHash = history.finalHash;
  }

  /** The last tick that can be shown truly. */
  get ticks(): number {
    if (this.divergedByTick === undefined) return this.tape.ticks;
    return Math.max(0, Math.ceil(this.divergedByTick / CHECKPOINT_TICKS) - 1) * CHECKPOINT_TICKS;
  }

  diverge(byTick: number): void {
    this.divergedByTick = Math.min(byTick, this.divergedByTick ?? Infinity);
  }

  /** Compares a match that has played a replay to its end with the hash that the replay ends on. */
  checkEnd(match: Match): void {
    if (this.finalHash === undefined || match.tick !== this.tape.ticks) return;
    if (match.hash() !== this.finalHash) this.diverge(match.tick);
  }

  /** From now on, each tick that the match plays is added. */
  record(match: Match): this {
    const { tape, keyframes } = this;
    const { world } = match.game;
    this.live = match;
    const spacing = liveKeyframeTicks(tape.seats);
    const write = tape.recorder(match);
    match.commandHooks.push(() => {
      write();
      if (world.tick % spacing === 0) keyframes.offer(world);
    });
    return this;
  }

  /** A timeline with this one's past up to `state`, which goes on from there in a match of its own, after the edit. */
  branch(state: Snapshot, edit: Edit): Timeline {
    const match = new Match(this.mode, this.setup);
    const { tick } = state;
    restoreSnapshot(match.game.world, state);
    edit.apply(match.game);
    return new Timeline(match, {
      tape: new Tape(this.tape.seats, this.tape.cut(tick)),
      keyframes: this.keyframes.fork(tick),
      start: this.start,
      edits: [...this.edits.filter((earlier) => earlier.tick <= tick), { ...edit, tick }],
    }).record(match);
  }
}
