import { launchBall, placeBall } from '../../../engine/balls/flight.ts';
import { bulgeAt } from '../../../engine/balls/paddle.ts';
import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { HALF_TURN } from '../../../math/angle.ts';
import { random } from '../../../math/random.ts';
import { clamp, lerp } from '../../../math/scalar.ts';
import { COUNT } from '../events.ts';
import { PADDLE, SERVE } from '../tuning.ts';
import type { Rules } from './state.ts';

function holdBall({ court, ball, Rally }: Rules): void {
  const { Position, Paddle } = court;
  const server = Rally.server[ball];
  const gap = bulgeAt(Paddle.halfLength[server], court.paddleBow, 0) + court.paddleRim + court.ballRadius + 0.1;
  placeBall(court, ball, Position.x[server] + Paddle.faceX[server] * gap, Position.y[server]);
}

/** Ends the rally, gives the paddles back their length, and hands `server` the ball. */
export function prepareServe(rules: Rules, server: number, ticks: number): void {
  const { court, board, ball, Rally } = rules;
  const half = PADDLE.halfShare * board.height;
  const end = half + court.paddleRim;
  for (const paddle of court.paddles) {
    court.Paddle.halfLength[paddle] = half;
    court.Position.y[paddle] = clamp(court.Position.y[paddle], end, board.height - end);
  }
  Rally.serveIn[ball] = ticks;
  Rally.server[ball] = Rally.lastHitter[ball] = server;
  Rally.hits[ball] = Rally.ticks[ball] = Rally.ticksUntouched[ball] = Rally.steepBounces[ball] = Rally.spin[ball] = 0;
  court.Velocity.x[ball] = court.Velocity.y[ball] = 0;
  holdBall(rules);
}

/** Keeps the ball on the server's paddle through the countdown, then sends it off. */
export function serve(rules: Rules): void {
  const { world, court, ball, Rally, serveRandom, settings } = rules;
  if (Rally.serveIn[ball] === 0) return;
  holdBall(rules);
  const server = Rally.server[ball];
  const left = --Rally.serveIn[ball];
  if (left % TICKS_PER_SECOND === 0) {
    emit(world.events, COUNT, server, ball, left / TICKS_PER_SECOND, court.Position.x[ball], court.Position.y[ball]);
  }
  if (left > 0) return;
  const eitherWay = (least: number, most: number): number =>
    (random(serveRandom) < 0.5 ? -1 : 1) * lerp(least, most, random(serveRandom));
  const across = court.Paddle.faceX[server] > 0 ? 0 : HALF_TURN;
  launchBall(court, ball, across + Math.round(eitherWay(SERVE.leastAngle, SERVE.mostAngle)), rules.cellsPerTick);
  if (settings.spin === 'free') Rally.spin[ball] = eitherWay(0.4, 0.9);
}
