import { createCourt, type Court } from '../engine/balls/court.ts';
import { advanceBall, placeBall } from '../engine/balls/flight.ts';
import { createWalls } from '../engine/balls/walls.ts';
import type { Vectors } from '../engine/motion.ts';

/** The entities of an imagined court. */
export const PROBE = 1;
export const PROBE_PADDLE = 2;

const MOST_TURNS = 24;

/** A court in a bot's head, on which it plays a ball forward. It is scratch: nothing in it lasts between uses. */
export interface Forecast extends Court {
  /** The corners of the path so far, with room for its two ends. */
  readonly path: Vectors;
  points: number;
  ticks: number;
}

export function createForecast(real: Court): Forecast {
  const path = { x: new Float64Array(MOST_TURNS + 2), y: new Float64Array(MOST_TURNS + 2) };
  return { ...createCourt(createWalls(real.walls), real, PROBE_PADDLE + 1), path, points: 0, ticks: 0 };
}

function markPoint(forecast: Forecast): void {
  forecast.path.x[forecast.points] = forecast.Position.x[PROBE];
  forecast.path.y[forecast.points++] = forecast.Position.y[PROBE];
}

export function startForecast(forecast: Forecast, x: number, y: number, vx: number, vy: number): void {
  placeBall(forecast, PROBE, x, y);
  forecast.Velocity.x[PROBE] = vx;
  forecast.Velocity.y[PROBE] = vy;
  forecast.points = forecast.ticks = 0;
  markPoint(forecast);
}

/** A line across the court, at which a forecast ends when the ball reaches it going in `direction` (1 or -1). */
export interface FinishLine {
  readonly axis: 'x' | 'y';
  readonly at: number;
  readonly direction: number;
}

/**
 * Plays the ball on, turning it by `onContact`, and returns whether it reached the line. It gives up when
 * `onContact` returns false, or after too many bounces.
 */
export function runForecast<State>(
  forecast: Forecast,
  line: FinishLine,
  state: State,
  onContact: (state: State, ball: number) => boolean,
): boolean {
  const place = forecast.Position[line.axis];
  const pace = forecast.Velocity[line.axis];
  while (forecast.points <= MOST_TURNS) {
    const isHeading = pace[PROBE] * line.direction > 0;
    const toLine = isHeading ? Math.max(0, (line.at - place[PROBE]) / pace[PROBE]) : Infinity;
    const touched = advanceBall(forecast, PROBE, toLine);
    forecast.ticks += forecast.contact.time;
    markPoint(forecast);
    if (!touched) return true;
    if (!onContact(state, PROBE)) return false;
  }
  return false;
}
