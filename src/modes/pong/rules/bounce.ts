import type { Court } from '../../../engine/balls/court.ts';
import { redirectBall, reflectBall, speedOf } from '../../../engine/balls/flight.ts';
import { NOBODY } from '../../../engine/world.ts';
import { angleOf, HALF_TURN, turnBetween } from '../../../math/angle.ts';
import { clamp, lengthOf } from '../../../math/scalar.ts';
import type { PongSettings } from '../settings.ts';
import { BOUNCE, PADDLE, SPIN } from '../tuning.ts';

type Physics = Pick<PongSettings, 'physics' | 'firmness' | 'spin'>;

/** Scales a ball's motion away from the surface and adds to its motion along it, then restores its speed. */
function skew(court: Court, ball: number, rebound: number, slip: number): void {
  const { Velocity } = court;
  const { normalX, normalY } = court.contact;
  const speed = speedOf(court, ball);
  const away = (Velocity.x[ball] * normalX + Velocity.y[ball] * normalY) * rebound;
  const along = Velocity.y[ball] * normalX - Velocity.x[ball] * normalY + slip * speed;
  const scale = speed / lengthOf(away, along);
  Velocity.x[ball] = (away * normalX - along * normalY) * scale;
  Velocity.y[ball] = (away * normalY + along * normalX) * scale;
}

/** Off a wall the ball carries on the way it was going, or it would wander to and fro and never arrive. */
function scatter(court: Court, ball: number, roll: number): void {
  const { normalX, normalY, paddle } = court.contact;
  const onward = court.Velocity.y[ball] * normalX - court.Velocity.x[ball] * normalY < 0 ? -1 : 1;
  const share = paddle === NOBODY ? onward * (0.25 + 0.75 * roll) : 2 * roll - 1;
  redirectBall(court, ball, angleOf(normalX, normalY) + Math.round(share * BOUNCE.crazyAngle));
}

/** Turns a ball that is steeper than `limit` from straight across, heading right for `direction` 1 or left for -1. */
export function limitSteepness(court: Court, ball: number, direction: number, limit: number): boolean {
  const across = direction > 0 ? 0 : HALF_TURN;
  const off = turnBetween(across, angleOf(court.Velocity.x[ball], court.Velocity.y[ball]));
  if (Math.abs(off) <= limit) return false;
  redirectBall(court, ball, across + Math.sign(off) * limit);
  return true;
}

/** Whether the contact is with the front of a paddle, and not its end or back. */
export function isReturn({ contact, Paddle }: Court): boolean {
  return contact.paddle !== NOBODY && contact.normalX * Paddle.faceX[contact.paddle] > 0.5;
}

/** The spin that a contact itself puts on the ball, which has not yet been turned. */
function impartedSpin(court: Court, ball: number): number {
  const { Velocity } = court;
  const { normalX, normalY, paddle } = court.contact;
  if (paddle !== NOBODY) return (-Velocity.y[paddle] * normalX) / PADDLE.cellsPerTick;
  const speed = speedOf(court, ball);
  const squareness = -(Velocity.x[ball] * normalX + Velocity.y[ball] * normalY) / speed;
  return squareness < SPIN.shallowCosine
    ? (0.7 * (Velocity.y[ball] * normalX - Velocity.x[ball] * normalY)) / speed
    : 0;
}

/**
 * Turns a ball at `court.contact`, never changing its speed, and returns its new spin. `roll` is the random number
 * for Crazy physics; a bot that plays the ball forward cannot know it, and gives 0.5.
 */
export function bounce(court: Court, ball: number, physics: Physics, spin: number, roll: number): number {
  const nextSpin = physics.spin === 'incident' ? clamp(spin * SPIN.kept + impartedSpin(court, ball), -1, 1) : spin;
  reflectBall(court, ball);
  if (physics.physics === 'crazy') scatter(court, ball, roll);
  const softness = physics.physics === 'pool' ? 1 - physics.firmness / 100 : 0;
  if (softness > 0 || spin !== 0) {
    skew(court, ball, 1 / (1 + (softness * speedOf(court, ball)) / BOUNCE.poolCellsPerTick), spin * SPIN.grip);
  }
  if (isReturn(court)) limitSteepness(court, ball, court.Paddle.faceX[court.contact.paddle], BOUNCE.steepestReturn);
  return nextSpin;
}
