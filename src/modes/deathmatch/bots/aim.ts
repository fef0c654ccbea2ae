import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { canSee } from '../../../level/rays.ts';
import { angleOf, degrees, turnBetween, turnToward } from '../../../math/angle.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { bestLoadedWeapon } from '../gear.ts';
import { FIRE, HEAVY, RIFLE, WEAPON_SHIFT, WEAPONS } from '../tuning.ts';
import type { Minds } from './minds.ts';

const TRIGGER_ANGLE = degrees(7);

/** Turns each bot, no faster than its skill allows, to where it expects its target, and fires when it is on it. */
export function aim({ clock, terrain, skill, bots, Senses, Combat, Intent }: Minds): void {
  const turnPerTick = degrees(skill.turnDegreesPerSecond * SECONDS_PER_TICK);
  for (let index = 0; index < bots.length; index++) {
    const bot = bots[index];
    if (Combat.inView[bot] === 0 || clock.tick < Combat.readyTick[bot]) {
      Intent.aim[bot] = turnToward(Senses.facing[bot], Combat.gaze[bot], turnPerTick);
      continue;
    }
    const sinceSeen = (clock.tick + 1 - Combat.seenTick[bot]) * SECONDS_PER_TICK;
    const x = Combat.x[bot] + Combat.velocityX[bot] * sinceSeen;
    const y = Combat.y[bot] + Combat.velocityY[bot] * sinceSeen;
    const wanted = angleOf(x - Senses.x[bot], y - Senses.y[bot]) + Combat.aimError[bot];
    Combat.gaze[bot] = wanted;
    Intent.aim[bot] = turnToward(Senses.facing[bot], wanted, turnPerTick);

    const cells = lengthOf(x - Senses.x[bot], y - Senses.y[bot]);
    const weapon = bestLoadedWeapon(Senses.gear, bot, cells < WEAPONS[HEAVY].rangeCells ? HEAVY : RIFLE);
    const isOnTarget = Math.abs(turnBetween(Intent.aim[bot], wanted)) < TRIGGER_ANGLE;
    Intent.buttons[bot] |= (weapon + 1) << WEAPON_SHIFT;
    if (isOnTarget && canSee(terrain.grid, Senses.x[bot], Senses.y[bot], x, y)) Intent.buttons[bot] |= FIRE;
  }
}
