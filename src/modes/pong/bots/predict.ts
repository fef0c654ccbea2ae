import { PROBE, PROBE_PADDLE, runForecast, startForecast, type FinishLine } from '../../../ai/ball-forecast.ts';
import { bulgeAt } from '../../../engine/balls/paddle.ts';
import { NONE } from '../../../memory/records.ts';
import { bounce } from '../rules/bounce.ts';
import { isGoal } from '../rules/rally.ts';
import type { Bot, Minds } from './minds.ts';
import { expectedMisses, laneAt } from './remember.ts';

/** The parts of its face, from -1 at one tip to 1 at the other, that an Expert will risk meeting the ball with. */
const SHOTS = [0, -0.14, 0.14, -0.28, 0.28, -0.42, 0.42, -0.56, 0.56, -0.7, 0.7, -0.84, 0.84];
/** In expected misses: the worth of making the opponent run the whole goal, and the cost of using the very tip. */
const RUN_WORTH = 0.06;
const TIP_COST = 0.05;
const SPREAD_CELLS = 2;

/** An imagined paddle stands this much closer to the goal, so that the ball starts clear of it. */
const RUN_UP_CELLS = 0.05;

function imagineBounce(minds: Minds, ball: number): boolean {
  if (isGoal(minds.forecast)) return false;
  minds.forecastSpin = bounce(minds.forecast, ball, minds.sight.physics, minds.forecastSpin, 0.5);
  return true;
}

/** Where a ball's centre is as it meets the middle of a paddle. */
function lineOf({ sight: { Position, Paddle }, forecast }: Minds, paddle: number): FinishLine {
  const reach = bulgeAt(Paddle.halfLength[paddle], forecast.paddleBow, 0) + forecast.paddleRim + forecast.ballRadius;
  return { axis: 'x', at: Position.x[paddle] + Paddle.faceX[paddle] * reach, direction: -Paddle.faceX[paddle] };
}

/** Plays the ball forward in `minds.forecast`, and returns whether it comes to this paddle. */
export function predictArrival(minds: Minds, paddle: number): boolean {
  const { ball, Position, Velocity, Rally } = minds.sight;
  if (Rally.serveIn[ball] > 0) return false;
  startForecast(minds.forecast, Position.x[ball], Position.y[ball], Velocity.x[ball], Velocity.y[ball]);
  minds.forecastSpin = Rally.spin[ball];
  return runForecast(minds.forecast, lineOf(minds, paddle), minds, imagineBounce);
}

/**
 * Plays the arrival that was just predicted off the paddle at `standY`, and returns whether the ball then reaches the
 * opponent.
 */
export function predictReturn(minds: Minds, { paddle, opponent }: Bot, standY: number): boolean {
  const { forecast, sight } = minds;
  forecast.Paddle.faceX[PROBE_PADDLE] = sight.Paddle.faceX[paddle];
  forecast.Paddle.halfLength[PROBE_PADDLE] = sight.Paddle.halfLength[paddle];
  forecast.Position.x[PROBE_PADDLE] = sight.Position.x[paddle] - sight.Paddle.faceX[paddle] * RUN_UP_CELLS;
  forecast.Position.y[PROBE_PADDLE] = standY;
  forecast.paddles.push(PROBE_PADDLE);
  const arrives = runForecast(forecast, lineOf(minds, opponent), minds, imagineReturn);
  forecast.paddles.pop();
  return arrives;
}

/** A return that a wall sends back is no use, even if the paddle would happen to be in its way again. */
function imagineReturn(minds: Minds, ball: number): boolean {
  const goesOn = imagineBounce(minds, ball);
  return goesOn && minds.forecast.Velocity.x[ball] * minds.forecast.Paddle.faceX[PROBE_PADDLE] > 0;
}

/** A return lands only near its mark, so the lanes beside the mark count too. */
function missesAround(minds: Minds, paddle: number, y: number): number {
  let sum = 0;
  for (let side = -1; side <= 1; side++) sum += expectedMisses(minds, paddle, laneAt(minds, y + side * SPREAD_CELLS));
  return sum / 3;
}

/** Picks the part of the paddle that sends the arrival just predicted where the opponent is likeliest to miss. */
export function chooseShot(minds: Minds, bot: Bot): void {
  const { forecast, sight, Pending, forecastSpin } = minds;
  const { paddle, opponent } = bot;
  const x = forecast.Position.x[PROBE];
  const y = forecast.Position.y[PROBE];
  const vx = forecast.Velocity.x[PROBE];
  const vy = forecast.Velocity.y[PROBE];
  const half = sight.Paddle.halfLength[paddle];
  let best = -Infinity;
  Pending.lane[paddle] = NONE;
  for (const shot of SHOTS) {
    const standY = y - shot * half;
    if (Math.min(standY, sight.height - standY) < half + forecast.paddleRim) continue;
    startForecast(forecast, x, y, vx, vy);
    minds.forecastSpin = forecastSpin;
    if (!predictReturn(minds, bot, standY)) continue;
    const landsAt = forecast.Position.y[PROBE];
    const lane = laneAt(minds, landsAt);
    const run = Math.abs(landsAt - sight.Position.y[opponent]) / sight.height;
    const worth = missesAround(minds, paddle, landsAt) + RUN_WORTH * run - TIP_COST * Math.abs(shot);
    if (worth <= best) continue;
    best = worth;
    Pending.standY[paddle] = standY;
    Pending.lane[paddle] = lane;
  }
}
