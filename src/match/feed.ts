import type { Match } from './match.ts';

/** Where a match on the screen gets its ticks: this page's clock, or a server. */
export interface Feed {
  /** The view is mounted afresh whenever this becomes another match. */
  readonly match: Match;
  /** The entities that this page controls; none for a spectator. */
  readonly players: readonly number[];
  /**
   * Brings the match up to date for a frame of `seconds`, and says how far the frame lies between the last two ticks.
   * Each tick that should read the controls and show its events goes through `playTick`, which writes the players'
   * commands to `game.Command` and then calls `step`.
   */
  advance(seconds: number, isPaused: boolean, playTick: (step: () => void) => void): number;
  /** Whether it is time for the results. */
  isOver(): boolean;
  dispose?(): void;
}
