import { adoptBest, clearGoal, NO_GOAL } from '../../../ai/goals.ts';
import { dueOn } from '../../../ai/rota.ts';
import { clearRoute, isOnRoute, planRoute } from '../../../ai/routes.ts';
import { cellAt } from '../../../level/grid.ts';
import { NONE } from '../../../memory/records.ts';
import { BODY } from '../tuning.ts';
import { chooseAmbush } from './ambush.ts';
import { FIGHT } from './goal-kinds.ts';
import { proposeHeeding } from './heed.ts';
import { proposeInstincts } from './instincts.ts';
import type { Minds } from './minds.ts';
import { appraiseItems } from './strength.ts';
import { chooseWatch } from './watch.ts';

/** News brings a decision forward. */
const REVIEW_TICKS = 60;
/** A little under the body's, because a body that slides along a wall touches it. */
const CLEARANCE_CELLS = BODY.radiusCells - 0.02;

/** Weighs each bot's options when they are due for review, and plans the way to the best. */
export function decide(minds: Minds): void {
  const { clock, looking, brainOf, Senses, Goal, Route, Combat, Footwork } = minds;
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
      Combat.ambushCell[bot] = chooseAmbush(minds, bot);
      if (clock.tick >= Footwork.detourUntilTick[bot]) updateRoute(minds, bot);
      else Goal.reviewTick[bot] = Footwork.detourUntilTick[bot];
      chooseWatch(minds, bot);
    }
  }
}

export function proposeAll(minds: Minds, bot: number): void {
  minds.travel.startFrom(minds.Senses.x[bot], minds.Senses.y[bot]);
  appraiseItems(minds, bot);
  proposeInstincts(minds, bot);
  proposeHeeding(minds, bot);
  minds.brainOf[bot].propose(minds, bot);
}

function updateRoute({ terrain: { grid }, paths, Senses, Goal, Route, Combat }: Minds, bot: number): void {
  const x = Senses.x[bot];
  const y = Senses.y[bot];
  const cell = Combat.ambushCell[bot] === NONE ? Goal.cell[bot] : Combat.ambushCell[bot];
  if (Goal.kind[bot] === FIGHT || Goal.kind[bot] === NO_GOAL) {
    clearRoute(Route, bot);
    return;
  }
  const stands = Route.destination[bot] === cell;
  if (stands && (cellAt(grid, x, y) === cell || isOnRoute(grid, Route, bot, x, y, CLEARANCE_CELLS))) return;
  planRoute(paths, Route, bot, x, y, cell, CLEARANCE_CELLS);
}
