import { takeSnapshot } from '../engine/world.ts';
import type { AnyMode, Match } from './match.ts';
import { Playhead } from './playhead.ts';
import { setUpReplay, type Replay } from './replay.ts';
import { Tape } from './tape.ts';
import { Timeline, type Edit } from './timeline.ts';

/** Chooses what is shown of a match: the match itself, a tick of its past, or a what-if branch. */
export class Deck {
  /** What really happened. Its live match is only ever played forward. */
  readonly main: Timeline;
  /** `main`, or a branch of it. */
  line: Timeline;
  /** Seconds of the match to a second of the clock. */
  speed: number = 1;
  private playhead: Playhead | undefined;
  private isInPast: boolean;
  private leftMainAtTick: number = 0;

  private constructor(main: Timeline, playhead?: Playhead) {
    this.main = this.line = main;
    this.playhead = playhead;
    this.isInPast = playhead !== undefined;
  }

  /** Records a match that has not started. */
  static live(match: Match): Deck {
    return new Deck(new Timeline(match).record(match));
  }

  static replay(replay: Replay, modes: readonly AnyMode[], source: string): Deck {
    const match = setUpReplay(replay, modes, source);
    const timeline = new Timeline(match, { tape: new Tape(replay.seats, replay), finalHash: replay.finalHash });
    return new Deck(timeline, new Playhead(timeline, match));
  }

  get match(): Match {
    return this.isInPast ? this.playhead!.match : this.line.live!;
  }

  /** Whether the match shown takes new commands, rather than recorded ones. */
  get isLive(): boolean {
    return !this.isInPast;
  }

  /** Whether the match shown is the one whose result and memories count. */
  get isReal(): boolean {
    return this.match === this.main.live;
  }

  get lastTick(): number {
    return this.line.live?.tick ?? this.line.ticks;
  }

  get canStep(): boolean {
    return this.isInPast ? !this.playhead!.isAtEnd : !this.match.game.isOver();
  }

  /** Plays one tick. The past gives way to the live match on catching up with it. */
  step(): void {
    if (!this.canStep) return;
    if (!this.isInPast) return this.match.step();
    this.playhead!.step();
    if (this.playhead!.isAtEnd) this.seek(this.line.ticks);
  }

  /** Shows a tick; at or past the last one, the live match if there is one. */
  seek(tick: number): void {
    const { line } = this;
    this.isInPast = !line.live || Math.max(0, tick) < line.ticks;
    if (this.isInPast) this.playheadOfLine().seek(tick);
  }

  /**
   * While the live match is shown, plays at most `ticks` toward a past tick behind the scenes, so that a seek there
   * will be quick. Says whether there is more to do.
   */
  prepare(tick: number, ticks: number): boolean {
    if (this.isInPast) return false;
    const playhead = this.playheadOfLine();
    const reached = Math.max(playhead.match.tick, this.line.keyframes.before(tick)?.tick ?? 0);
    const goal = Math.min(tick, this.line.ticks);
    if (reached < goal) playhead.seek(Math.min(goal, reached + ticks));
    return reached + ticks < goal;
  }

  /** Makes the edit in a copy of the tick shown, and goes on from there. */
  branch(edit: Edit): void {
    const { match } = this;
    const branch = this.line.branch(takeSnapshot(match.game.world), edit);
    if (this.line === this.main) this.leftMainAtTick = match.tick;
    this.line = branch;
    this.isInPast = false;
  }

  /** Drops the branch, and returns to the tick at which it began. */
  leaveBranch(): void {
    if (this.line === this.main) return;
    this.line = this.main;
    this.seek(this.leftMainAtTick);
  }

  private playheadOfLine(): Playhead {
    if (this.playhead?.timeline !== this.line) this.playhead = new Playhead(this.line);
    return this.playhead;
  }
}
