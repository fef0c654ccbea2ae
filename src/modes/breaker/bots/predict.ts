import { PROBE, runForecast, startForecast, type FinishLine } from '../../../ai/ball-forecast.ts';
import { launchBall } from '../../../engine/balls/flight.ts';
import { bulgeAt } from '../../../engine/balls/paddle.ts';
import { Brick, isBreakable } from '../../../level/bricks.ts';
import { clamp } from '../../../math/scalar.ts';
import { angleOffPaddle, bounceOffWall, reachOf } from '../rules/bounce.ts';
import { hitsNeeded, NO_SLOT, setBrick, slotOfCell } from '../rules/field.ts';
import { goesThrough, isInPlay } from '../rules/state.ts';
import type { Pilot } from './pilot.ts';

/** Where a ball's centre is as it touches a part of the paddle, which is highest in the middle. */
function touchY({ sight: { court, paddle } }: Pilot, offset: number): number {
  const bulge = bulgeAt(court.Paddle.halfLength[paddle], court.paddleBow, offset * reachOf(court, paddle));
  return court.Position.y[paddle] - bulge - court.paddleRim - court.ballRadius;
}

/** A shallow ball flies on some way between the height of the paddle's middle and that of its ends. */
export function touchX(pilot: Pilot, ball: number, offset: number): number {
  const { Landing, forecast } = pilot;
  const x = Landing.x[ball] + Landing.slope[ball] * (touchY(pilot, offset) - touchY(pilot, 0));
  return 2 * clamp(x, forecast.ballRadius, forecast.walls.width - forecast.ballRadius) - x;
}

function landingLine(pilot: Pilot): FinishLine {
  return { axis: 'y', at: touchY(pilot, 0), direction: 1 };
}

/** Makes the imagined bricks those on the screen. */
export function imagineField({ imagined, sight: { field } }: Pilot): void {
  imagined.bricks.set(field.bricks);
  imagined.walls.tiles.set(field.walls.tiles);
  imagined.walls.near.set(field.walls.near);
}

function imagineFlight(pilot: Pilot, ball: number): boolean {
  const { forecast, imagined, sight } = pilot;
  const slot = slotOfCell(forecast.contact.cell);
  const brick = slot === NO_SLOT ? Brick.none : imagined.bricks[slot];
  const passes = goesThrough(sight, brick);
  if (passes || isBreakable(brick)) {
    setBrick(imagined, slot, passes ? Brick.none : hitsNeeded(brick) - 1);
    pilot.imaginedDamage++;
  }
  if (!passes) bounceOffWall(forecast, ball);
  return true;
}

/** Plays a ball forward in `pilot.forecast`, through walls and bricks, and returns whether it comes down. */
export function predictLanding(pilot: Pilot, ball: number): boolean {
  const { Position, Velocity } = pilot.sight.court;
  imagineField(pilot);
  pilot.imaginedDamage = 0;
  startForecast(pilot.forecast, Position.x[ball], Position.y[ball], Velocity.x[ball], Velocity.y[ball]);
  return runForecast(pilot.forecast, landingLine(pilot), pilot, imagineFlight);
}

/** Forecasts again for each ball that has turned, or whose bricks may have changed. */
export function watchBalls(pilot: Pilot): void {
  const { sight, forecast, Landing } = pilot;
  const { balls, Run, paddle, court, clock } = sight;
  const { x, y } = court.Velocity;
  for (let index = 0; isInPlay(sight) && index < Run.balls[paddle]; index++) {
    const ball = balls[index];
    const isSameFlight = Landing.forVelocityX[ball] === x[ball] && Landing.forVelocityY[ball] === y[ball];
    if (isSameFlight && Landing.forScore[ball] === Run.score[paddle]) continue;
    Landing.forVelocityX[ball] = x[ball];
    Landing.forVelocityY[ball] = y[ball];
    Landing.forScore[ball] = Run.score[paddle];
    const lands = predictLanding(pilot, ball);
    Landing.x[ball] = forecast.Position.x[PROBE];
    Landing.slope[ball] = lands ? forecast.Velocity.x[PROBE] / forecast.Velocity.y[PROBE] : 0;
    Landing.atTick[ball] = lands ? clock.tick + forecast.ticks : Infinity;
    Landing.isClear[ball] = Number(lands && pilot.imaginedDamage === 0);
  }
}

function imagineShot({ forecast, imagined }: Pilot, ball: number): boolean {
  const slot = slotOfCell(forecast.contact.cell);
  if (slot !== NO_SLOT && isBreakable(imagined.bricks[slot])) return false;
  bounceOffWall(forecast, ball);
  return true;
}

/** Plays a shot among the imagined bricks, and returns the slot of the first that it damages, or NO_SLOT. */
export function predictShot(pilot: Pilot, ball: number, offset: number): number {
  const { forecast, imagined } = pilot;
  const line = landingLine(pilot);
  startForecast(forecast, touchX(pilot, ball, offset), touchY(pilot, offset), 0, 0);
  launchBall(forecast, PROBE, angleOffPaddle(offset), 1);
  const slot = runForecast(forecast, line, pilot, imagineShot) ? NO_SLOT : slotOfCell(forecast.contact.cell);
  return slot !== NO_SLOT && isBreakable(imagined.bricks[slot]) ? slot : NO_SLOT;
}
