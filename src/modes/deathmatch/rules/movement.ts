import { slide, walk } from '../../../engine/motion.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { BODY, SPRINT, SUPPLIES } from '../tuning.ts';
import type { Rules } from './state.ts';

export function move(rules: Rules): void {
  const { fighters, Fighter } = rules;
  for (let index = 0; index < fighters.length; index++) {
    if (Fighter.alive[fighters[index]] === 1) moveFighter(rules, fighters[index]);
  }
}

/** One tick of one fighter's own movement. */
export function moveFighter({ arena, Command, Position, Velocity, Fighter, Gear }: Rules, fighter: number): void {
  const wantsSprint =
    (Command.buttons[fighter] & SPRINT) !== 0 && (Command.moveX[fighter] | Command.moveY[fighter]) !== 0;
  const sprintCost = SUPPLIES.sprintEnergyPerSecond * SECONDS_PER_TICK;
  const sprints = wantsSprint && Gear.energy[fighter] >= sprintCost;
  if (sprints) Gear.energy[fighter] -= sprintCost;
  else if (!wantsSprint && Gear.energy[fighter] < SUPPLIES.energy) {
    Gear.energy[fighter] += SUPPLIES.restEnergyPerSecond * SECONDS_PER_TICK;
  }

  const pace = BODY.cellsPerSecond * (sprints ? BODY.sprintFactor : 1);
  walk(arena.grid, Command, Position, Velocity, fighter, pace, BODY.radiusCells);
  Fighter.facing[fighter] = Command.aim[fighter];
}

export function fileBodies({ fighters, Fighter, bodies }: Rules): void {
  bodies.clear();
  for (let index = 0; index < fighters.length; index++) {
    if (Fighter.alive[fighters[index]] === 1) bodies.add(fighters[index]);
  }
}

/** Eases overlapping bodies apart. */
export function collide(rules: Rules): void {
  const { fighters, Fighter, contacts, shove } = rules;
  contacts.clear();
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (Fighter.alive[fighter] === 0) continue;
    for (let found = contacts.add(fighter) - 1; found >= 0; found--) shoveApart(rules, fighter, contacts.found[found]);
  }
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (shove.x[fighter] !== 0 || shove.y[fighter] !== 0) giveWay(rules, fighter);
  }
  fileBodies(rules);
}

function shoveApart({ Position, shove }: Rules, fighter: number, other: number): void {
  const dy = Position.y[fighter] - Position.y[other];
  // Bodies on the very same spot part by id.
  const dx = Position.x[fighter] - Position.x[other] || (dy === 0 ? (fighter - other) * 1e-6 : 0);
  if (dx * dx + dy * dy >= 4 * BODY.radiusCells * BODY.radiusCells) return;
  const share = BODY.radiusCells / lengthOf(dx, dy) - 0.5;
  shove.x[fighter] += dx * share;
  shove.y[fighter] += dy * share;
  shove.x[other] -= dx * share;
  shove.y[other] -= dy * share;
}

function giveWay({ arena, Position, shove }: Rules, fighter: number): void {
  const scale = Math.min(
    1,
    (BODY.shoveCellsPerSecond * SECONDS_PER_TICK) / lengthOf(shove.x[fighter], shove.y[fighter]),
  );
  slide(arena.grid, Position, fighter, shove.x[fighter] * scale, shove.y[fighter] * scale, BODY.radiusCells);
  shove.x[fighter] = shove.y[fighter] = 0;
}

export function measureStalls({ fighters, Command, Position, Fighter, Stall }: Rules): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const dx = Position.x[fighter] - Stall.x[fighter];
    const dy = Position.y[fighter] - Stall.y[fighter];
    const asksToMove = Command.moveX[fighter] !== 0 || Command.moveY[fighter] !== 0;
    if (Fighter.alive[fighter] === 1 && asksToMove && dx * dx + dy * dy <= 1) {
      Stall.longestTicks[fighter] = Math.max(Stall.longestTicks[fighter], ++Stall.ticks[fighter]);
      continue;
    }
    Stall.ticks[fighter] = 0;
    Stall.x[fighter] = Position.x[fighter];
    Stall.y[fighter] = Position.y[fighter];
  }
}
