import { FULL_MOVE } from '../../../engine/commands.ts';
import { NOBODY } from '../../../engine/world.ts';
import { clamp } from '../../../math/scalar.ts';
import { reachOf } from '../rules/bounce.ts';
import { LAUNCH, PADDLE, PILOTED, SERVE_TICKS } from '../tuning.ts';
import type { Pilot } from './pilot.ts';
import { touchX } from './predict.ts';

/** The share of the way to its mark that the paddle is asked to cover each tick. */
const GAIN = 0.4;
/** The wobble dies down as the ball nears, to well within the paddle's unused ends. */
const WOBBLE = {
  leastCells: 0.02,
  mostCells: 0.9,
  cellsPerTickLeft: 0.02,
  steadyTicks: 8,
  perTick: 0.018,
} as const;
const SERVES_AFTER_TICKS = 60;

export function steer(pilot: Pilot): void {
  const { sight, Landing, Plan, Intent, noise } = pilot;
  const { court, paddle, Run, clock } = sight;
  const ball = Plan.ball[paddle];
  const offset = Plan.offset[paddle];
  const mark = ball === NOBODY ? court.walls.width / 2 : touchX(pilot, ball, offset) - offset * reachOf(court, paddle);
  const ticksLeft = ball === NOBODY ? Infinity : Landing.atTick[ball] - clock.tick - WOBBLE.steadyTicks;
  const sway = clamp(ticksLeft * WOBBLE.cellsPerTickLeft, WOBBLE.leastCells, WOBBLE.mostCells);
  const error = mark + sway * noise(clock.tick * WOBBLE.perTick, 0.5) - court.Position.x[paddle];
  const launches = Run.serveIn[paddle] > 0 && Run.serveIn[paddle] <= SERVE_TICKS - SERVES_AFTER_TICKS;
  Intent.moveX[paddle] = Math.round(clamp((GAIN * error) / PADDLE.cellsPerTick, -1, 1) * FULL_MOVE);
  Intent.buttons[paddle] = PILOTED | (launches ? LAUNCH : 0);
}
