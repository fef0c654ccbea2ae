import { adoptBest, clearGoal, NO_GOAL } from '../../../ai/goals.ts';
import { dueOn } from '../../../ai/rota.ts';
import { clearRoute, isOnRoute, planRoute } from '../../../ai/routes.ts';
import { NONE } from '../../../memory/records.ts';
import { BODY } from '../tuning.ts';
import { chooseAmbush } from './ambush.ts';
import { FIGHT } from './goal-kinds.ts';
import { proposeHeeding } from './heed.ts';
import { proposeInstincts } from './instincts.ts';
import type { Minds } from './minds.ts';
import { placeFoes } from './remember-foes.ts';
import { runSteps, type BotStep } from './steps.ts';
import { appraiseItems, imagineItems } from './strength.ts';
import { chooseWatch } from './watch.ts';

/** News brings a decision forward. */
const REVIEW_TICKS = 60;
/** A little under the body's, because a body that slides along a wall touches it. */
const CLEARANCE_CELLS = BODY.radiusCells - 0.02;
const SURVEY: readonly BotStep[] = [imagineItems, appraiseItems, placeFoes, proposeInstincts, proposeHeeding];
const FOLLOW_UP: readonly BotStep[] = [chooseAmbush, updateRoute, chooseWatch];

/** Weighs each bot's options when they are due for review, and plans the way to the best. */
export function decide(minds: Minds): void {
  const { clock, looking, brainOf, Senses, Goal, Route } = minds;
  for (const bot of dueOn(looking, clock.tick)) {
    brainOf[bot].plan?.(minds, bot);
    if (Senses.alive[bot] === 0) {
      clearGoal(Goal, bot);
      clearRoute(Route, bot);
    } else if (clock.tick >= Goal.reviewTick[bot]) {
      Goal.reviewTick[bot] = clock.tick + REVIEW_TICKS;
      Goal.optionCount[bot] = 0;
      proposeAll(minds, bot);
      adoptBest(Goal, bot);
      runSteps(FOLLOW_UP, minds, bot);
    }
  }
}

export function proposeAll(minds: Minds, bot: number): void {
  minds.travel.startFrom(minds.Senses, bot);
  runSteps(SURVEY, minds, bot);
  minds.brainOf[bot].propose(minds, bot);
}

function updateRoute(
  { clock, terrain, paths, travel, Senses, Goal, Route, Combat, Footwork }: Minds,
  bot: number,
): void {
  if (clock.tick < Footwork.detourUntilTick[bot]) {
    Goal.reviewTick[bot] = Footwork.detourUntilTick[bot];
    return;
  }
  if (Goal.kind[bot] === FIGHT || Goal.kind[bot] === NO_GOAL) {
    clearRoute(Route, bot);
    return;
  }
  const cell = Combat.ambushCell[bot] === NONE ? Goal.cell[bot] : Combat.ambushCell[bot];
  const stands = Route.destination[bot] === cell;
  if (stands && (travel.startCell === cell || isOnRoute(terrain.grid, Route, Senses, bot, CLEARANCE_CELLS))) return;
  planRoute(paths, Route, Senses, bot, cell, CLEARANCE_CELLS);
}
