import { FULL_MOVE, type Commands } from '../engine/commands.ts';
import type { Vectors } from '../engine/motion.ts';
import { cellAt, centreX, centreY, type Grid } from '../level/grid.ts';
import { canWalk } from '../level/rays.ts';
import { lengthOf } from '../math/scalar.ts';
import type { PathFinder } from './path-finder.ts';

/** A longer path is planned again when these run out. */
export const MAX_WAYPOINTS = 24;
/** Over half a sprinting step, so that a waypoint cannot be jumped. */
const REACHED_CELLS = 0.1;

/** Each bot's way to a cell. Its remaining waypoints are cells, from `next` up to `end` in `waypoints`. */
export interface Routes {
  readonly destination: Int32Array;
  readonly waypoints: Int32Array;
  readonly next: Int32Array;
  readonly end: Int32Array;
  /** The centre of the next waypoint, kept because every tick needs it. */
  readonly towardX: Float64Array;
  readonly towardY: Float64Array;
}

/** Room for a route for each entity below `size`, none with a destination yet. */
export function createRoutes(size: number): Routes {
  return {
    destination: new Int32Array(size).fill(-1),
    waypoints: new Int32Array(size * MAX_WAYPOINTS),
    next: new Int32Array(size),
    end: new Int32Array(size),
    towardX: new Float64Array(size),
    towardY: new Float64Array(size),
  };
}

export function hasRoute(Route: Routes, bot: number): boolean {
  return Route.next[bot] < Route.end[bot];
}

export function clearRoute(Route: Routes, bot: number): void {
  Route.destination[bot] = -1;
  Route.next[bot] = Route.end[bot] = 0;
}

/** Plans a walk for a body of `radius`, cutting out the corners that it can. An unreachable goal leaves no route. */
export function planRoute(
  paths: PathFinder,
  Route: Routes,
  Position: Vectors,
  bot: number,
  destination: number,
  radius: number,
): void {
  const { grid, corners } = paths;
  const first = bot * MAX_WAYPOINTS;
  let end = first;
  let fromX = Position.x[bot];
  let fromY = Position.y[bot];
  for (let corner = paths.find(cellAt(grid, fromX, fromY), destination) - 1; corner >= 0; corner--) {
    const onward = corner > 0 ? corners[corner - 1] : -1;
    if (onward >= 0 && canWalk(grid, fromX, fromY, centreX(grid, onward), centreY(grid, onward), radius)) continue;
    Route.waypoints[end++] = corners[corner];
    if (end === first + MAX_WAYPOINTS) break;
    fromX = centreX(grid, corners[corner]);
    fromY = centreY(grid, corners[corner]);
  }
  Route.destination[bot] = destination;
  Route.end[bot] = end;
  headFor(grid, Route, bot, first);
}

/** Makes one of the bot's waypoints its next. */
export function headFor(grid: Grid, Route: Routes, bot: number, waypoint: number): void {
  Route.next[bot] = waypoint;
  if (!hasRoute(Route, bot)) return;
  Route.towardX[bot] = centreX(grid, Route.waypoints[waypoint]);
  Route.towardY[bot] = centreY(grid, Route.waypoints[waypoint]);
}

/** Whether the bot can still walk straight to its next waypoint, after whatever pushed or led it aside. */
export function isOnRoute(grid: Grid, Route: Routes, { x, y }: Vectors, bot: number, radius: number): boolean {
  return hasRoute(Route, bot) && canWalk(grid, x[bot], y[bot], Route.towardX[bot], Route.towardY[bot], radius);
}

/** Asks for full speed along a vector, or to stand for the zero vector. */
export function moveAlong(Intent: Commands, bot: number, dx: number, dy: number): void {
  const scale = FULL_MOVE / (lengthOf(dx, dy) || 1);
  // The arrays truncate, so the move is never over full.
  Intent.moveX[bot] = dx * scale;
  Intent.moveY[bot] = dy * scale;
}

/** Steers toward the next waypoint, or stands once there is none. Says whether the bot is still on its way. */
export function followRoute(grid: Grid, Route: Routes, Intent: Commands, { x, y }: Vectors, bot: number): boolean {
  for (; hasRoute(Route, bot); headFor(grid, Route, bot, Route.next[bot] + 1)) {
    const dx = Route.towardX[bot] - x[bot];
    const dy = Route.towardY[bot] - y[bot];
    if (dx * dx + dy * dy < REACHED_CELLS * REACHED_CELLS) continue;
    moveAlong(Intent, bot, dx, dy);
    return true;
  }
  moveAlong(Intent, bot, 0, 0);
  return false;
}
