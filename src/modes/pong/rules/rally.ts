import { OUTSIDE, type Court } from '../../../engine/balls/court.ts';
import { flyBall, headingOf, redirectBall } from '../../../engine/balls/flight.ts';
import { drivePaddle } from '../../../engine/balls/paddle.ts';
import { emit } from '../../../engine/events.ts';
import { NOBODY } from '../../../engine/world.ts';
import { cosine, sine } from '../../../math/angle.ts';
import { random, randomSpread } from '../../../math/random.ts';
import { INNER_WALL, LET, NUDGE, OUTER_WALL, PADDLE_HIT, POINT } from '../events.ts';
import { BOUNCE, PADDLE, SERVE, SPIN, STALL } from '../tuning.ts';
import { bounce, isReturn, limitSteepness } from './bounce.ts';
import { prepareServe } from './serving.ts';
import { otherPaddle, type Rules } from './state.ts';

export function movePaddles({ court, Command, balls, ball, Rally }: Rules): void {
  const inPlay = Rally.serveIn[ball] === 0 ? 1 : 0;
  for (const paddle of court.paddles) drivePaddle(court, Command, paddle, PADDLE.cellsPerTick, balls, inPlay);
}

/** Whether the contact is with either end of the board. */
export function isGoal({ contact }: Court): boolean {
  return contact.paddle === NOBODY && contact.cell === OUTSIDE && contact.normalY === 0;
}

function announce({ world, court, ball }: Rules, type: number, actor: number, value: number = 0): void {
  const subject = actor === NOBODY ? NOBODY : otherPaddle(court, actor);
  emit(world.events, type, actor, subject, value, court.Position.x[ball], court.Position.y[ball]);
}

function crossingsUntouched({ Rally, ball, cellsPerTick, board }: Rules): number {
  return (Rally.ticksUntouched[ball] * cellsPerTick) / board.width;
}

function score(rules: Rules): void {
  const { court, ball, Rally, Tally } = rules;
  const scorer = court.paddles[court.contact.normalX > 0 ? 1 : 0];
  Tally.points[scorer]++;
  Tally.metAtY[otherPaddle(court, scorer)] = court.Position.y[ball];
  announce(rules, POINT, scorer);
  prepareServe(rules, otherPaddle(court, Rally.server[ball]), SERVE.laterTicks);
}

function nudge(rules: Rules): void {
  const { court, ball, bounceRandom } = rules;
  redirectBall(court, ball, headingOf(court, ball) + Math.round(randomSpread(bounceRandom, 0) * STALL.nudgeAngle));
  announce(rules, NUDGE, NOBODY);
}

function countReturn(rules: Rules, paddle: number): void {
  const { court, ball, Rally, Tally, cellsPerTick } = rules;
  const { halfLength } = court.Paddle;
  Tally.returns[paddle]++;
  Tally.metAtY[paddle] = court.Position.y[ball];
  Rally.lastHitter[ball] = paddle;
  Rally.ticksUntouched[ball] = Rally.steepBounces[ball] = 0;
  if (++Rally.hits[ball] <= PADDLE.shrinksAfterHits) return;
  for (const each of court.paddles) {
    halfLength[each] = Math.max(PADDLE.shortestHalfCells, halfLength[each] * PADDLE.shrinkPerHit);
  }
  if (Math.abs(court.Velocity.y[ball]) < sine(STALL.flatAngle) * cellsPerTick) nudge(rules);
}

/** Turns a ball that goes only up and down, or that has been among the walls too long. */
function keepMoving(rules: Rules, isOuter: boolean): void {
  const { court, ball, Rally, cellsPerTick } = rules;
  const { x } = court.Velocity;
  const isSteep = isOuter && Math.abs(x[ball]) < cosine(STALL.steepAngle) * cellsPerTick;
  Rally.steepBounces[ball] = isSteep ? Rally.steepBounces[ball] + 1 : 0;
  if (Rally.steepBounces[ball] >= 2) {
    limitSteepness(court, ball, x[ball] < 0 ? -1 : 1, BOUNCE.steepestReturn);
    announce(rules, NUDGE, NOBODY);
  } else if (crossingsUntouched(rules) > STALL.nudgeAfterCrossings) nudge(rules);
}

function meet(rules: Rules, ball: number): boolean {
  const { court, Rally, settings, bounceRandom } = rules;
  const { paddle, cell } = court.contact;
  if (isGoal(court)) {
    score(rules);
    return false;
  }
  Rally.spin[ball] = bounce(court, ball, settings, Rally.spin[ball], random(bounceRandom));
  if (paddle === NOBODY) {
    announce(rules, cell === OUTSIDE ? OUTER_WALL : INNER_WALL, NOBODY);
    keepMoving(rules, cell === OUTSIDE);
  } else {
    if (isReturn(court)) countReturn(rules, paddle);
    announce(rules, PADDLE_HIT, paddle, Rally.hits[ball]);
  }
  return true;
}

export function playBall(rules: Rules): void {
  const { court, ball, Rally } = rules;
  if (Rally.serveIn[ball] > 0) return;
  Rally.ticksUntouched[ball]++;
  Rally.longestTicks[ball] = Math.max(Rally.longestTicks[ball], ++Rally.ticks[ball]);
  Rally.turn[ball] = (Rally.turn[ball] + Rally.spin[ball] * SPIN.turnsPerTick + 1) % 1;
  flyBall(court, ball, rules, meet);
  if (crossingsUntouched(rules) <= STALL.letAfterCrossings) return;
  announce(rules, LET, NOBODY);
  prepareServe(rules, Rally.server[ball], SERVE.laterTicks);
}
