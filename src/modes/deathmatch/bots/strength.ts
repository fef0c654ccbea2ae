import { applyItem, bestLoadedWeapon, copyGear, type Gear } from '../gear.ts';
import { DRY_FIRE_SLOWDOWN, ITEMS, PISTOL, SUPPLIES, WEAPONS } from '../tuning.ts';
import type { Minds } from './minds.ts';

/** Each weapon's damage a second, with the pistol's as 1. */
const FIREPOWER = WEAPONS.map(
  ({ damage, ticksPerShot }) => damage / ticksPerShot / (WEAPONS[PISTOL].damage / WEAPONS[PISTOL].ticksPerShot),
);
/** With this many rounds, half of a weapon's firepower can be counted on. */
const HALF_LOAD_ROUNDS = 8;
const FULL_ENERGY_WORTH = 0.08;

/** The geometric mean of toughness and firepower, about 1 for a fighter who has just spawned. */
export function strengthOf(gear: Gear, fighter: number): number {
  const dry = 1 / DRY_FIRE_SLOWDOWN;
  const load = gear.ammo[fighter] / (gear.ammo[fighter] + HALF_LOAD_ROUNDS);
  const firepower = dry + (FIREPOWER[bestLoadedWeapon(gear, fighter)] - dry) * load;
  const toughness = (gear.health[fighter] + gear.armour[fighter]) / SUPPLIES.health;
  return Math.sqrt(toughness * firepower) + (FULL_ENERGY_WORTH * gear.energy[fighter]) / SUPPLIES.maxEnergy;
}

/** The same from what shows on the outside; an enemy's ammo does not. */
export function apparentStrength(toughness: number, weapon: number): number {
  return Math.sqrt((toughness / SUPPLIES.health) * FIREPOWER[weapon] * 0.75);
}

export function chanceToWin(strength: number, against: number): number {
  const own = strength * strength;
  return own / (own + against * against);
}

/** Works out, into `gainByItem`, the strength that each kind of item would give the bot now. */
export function appraiseItems({ Senses, imaginedGear, gainByItem }: Minds, bot: number): void {
  const now = strengthOf(Senses.gear, bot);
  for (let kind = 0; kind < ITEMS.length; kind++) {
    copyGear(Senses.gear, bot, imaginedGear, 0);
    gainByItem[kind] = applyItem(imaginedGear, 0, ITEMS[kind]) ? strengthOf(imaginedGear, 0) - now : 0;
  }
}
