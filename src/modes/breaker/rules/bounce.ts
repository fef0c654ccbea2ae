import type { Court } from '../../../engine/balls/court.ts';
import { redirectBall, reflectBall, speedOf } from '../../../engine/balls/flight.ts';
import { HALF_TURN, QUARTER_TURN, sine } from '../../../math/angle.ts';
import { clamp } from '../../../math/scalar.ts';
import { BALL, PADDLE } from '../tuning.ts';

/** How far from a paddle's middle a ball's centre is when it lands on the very end. */
export function reachOf({ Paddle, paddleRim }: Court, paddle: number): number {
  return Paddle.halfLength[paddle] + paddleRim;
}

/** Where a ball goes from the part of the paddle that it lands on: -1 at the left end, 1 at the right. */
export function angleOffPaddle(offset: number): number {
  return Math.round(clamp(offset, -1, 1) * PADDLE.widestAngle) - QUARTER_TURN;
}

/** Only the point of contact counts, unless the ball is already past the paddle's shoulder. */
export function bounceOffPaddle(court: Court, ball: number): void {
  const { Position, contact } = court;
  const offset = (Position.x[ball] - Position.x[contact.paddle]) / reachOf(court, contact.paddle);
  reflectBall(court, ball);
  if (contact.normalY < 0) redirectBall(court, ball, angleOffPaddle(offset));
}

/** The angle nearest to a ball's own that is steep enough, or undefined if its own is. */
function steeperAngle({ Velocity: { x, y } }: Court, ball: number, speed: number): number | undefined {
  if (Math.abs(y[ball]) >= speed * sine(BALL.flattestAngle - 1)) return undefined;
  const dip = y[ball] < 0 ? -BALL.flattestAngle : BALL.flattestAngle;
  return x[ball] < 0 ? HALF_TURN - dip : dip;
}

/** A mirror bounce that never leaves the ball flat. */
export function bounceOffWall(court: Court, ball: number): void {
  reflectBall(court, ball);
  const angle = steeperAngle(court, ball, speedOf(court, ball));
  if (angle !== undefined) redirectBall(court, ball, angle);
}
