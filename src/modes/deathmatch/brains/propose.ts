import { NONE } from '../../../memory/records.ts';
import { SETTLING_SECONDS } from '../../../memory/scoring.ts';
import { ERRAND } from '../bots/goal-kinds.ts';
import type { Minds } from '../bots/minds.ts';
import { consider, offer } from '../bots/offer.ts';
import { runSteps, type BotStep } from '../bots/steps.ts';
import { proposeCompany, proposeHunts } from './propose-fighters.ts';
import { proposeStalking } from './propose-habits.ts';
import { proposeItems } from './propose-items.ts';
import { proposeExploring, proposePatrols, proposeResupplies } from './propose-sectors.ts';
import { clearMenace, takeStock } from './take-stock.ts';

/** Below a fight or an item in view, and above a noise. */
export const USUAL_URGENCY = 0.06;
const STEPS: readonly BotStep[] = [
  takeStock,
  proposeItems,
  proposeHunts,
  proposeStalking,
  proposeCompany,
  proposeExploring,
  proposeResupplies,
  proposePatrols,
  clearMenace,
];

/** Weighs all that the bot knows. Brains that use it differ only in what is in their stores, and in taste. */
export function proposeFromKnowledge(minds: Minds, bot: number): void {
  runSteps(STEPS, minds, bot);
}

/** Offers where the brain's own plan leads, at a score that does not fall with distance. */
export function proposeErrand(minds: Minds, bot: number): void {
  const cell = minds.Errand.cell[bot];
  if (cell === NONE) return;
  const option = consider(minds, ERRAND, cell, cell);
  option.gain = minds.Errand.urgency[bot] * (option.travelSeconds + SETTLING_SECONDS);
  offer(minds, bot);
}
