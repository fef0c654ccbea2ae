import { clamp, lengthOf } from '../../math/scalar.ts';
import { FULL_MOVE, type Commands } from '../commands.ts';
import { GRAZE, timeToCircle, type Court } from './court.ts';

/** A button: while it is down, a paddle heads for the place that `aim` names instead of following its move axis. */
export const FOLLOW_AIM = 1;
/** The `aim` of the far end of a paddle's track; 0 is the near end. */
export const FULL_AIM = 65535;

/** A paddle stops this short of a ball, which so has room to get out from between it and a wall. */
const BERTH = 0.03;

/** How far a paddle's face stands out from the line between its tips, `along` from its middle; without the rim. */
export function bulgeAt(halfLength: number, bow: number, along: number): number {
  const radius = halfLength / bow;
  return Math.sqrt(radius * radius - along * along) - radius * Math.sqrt(1 - bow * bow);
}

/** Puts the touch in `contact` if a ball that moves by vx, vy a tick comes within `margin` of a paddle sooner. */
export function sweepPaddle(
  court: Court,
  ball: number,
  paddle: number,
  vx: number,
  vy: number,
  margin: number,
): boolean {
  const { Position, Paddle, contact, paddleBow } = court;
  const faceX = Paddle.faceX[paddle];
  const faceY = Paddle.faceY[paddle];
  const half = Paddle.halfLength[paddle];
  const reach = court.ballRadius + court.paddleRim + margin;
  // In the paddle's own frame: along it, and out from its face.
  const x = Position.x[ball] - Position.x[paddle];
  const y = Position.y[ball] - Position.y[paddle];
  const out = x * faceX + y * faceY;
  const outSpeed = vx * faceX + vy * faceY;
  if (Math.min(out, out + outSpeed * contact.time) > reach + half * paddleBow) return false;
  const along = y * faceX - x * faceY;
  const alongSpeed = vy * faceX - vx * faceY;

  let soonest = Infinity;
  let awayAlong = 0;
  let awayOut = 0;
  const radius = half / paddleBow;
  const fromCentre = out + radius * Math.sqrt(1 - paddleBow * paddleBow);
  const toFace = timeToCircle(along, fromCentre, alongSpeed, outSpeed, radius + reach);
  if (toFace < Infinity) {
    awayAlong = along + alongSpeed * toFace;
    awayOut = fromCentre + outSpeed * toFace;
    const isOnFace = Math.abs(awayAlong) <= paddleBow * lengthOf(awayAlong, awayOut);
    if (isOnFace && out + outSpeed * toFace > 0) soonest = toFace;
  }
  const toBack = out < 0 && outSpeed > GRAZE ? Math.max(0, (-out - reach) / outSpeed) : Infinity;
  if (toBack < soonest && Math.abs(along + alongSpeed * toBack) <= half) {
    soonest = toBack;
    awayAlong = 0;
    awayOut = -1;
  }
  for (let end = -1; end <= 1; end += 2) {
    const toTip = timeToCircle(along - end * half, out, alongSpeed, outSpeed, reach);
    if (toTip >= soonest) continue;
    soonest = toTip;
    awayAlong = along - end * half + alongSpeed * toTip;
    awayOut = out + outSpeed * toTip;
  }
  if (soonest > contact.time) return false;

  const length = lengthOf(awayAlong, awayOut);
  contact.time = soonest;
  contact.normalX = (awayOut * faceX - awayAlong * faceY) / length;
  contact.normalY = (awayOut * faceY + awayAlong * faceX) / length;
  contact.paddle = paddle;
  return true;
}

/**
 * Moves a paddle as its command asks, by at most `limit`, and keeps the move as its velocity. It stops at the ends
 * of the court and at any of the first `count` of `balls`, so that it never overruns or crushes one.
 */
export function drivePaddle(
  court: Court,
  Command: Commands,
  paddle: number,
  limit: number,
  balls: ArrayLike<number>,
  count: number,
): void {
  const { walls, Position, Velocity, Paddle, contact } = court;
  const isUpright = Paddle.faceX[paddle] !== 0;
  const place = isUpright ? Position.y : Position.x;
  const track = isUpright ? walls.height : walls.width;
  const end = Paddle.halfLength[paddle] + court.paddleRim;
  const asked =
    Command.buttons[paddle] & FOLLOW_AIM
      ? (Command.aim[paddle] / FULL_AIM) * track - place[paddle]
      : ((isUpright ? Command.moveY : Command.moveX)[paddle] / FULL_MOVE) * limit;
  const step = clamp(place[paddle] + clamp(asked, -limit, limit), end, track - end) - place[paddle];
  contact.time = 1;
  for (let index = 0; index < count; index++) {
    sweepPaddle(court, balls[index], paddle, isUpright ? 0 : -step, isUpright ? -step : 0, BERTH);
  }
  place[paddle] += step * contact.time;
  (isUpright ? Velocity.y : Velocity.x)[paddle] = step * contact.time;
}
