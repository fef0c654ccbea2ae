import { NOBODY } from '../../../engine/world.ts';
import { Brick, isBreakable } from '../../../level/bricks.ts';
import { randomSpread } from '../../../math/random.ts';
import { reachOf } from '../rules/bounce.ts';
import { hitsNeeded, NO_SLOT, slotBeside, type Field } from '../rules/field.ts';
import { isInPlay } from '../rules/state.ts';
import { PADDLE } from '../tuning.ts';
import type { Pilot } from './pilot.ts';
import { imagineField, predictShot, touchX } from './predict.ts';

/** The shots tried run evenly across this much of the paddle, which leaves the ends for error. */
const WIDEST_OFFSET = 0.84;
const SHOTS = 57;

// Costs, in hits.
/** Not free, because a ball is hard to steer the long way round. */
const EMPTY_SLOT = 0.3;
/** High but finite, so that caged bricks still have a route, along which a wrecking ball is sent. */
const UNBREAKABLE_SLOT = 100;
/** Of two bricks on equally good routes, the one nearer the target is preferred by this much for each hit between. */
const NEARNESS = 0.2;
/** A shot is worth a little less if its neighbour would strike something else, and for each cell that it flies. */
const NARROW_SHOT = 0.02;
const CELL_FLOWN = 0.0002;
const MISS = 1e6;

/** The breakable brick that needs the most hits: of equals, the highest, then the leftmost. */
function findTarget({ bricks }: Field): number {
  let target = NO_SLOT;
  for (let slot = 0, most = 0; slot < bricks.length; slot++) {
    if (!isBreakable(bricks[slot]) || hitsNeeded(bricks[slot]) <= most) continue;
    most = hitsNeeded(bricks[slot]);
    target = slot;
  }
  return target;
}

function costOf(brick: number): number {
  return EMPTY_SLOT + (brick === Brick.unbreakable ? UNBREAKABLE_SLOT : hitsNeeded(brick));
}

/** Fills `costs` with the hits that it takes to tunnel to each slot from the slots `first` to `last`. */
function spreadCosts(
  { sight: { field }, routes: { heap } }: Pilot,
  costs: Float64Array,
  first: number,
  last: number,
): void {
  costs.fill(Infinity);
  for (let slot = first; slot <= last; slot++) heap.push(slot, (costs[slot] = costOf(field.bricks[slot])));
  while (heap.size > 0) {
    const slot = heap.pop();
    for (let side = 0; side < 4; side++) {
      const next = slotBeside(field, slot, side);
      // The cost is that of entering a slot, so the first way found into it is the best.
      if (next === NO_SLOT || costs[next] < Infinity) continue;
      heap.push(next, (costs[next] = costs[slot] + costOf(field.bricks[next])));
    }
  }
}

/** The hits that it takes to reach the target by way of a brick. */
function costByWayOf(
  { sight: { field }, routes: { fromBelow, fromTarget } }: Pilot,
  slot: number,
  nearness: number,
): number {
  return fromBelow[slot] + (1 + nearness) * fromTarget[slot] - costOf(field.bricks[slot]);
}

/** Strikes the target if any shot can, and otherwise the brick that best opens a way to it. */
function chooseShot(pilot: Pilot, ball: number): void {
  const { sight, forecast, routes, Plan } = pilot;
  const { field, court, paddle } = sight;
  const target = Plan.target[paddle];
  const reach = reachOf(court, paddle);
  Plan.struck[paddle] = NO_SLOT;
  // With nothing in range, any change of angle may open something up.
  Plan.offset[paddle] = WIDEST_OFFSET * randomSpread(Plan.random, 0);
  if (target === NO_SLOT) return;
  imagineField(pilot);
  spreadCosts(pilot, routes.fromTarget, target, target);
  spreadCosts(pilot, routes.fromBelow, field.bricks.length - field.columns, field.bricks.length - 1);

  const step = (2 * WIDEST_OFFSET) / (SHOTS - 1);
  let best = MISS;
  // Neighbouring shots that strike one brick form a run, and the middle of a run is the hardest to get wrong.
  for (let shot = 0, runStart = 0, running = NO_SLOT; shot < SHOTS; shot++) {
    const offset = shot * step - WIDEST_OFFSET;
    const standX = touchX(pilot, ball, offset) - offset * reach;
    const fits = standX >= reach && standX <= court.walls.width - reach;
    const slot = fits ? predictShot(pilot, ball, offset) : NO_SLOT;
    if (slot !== running) runStart = offset;
    running = slot;
    if (slot === NO_SLOT) continue;
    const doubt = (NARROW_SHOT * step) / (offset - runStart + step) + CELL_FLOWN * forecast.ticks;
    const cost = doubt + (slot === target ? 0 : costByWayOf(pilot, slot, NEARNESS));
    if (cost >= best) continue;
    best = cost;
    Plan.struck[paddle] = slot;
    Plan.isInTheWay[paddle] = Number(costByWayOf(pilot, slot, 0) < routes.fromBelow[target] + 1);
    Plan.offset[paddle] = (runStart + offset) / 2;
  }
}

/** The ball that lands soonest, of those that the paddle can still get to. */
function chooseBall({ sight: { balls, Run, paddle, court, clock }, Landing }: Pilot): number {
  const { x, y } = court.Position;
  let chosen = NOBODY;
  let soonest = Infinity;
  for (let index = 0; index < Run.balls[paddle]; index++) {
    const ball = balls[index];
    const ticks = Math.min(MISS, Landing.atTick[ball] - clock.tick);
    const gap = Math.abs(Landing.x[ball] - x[paddle]) - reachOf(court, paddle);
    const isLost = y[ball] > y[paddle] || gap > Math.max(0, ticks) * PADDLE.cellsPerTick;
    const urgency = isLost ? 2 * MISS - ticks : ticks;
    if (urgency >= soonest) continue;
    soonest = urgency;
    chosen = ball;
  }
  return chosen;
}

export function plan(pilot: Pilot): void {
  const { sight, Landing, Plan } = pilot;
  const { paddle, Run, field } = sight;
  const ball = (Plan.ball[paddle] = isInPlay(sight) ? chooseBall(pilot) : NOBODY);
  const hasChanged = Plan.forScore[paddle] !== Run.score[paddle];
  if (hasChanged || ball === NOBODY) Plan.target[paddle] = findTarget(field);
  Plan.forScore[paddle] = Run.score[paddle];
  if (ball === NOBODY || Landing.isClear[ball] === 0) {
    // A shot is only chosen among the bricks that it will really meet.
    Plan.struck[paddle] = NO_SLOT;
    Plan.offset[paddle] = Plan.forX[paddle] = 0;
  } else if (hasChanged || Math.abs(Landing.x[ball] - Plan.forX[paddle]) > 1e-3) {
    Plan.forX[paddle] = Landing.x[ball];
    chooseShot(pilot, ball);
  }
}
