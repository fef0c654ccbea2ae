import type { Lessons } from './lessons.ts';
import type { Tictactoe } from './mode.ts';
import { beatableMarks } from './opponents.ts';

/** Plays a fresh match until no line of play can beat the learner. Gives the games that took, or null if it ended first. */
export function playUntilUnbeatable(match: { readonly game: Tictactoe; step(): void }): number | null {
  const { state, minds } = match.game;
  let judged: Lessons | undefined;
  for (let played = 0; played <= state.settings.games; played++) {
    while (state.Board.game[0] < played) match.step();
    if (judged === minds.notebook.lessons) continue;
    judged = minds.notebook.lessons;
    if (beatableMarks(judged).length === 0) return played;
  }
  return null;
}
