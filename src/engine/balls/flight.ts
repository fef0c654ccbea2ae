import { angleOf, cosine, sine } from '../../math/angle.ts';
import { lengthOf } from '../../math/scalar.ts';
import { NOBODY } from '../world.ts';
import type { Court } from './court.ts';
import { sweepPaddle } from './paddle.ts';
import { findWallAhead } from './sweep-walls.ts';

/** A ball that rattles more than this in one tick waits out the rest of it. */
const MOST_CONTACTS = 64;

/** Moves a ball for `ticks`, or until it touches something. Returns whether it did; `court.contact` then says what. */
export function advanceBall(court: Court, ball: number, ticks: number): boolean {
  const { Position, Velocity, Ahead, paddles, contact } = court;
  if (Ahead.known[ball] === 0) findWallAhead(court, ball);
  let found = Ahead.time[ball] <= ticks;
  contact.time = ticks;
  if (found) {
    contact.time = Ahead.time[ball];
    contact.normalX = Ahead.normalX[ball];
    contact.normalY = Ahead.normalY[ball];
    contact.cell = Ahead.cell[ball];
    contact.paddle = NOBODY;
  }
  for (let index = 0; index < paddles.length; index++) {
    found = sweepPaddle(court, ball, paddles[index], Velocity.x[ball], Velocity.y[ball], 0) || found;
  }
  Position.x[ball] += Velocity.x[ball] * contact.time;
  Position.y[ball] += Velocity.y[ball] * contact.time;
  Ahead.time[ball] -= contact.time;
  if (found) Ahead.known[ball] = 0;
  return found;
}

/** Flies a ball for one tick. `onContact` turns it at each touch, and returns false to stop it there. */
export function flyBall<State>(
  court: Court,
  ball: number,
  state: State,
  onContact: (state: State, ball: number) => boolean,
): void {
  for (let left = 1, contacts = 0; contacts < MOST_CONTACTS && advanceBall(court, ball, left); contacts++) {
    left -= court.contact.time;
    if (!onContact(state, ball)) return;
  }
}

/** The mirror bounce. Always returns true, so that it can be given to `flyBall` as it is. */
export function reflectBall({ Velocity, contact: { normalX, normalY } }: Court, ball: number): boolean {
  const closing = 2 * (Velocity.x[ball] * normalX + Velocity.y[ball] * normalY);
  Velocity.x[ball] -= closing * normalX;
  Velocity.y[ball] -= closing * normalY;
  return true;
}

export function speedOf({ Velocity }: Court, ball: number): number {
  return lengthOf(Velocity.x[ball], Velocity.y[ball]);
}

export function placeBall({ Position, Ahead }: Court, ball: number, x: number, y: number): void {
  Position.x[ball] = x;
  Position.y[ball] = y;
  Ahead.known[ball] = 0;
}

export function launchBall({ Velocity, Ahead }: Court, ball: number, angle: number, speed: number): void {
  const x = cosine(angle);
  const y = sine(angle);
  const scale = speed / lengthOf(x, y);
  Velocity.x[ball] = x * scale;
  Velocity.y[ball] = y * scale;
  Ahead.known[ball] = 0;
}

/** Turns a ball that has just bounced, keeping its speed, unless that would send it back into the surface. */
export function redirectBall(court: Court, ball: number, angle: number): void {
  const { normalX, normalY } = court.contact;
  if (cosine(angle) * normalX + sine(angle) * normalY > 0) launchBall(court, ball, angle, speedOf(court, ball));
}

export function headingOf({ Velocity }: Court, ball: number): number {
  return angleOf(Velocity.x[ball], Velocity.y[ball]);
}
