import { clearRoute, followRoute, hasRoute, headFor, MAX_WAYPOINTS, moveAlong } from '../../../ai/routes.ts';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt, centreX, centreY, openNeighbour } from '../../../level/grid.ts';
import { canWalk } from '../../../level/rays.ts';
import { angleOf, cosine, degrees, FULL_TURN, QUARTER_TURN, sine } from '../../../math/angle.ts';
import { random, randomIndex } from '../../../math/random.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { bestLoadedWeapon } from '../gear.ts';
import { BODY, SPRINT, WEAPONS } from '../tuning.ts';
import { FETCH, FIGHT, RETREAT } from './goal-kinds.ts';
import type { Minds } from './minds.ts';

const DASH = { shortestCells: 1.6, longestCells: 3.6 };
const JAMMED_TICKS = TICKS_PER_SECOND;
const DETOUR_STEPS = 6;
const DETOUR_TICKS = TICKS_PER_SECOND;
/** Bots fight at about this share of their weapon's range, give or take the slack. */
const PREFERRED_RANGE = 0.2;
const SLACK_CELLS = 1.5;
/** How far from sideways a dash leans. Closing in is nearly straight, or an enemy on the run would get away. */
const LEAN = { inward: degrees(75), outward: degrees(25) };
/** Kept back for a retreat. */
const ENERGY_RESERVE = 20;

/** Turns each bot's goal into movement: along its route, or in dashes from side to side in a fight. */
export function steer(minds: Minds): void {
  const { clock, terrain, bots, Senses, Goal, Route, Combat, Footwork, Intent } = minds;
  for (let index = 0; index < bots.length; index++) {
    const bot = bots[index];
    Intent.buttons[bot] = 0;
    if (Senses.alive[bot] === 0) {
      Intent.moveX[bot] = Intent.moveY[bot] = Footwork.untilTick[bot] = 0;
      continue;
    }
    if (isJammed(minds, bot)) breakOut(minds, bot);
    if (clock.tick < Footwork.untilTick[bot]) continue;
    // Whatever it is waiting for, a bot does not stand still in front of an enemy.
    const dodges = Goal.kind[bot] === FIGHT || (Combat.inView[bot] === 1 && !hasRoute(Route, bot));
    if (dodges && clock.tick >= Footwork.detourUntilTick[bot]) {
      strafe(minds, bot);
      continue;
    }
    const wasOnItsWay = hasRoute(Route, bot);
    if (followRoute(terrain.grid, Route, Intent, Senses, bot)) {
      const spare = Goal.kind[bot] === FETCH && Senses.gear.energy[bot] > ENERGY_RESERVE;
      if (spare || (Goal.kind[bot] === RETREAT && Senses.gear.energy[bot] > 1)) Intent.buttons[bot] = SPRINT;
    } else if (wasOnItsWay) {
      Goal.reviewTick[bot] = 0;
    }
  }
}

function isJammed({ clock, Senses, Footwork, Intent }: Minds, bot: number): boolean {
  const dx = Senses.x[bot] - Footwork.anchorX[bot];
  const dy = Senses.y[bot] - Footwork.anchorY[bot];
  const isTrying = Intent.moveX[bot] !== 0 || Intent.moveY[bot] !== 0;
  const inPlace = isTrying && dx * dx + dy * dy <= 1;
  if (inPlace && clock.tick - Footwork.anchorTick[bot] < JAMMED_TICKS) return false;
  Footwork.anchorTick[bot] = clock.tick;
  // The anchor stays through a jam, or swaying to either side of it would pass for headway.
  if (inPlace) return true;
  Footwork.anchorX[bot] = Senses.x[bot];
  Footwork.anchorY[bot] = Senses.y[bot];
  return false;
}

/** Starts a dash if the way is clear, and says whether it was. */
function dash({ clock, terrain, Senses, Footwork, Intent }: Minds, bot: number, angle: number, cells: number): boolean {
  const dx = cosine(angle) * cells;
  const dy = sine(angle) * cells;
  const x = Senses.x[bot];
  const y = Senses.y[bot];
  if (!canWalk(terrain.grid, x, y, x + dx, y + dy, BODY.radiusCells / 2)) return false;
  Footwork.untilTick[bot] = clock.tick + Math.round(cells / BODY.cellsPerSecond / SECONDS_PER_TICK);
  moveAlong(Intent, bot, dx, dy);
  return true;
}

/** Dashes along any of the eight directions that is clear, and says whether one was. */
function dashAnywhere(minds: Minds, bot: number, cells: number): boolean {
  const start = randomIndex(minds.random, bot, 8);
  for (let turn = 0; turn < 8; turn++) if (dash(minds, bot, ((start + turn) * FULL_TURN) / 8, cells)) return true;
  return false;
}

/** Commits the bot to a few steps, cell by cell, each as far from where it stands as the walls allow. */
function breakOut({ clock, terrain: { grid }, Senses, Route, Footwork, random: streams }: Minds, bot: number): void {
  clearRoute(Route, bot);
  Route.end[bot] = bot * MAX_WAYPOINTS;
  const firstSide = randomIndex(streams, bot, 4);
  let previous = -1;
  let cell = cellAt(grid, Senses.x[bot], Senses.y[bot]);
  for (let step = 0; step < DETOUR_STEPS; step++) {
    let onward = previous < 0 ? cell : previous;
    let farthest = -1;
    for (let turn = 0; turn < 4; turn++) {
      const next = openNeighbour(grid, cell, (firstSide + turn) % 4);
      if (next < 0 || next === previous) continue;
      const cells = step === 0 ? 0 : lengthOf(centreX(grid, next) - Senses.x[bot], centreY(grid, next) - Senses.y[bot]);
      if (cells <= farthest) continue;
      farthest = cells;
      onward = next;
    }
    previous = cell;
    Route.waypoints[Route.end[bot]++] = cell = onward;
  }
  headFor(grid, Route, bot, bot * MAX_WAYPOINTS);
  Footwork.untilTick[bot] = 0;
  Footwork.detourUntilTick[bot] = clock.tick + DETOUR_TICKS;
}

function strafe(minds: Minds, bot: number): void {
  const { Senses, Combat, Intent } = minds;
  const dx = Combat.x[bot] - Senses.x[bot];
  const dy = Combat.y[bot] - Senses.y[bot];
  const excess = lengthOf(dx, dy) - WEAPONS[bestLoadedWeapon(Senses.gear, bot)].rangeCells * PREFERRED_RANGE;
  const lean = excess > SLACK_CELLS ? -LEAN.inward : excess < -SLACK_CELLS ? LEAN.outward : 0;
  const turn = (random(minds.random, bot) < 0.5 ? 1 : -1) * (QUARTER_TURN + lean);
  const cells = DASH.shortestCells + random(minds.random, bot) * (DASH.longestCells - DASH.shortestCells);
  const toward = angleOf(dx, dy);
  const moves =
    dash(minds, bot, toward + turn, cells) ||
    dash(minds, bot, toward - turn, cells) ||
    dashAnywhere(minds, bot, DASH.shortestCells);
  if (!moves) moveAlong(Intent, bot, 0, 0);
}
