import { emit } from '../../../engine/events.ts';
import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import type { Spot } from '../../../level/arena.ts';
import { canSee } from '../../../level/rays.ts';
import { angleOf } from '../../../math/angle.ts';
import { randomIndex } from '../../../math/random.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { SPAWN } from '../events.ts';
import { issueGear } from '../gear.ts';
import { BODY, EYESIGHT } from '../tuning.ts';
import { fileBodies } from './movement.ts';
import type { Rules } from './state.ts';

const SPAWNS_TRIED = 12;
/** An enemy behind a wall and this far away is no threat yet. */
const SAFE_CELLS = 9;

function threatAt({ arena, Position, Fighter, bodies }: Rules, fighter: number, spot: Spot): number {
  const x = spot.x + 0.5;
  const y = spot.y + 0.5;
  let threat = 0;
  for (let found = bodies.gather(x, y, EYESIGHT.rangeCells) - 1; found >= 0; found--) {
    const other = bodies.found[found];
    const cells = lengthOf(Position.x[other] - x, Position.y[other] - y);
    if (cells < 1) threat += 1;
    if (Fighter.team[other] === Fighter.team[fighter]) continue;
    threat += Math.max(0, SAFE_CELLS - cells);
    if (canSee(arena.grid, x, y, Position.x[other], Position.y[other])) threat += 2 * SAFE_CELLS;
  }
  return threat;
}

/** A random spawn that no enemy is near or can see, or else the least threatened of those tried. */
function pickSpawn(rules: Rules, fighter: number): Spot {
  const { spawns } = rules.arena;
  const start = randomIndex(rules.random.spawns, fighter, spawns.length);
  let best = spawns[start];
  let lowest = Infinity;
  for (let tried = 0; tried < Math.min(SPAWNS_TRIED, spawns.length) && lowest > 0; tried++) {
    const isShortList = spawns.length <= SPAWNS_TRIED;
    const spot =
      spawns[isShortList ? (start + tried) % spawns.length : randomIndex(rules.random.spawns, fighter, spawns.length)];
    const threat = threatAt(rules, fighter, spot);
    if (threat >= lowest) continue;
    lowest = threat;
    best = spot;
  }
  return best;
}

export function respawn(rules: Rules): void {
  const { world, arena, fighters, Position, Velocity, Fighter, Gear, bodies } = rules;
  let refiled = false;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (Fighter.alive[fighter] === 1 || world.tick < Fighter.respawnTick[fighter]) continue;
    // Those who fell this tick are still filed, and are no threat.
    if (!refiled) fileBodies(rules);
    refiled = true;
    const spot = pickSpawn(rules, fighter);
    Position.x[fighter] = spot.x + 0.5;
    Position.y[fighter] = spot.y + 0.5;
    Velocity.x[fighter] = Velocity.y[fighter] = 0;
    Fighter.alive[fighter] = 1;
    Fighter.facing[fighter] = angleOf(arena.grid.width / 2 - spot.x, arena.grid.height / 2 - spot.y);
    Fighter.shieldedUntilTick[fighter] = world.tick + BODY.spawnShieldSeconds * TICKS_PER_SECOND;
    issueGear(Gear, fighter);
    bodies.add(fighter);
    emit(world.events, SPAWN, fighter, fighter, 0, Position.x[fighter], Position.y[fighter]);
  }
}
