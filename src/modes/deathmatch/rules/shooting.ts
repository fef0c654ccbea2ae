import { emit } from '../../../engine/events.ts';
import { NOBODY, TICKS_PER_SECOND } from '../../../engine/world.ts';
import { canSee, castRay } from '../../../level/rays.ts';
import { cosine, HALF_TURN, sine } from '../../../math/angle.ts';
import { randomSpread } from '../../../math/random.ts';
import { HURT, KILL, SHOT } from '../events.ts';
import { bestLoadedWeapon, carries, heal } from '../gear.ts';
import { BODY, DRY_FIRE_SLOWDOWN, FIRE, SUPPLIES, WEAPON_SHIFT, WEAPONS } from '../tuning.ts';
import { lagOf, MOST_CELLS_PER_TICK, positionsAgo } from './lag.ts';
import type { Rules } from './state.ts';

export function fire(rules: Rules): void {
  const { fighters, Command } = rules;
  for (let index = 0; index < fighters.length; index++) {
    if (Command.buttons[fighters[index]] !== 0) fireWeapon(rules, fighters[index]);
  }
}

/** One tick of one fighter's drawing and firing. */
export function fireWeapon(rules: Rules, fighter: number): void {
  const { world, Command, Fighter, Gear } = rules;
  const buttons = Command.buttons[fighter];
  if (Fighter.alive[fighter] === 0) return;
  const drawn = ((buttons >> WEAPON_SHIFT) & 3) - 1;
  if (drawn >= 0 && carries(Gear, fighter, drawn)) Gear.weapon[fighter] = bestLoadedWeapon(Gear, fighter, drawn);
  if ((buttons & FIRE) === 0 || world.tick < Fighter.nextShotTick[fighter]) return;

  const { ticksPerShot, roundsPerShot } = WEAPONS[Gear.weapon[fighter]];
  const isDry = Gear.ammo[fighter] < roundsPerShot;
  Fighter.nextShotTick[fighter] = world.tick + (isDry ? ticksPerShot * DRY_FIRE_SLOWDOWN : ticksPerShot);
  Fighter.lastShotTick[fighter] = world.tick;
  Fighter.shieldedUntilTick[fighter] = 0;
  traceShot(rules, fighter);
  if (!isDry) Gear.ammo[fighter] -= roundsPerShot;
  Gear.weapon[fighter] = bestLoadedWeapon(Gear, fighter, Gear.weapon[fighter]);
}

/** Shots arrive at once, stop at the first wall or enemy, and pass through teammates. */
function traceShot(rules: Rules, shooter: number): void {
  const { world, arena, Position, Fighter, Gear, Wound, bodies, random } = rules;
  const lag = lagOf(rules, shooter);
  const Seen = positionsAgo(rules, lag);
  const weapon = WEAPONS[Gear.weapon[shooter]];
  const angle = Fighter.facing[shooter] + Math.round(randomSpread(random.spread, shooter) * weapon.spreadAngle);
  const dirX = cosine(angle);
  const dirY = sine(angle);
  const x = Position.x[shooter];
  const y = Position.y[shooter];
  let reach = castRay(arena.grid, x, y, dirX, dirY, weapon.rangeCells);
  let victim = NOBODY;
  const margin = BODY.hitRadiusCells + lag * MOST_CELLS_PER_TICK;
  const nearLine = bodies.gather(x + (dirX * reach) / 2, y + (dirY * reach) / 2, reach / 2 + margin);
  for (let found = 0; found < nearLine; found++) {
    const other = bodies.found[found];
    if (Fighter.team[other] === Fighter.team[shooter]) continue;
    const along = (Seen.x[other] - x) * dirX + (Seen.y[other] - y) * dirY;
    const aside = (Seen.y[other] - y) * dirX - (Seen.x[other] - x) * dirY;
    const inside = BODY.hitRadiusCells * BODY.hitRadiusCells - aside * aside;
    if (along <= 0 || inside < 0) continue;
    const entry = Math.max(0, along - Math.sqrt(inside));
    // A figure is wider than its footprint, so it can overhang the corner where two walls meet.
    if (entry >= reach || !canSee(arena.grid, Seen.x[other], Seen.y[other], x + dirX * entry, y + dirY * entry)) {
      continue;
    }
    reach = entry;
    victim = other;
  }
  emit(world.events, SHOT, shooter, victim, Gear.weapon[shooter], x + dirX * reach, y + dirY * reach);
  if (victim === NOBODY || world.tick < Fighter.shieldedUntilTick[victim]) return;
  Wound.pending[victim] += weapon.damage;
  Wound.attacker[victim] = shooter;
  Wound.bearing[victim] = angle + HALF_TURN;
  emit(world.events, HURT, shooter, victim, weapon.damage, Position.x[victim], Position.y[victim]);
}

/** Armour takes damage before health does. */
export function damage({ world, fighters, Position, Fighter, Gear, Wound, teamKills }: Rules): void {
  let anyDied = false;
  for (let index = 0; index < fighters.length; index++) {
    const victim = fighters[index];
    const amount = Wound.pending[victim];
    if (amount === 0) continue;
    const absorbed = Math.min(amount, Gear.armour[victim]);
    Wound.pending[victim] = 0;
    Wound.total[victim] += amount;
    Gear.armour[victim] -= absorbed;
    Gear.health[victim] = Math.max(0, Gear.health[victim] - amount + absorbed);
    anyDied ||= Gear.health[victim] === 0;
  }
  // A second pass, so that the healing from a kill cannot save someone who was shot dead in the same tick.
  for (let index = 0; anyDied && index < fighters.length; index++) {
    const victim = fighters[index];
    if (Fighter.alive[victim] === 0 || Gear.health[victim] > 0) continue;
    const killer = Wound.attacker[victim];
    Fighter.alive[victim] = 0;
    Fighter.respawnTick[victim] = world.tick + BODY.respawnSeconds * TICKS_PER_SECOND;
    Fighter.deaths[victim]++;
    Fighter.kills[killer]++;
    Fighter.lastVictim[killer] = victim;
    teamKills[Fighter.team[killer]]++;
    if (Gear.health[killer] > 0) heal(Gear, killer, SUPPLIES.killHeals, SUPPLIES.health);
    emit(world.events, KILL, killer, victim, Gear.weapon[killer], Position.x[victim], Position.y[victim]);
  }
}
