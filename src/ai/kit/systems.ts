import type { Vectors } from '../../engine/motion.ts';
import { SECONDS_PER_TICK } from '../../engine/world.ts';
import { cellAt, type Grid } from '../../level/grid.ts';
import { canSee } from '../../level/rays.ts';
import { lengthOf } from '../../math/scalar.ts';
import { forget } from '../../memory/lapses.ts';
import { NONE } from '../../memory/records.ts';
import { hearAll, post } from '../../memory/sharing.ts';
import { adoptBest, NO_GOAL } from '../goals.ts';
import { clearRoute, followRoute, hasRoute, isOnRoute, planRoute } from '../routes.ts';
import { THINK_TICKS, type Crew } from './crew.ts';
import { WALKER, type Floor } from './floor.ts';

/** Bots and people alike see all round, this far, and not through walls. */
export function isInSight(grid: Grid, { x, y }: Vectors, viewer: number, entity: number): boolean {
  const isNear = lengthOf(x[entity] - x[viewer], y[entity] - y[viewer]) <= WALKER.sightCells;
  return isNear && canSee(grid, x[viewer], y[viewer], x[entity], y[entity]);
}

/** The only system that reads the true world for a bot. */
export function perceive({ floor, crew }: { floor: Floor; crew: Crew }): void {
  const { arena, Position, Body } = floor;
  const { Senses, size } = crew;
  for (const { entity } of crew.bots) {
    Senses.x[entity] = Position.x[entity];
    Senses.y[entity] = Position.y[entity];
  }
  for (const bot of crew.due) {
    for (let entity = 1; entity < size; entity++) {
      const isSeen = isInSight(arena.grid, Position, bot, entity);
      Senses.cell[bot * size + entity] = isSeen ? cellAt(arena.grid, Position.x[entity], Position.y[entity]) : NONE;
      Senses.state[bot * size + entity] = isSeen ? Body.state[entity] : 0;
    }
  }
}

export function setClock({ Memory, outbox, clock }: Crew): void {
  Memory.now = outbox.now = clock.tick * SECONDS_PER_TICK;
}

export function age(crew: Crew): void {
  setClock(crew);
  for (const bot of crew.due) {
    forget(crew.Memory, bot, THINK_TICKS * SECONDS_PER_TICK);
    crew.Goal.optionCount[bot] = 0;
  }
}

/** A message is heard one turn after it was posted. */
export function share(crew: Crew): void {
  for (const bot of crew.due) {
    for (const { entity, team } of crew.bots) {
      if (entity !== bot && team === crew.teamOf(bot)) hearAll(crew.Memory, entity, crew.outbox, bot);
    }
    post(crew.Memory, bot, crew.outbox);
  }
}

export function plan({ due, Goal, Route, Senses, paths, terrain }: Crew): void {
  for (const bot of due) {
    adoptBest(Goal, bot);
    const isAsPlanned =
      Route.destination[bot] === Goal.cell[bot] && isOnRoute(terrain.grid, Route, Senses, bot, WALKER.radiusCells);
    if (Goal.kind[bot] === NO_GOAL) clearRoute(Route, bot);
    else if (!isAsPlanned) planRoute(paths, Route, Senses, bot, Goal.cell[bot], WALKER.radiusCells);
  }
}

export function steer({ bots, terrain: { grid }, Route, Intent, Senses }: Crew): void {
  for (const { entity: bot } of bots) {
    const wasOnItsWay = hasRoute(Route, bot);
    if (followRoute(grid, Route, Intent, Senses, bot) || !wasOnItsWay) continue;
    // A long route ends short of its goal, which must not pass for arriving.
    if (cellAt(grid, Senses.x[bot], Senses.y[bot]) !== Route.destination[bot]) clearRoute(Route, bot);
  }
}
