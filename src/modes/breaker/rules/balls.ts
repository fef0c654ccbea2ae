import { OUTSIDE, type Court } from '../../../engine/balls/court.ts';
import { flyBall, headingOf, launchBall, placeBall, redirectBall, speedOf } from '../../../engine/balls/flight.ts';
import { emit } from '../../../engine/events.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { Brick, isBreakable } from '../../../level/bricks.ts';
import { randomSpread } from '../../../math/random.ts';
import { BALL_LOST, BOUNCE, PADDLE_HIT } from '../events.ts';
import { BALL, STALL } from '../tuning.ts';
import { bounceOffPaddle, bounceOffWall } from './bounce.ts';
import { breakBrick, hitBrick } from './bricks.ts';
import { NO_SLOT, slotOfCell } from './field.ts';
import { goesThrough, isInPlay, type Rules } from './state.ts';

/** In cells a tick. */
export function ballSpeed({ settings, Run, paddle }: Rules): number {
  const speedUp = Math.min(BALL.mostSpeedUp, BALL.speedUpPerBrick * Run.bricksBroken[paddle]);
  return settings.speed * SECONDS_PER_TICK * (1 + speedUp) * (Run.slow[paddle] > 0 ? BALL.slowShare : 1);
}

function isFloor({ contact }: Court): boolean {
  return contact.paddle === NOBODY && contact.cell === OUTSIDE && contact.normalY < 0;
}

function announce({ world, court }: Rules, type: number, ball: number, value: number = 0): void {
  emit(world.events, type, ball, NOBODY, value, court.Position.x[ball], court.Position.y[ball]);
}

function loseBall(rules: Rules, ball: number): void {
  const { balls, Run, paddle } = rules;
  const last = --Run.balls[paddle];
  balls[balls.indexOf(ball)] = balls[last];
  balls[last] = ball;
  announce(rules, BALL_LOST, ball, Number(last === 0));
}

/** Breaks up a loop among walls and unbreakable bricks, or above a paddle that stands still. */
function nudge({ court, Run, paddle, bounceRandom }: Rules, ball: number): void {
  if (Run.ticksSinceDamage[paddle] < STALL.nudgeAfterTicks) return;
  redirectBall(court, ball, headingOf(court, ball) + Math.round(randomSpread(bounceRandom, 0) * STALL.nudgeAngle));
}

function meet(rules: Rules, ball: number): boolean {
  const { court, field } = rules;
  if (court.contact.paddle !== NOBODY) {
    bounceOffPaddle(court, ball);
    announce(rules, PADDLE_HIT, ball);
    return true;
  }
  if (isFloor(court)) {
    loseBall(rules, ball);
    return false;
  }
  const slot = slotOfCell(court.contact.cell);
  const brick = slot === NO_SLOT ? Brick.none : field.bricks[slot];
  if (goesThrough(rules, brick)) {
    breakBrick(rules, slot, ball);
    return true;
  }
  bounceOffWall(court, ball);
  if (isBreakable(brick)) hitBrick(rules, slot, ball);
  else {
    nudge(rules, ball);
    announce(rules, BOUNCE, ball);
  }
  return true;
}

function setSpeed(court: Court, ball: number, speed: number): void {
  const scale = speed / speedOf(court, ball);
  if (Math.abs(scale - 1) < 1e-9) return;
  court.Velocity.x[ball] *= scale;
  court.Velocity.y[ball] *= scale;
  court.Ahead.known[ball] = 0;
}

export function flyBalls(rules: Rules): void {
  const { court, balls, Run, paddle } = rules;
  if (!isInPlay(rules)) return;
  const speed = ballSpeed(rules);
  // Backwards, because losing a ball moves the last one into its place.
  for (let index = Run.balls[paddle] - 1; index >= 0; index--) {
    setSpeed(court, balls[index], speed);
    flyBall(court, balls[index], rules, meet);
  }
}

/** Each ball in play becomes three, as far as there are balls to spare. */
export function splitBalls(rules: Rules): void {
  const { court, balls, Run, paddle } = rules;
  for (const parent of balls.slice(0, Run.balls[paddle])) {
    for (let side = -1; side <= 1 && Run.balls[paddle] < BALL.most; side += 2) {
      const ball = balls[Run.balls[paddle]++];
      placeBall(court, ball, court.Position.x[parent], court.Position.y[parent]);
      launchBall(court, ball, headingOf(court, parent) + side * BALL.splitAngle, ballSpeed(rules));
    }
  }
}
