import type { Minds } from './minds.ts';

export type BotStep<State = Minds> = (state: State, bot: number) => void;

/**
 * Called from a list, each step is compiled on its own. Called by name, they would use up their caller's allowance for
 * inlining, and the small helpers inside them would then box every fraction that they pass.
 */
export function runSteps<State>(steps: readonly BotStep<State>[], state: State, bot: number): void {
  for (let step = 0; step < steps.length; step++) steps[step](state, bot);
}
