import { applyItem, bestLoadedWeapon, copyGear, createGear, issueGear, type Gear } from '../gear.ts';
import { DRY_FIRE_SLOWDOWN, ITEMS, PISTOL, SUPPLIES, WEAPONS } from '../tuning.ts';
import type { Minds } from './minds.ts';

/** Each weapon's damage a second, with the pistol's as 1. */
const FIREPOWER = WEAPONS.map(
  ({ damage, ticksPerShot }) => damage / ticksPerShot / (WEAPONS[PISTOL].damage / WEAPONS[PISTOL].ticksPerShot),
);
/** With this many rounds, half of a weapon's firepower can be counted on. */
const HALF_LOAD_ROUNDS = 8;
const FULL_ENERGY_WORTH = 0.08;
/** Assumed of a fighter whose gear the bot cannot see. */
export const USUAL_STRENGTH = 1.1;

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

/** Steep, because aim varies little: the fighter who needs less time for a kill nearly always gets it. */
export function chanceToWin(strength: number, against: number): number {
  const ratio = (against * against) / (strength * strength);
  return 1 / (1 + ratio * ratio);
}

/** What each kind of item would give an enemy who has just spawned. */
export const GAIN_TO_ENEMY = ITEMS.map((item) => {
  const gear = createGear(1);
  issueGear(gear, 0);
  const before = strengthOf(gear, 0);
  applyItem(gear, 0, item);
  return strengthOf(gear, 0) - before;
});

/** Works out the bot's strength and, into `ownGains`, what each kind of item would add: NaN if it could not take it. */
export function imagineItems({ Senses, imaginedGear, outlook }: Minds, bot: number): void {
  outlook.ownStrength = strengthOf(Senses.gear, bot);
  for (let kind = 0; kind < ITEMS.length; kind++) {
    copyGear(Senses.gear, bot, imaginedGear, 0);
    const isTaken = applyItem(imaginedGear, 0, ITEMS[kind]);
    outlook.ownGains[kind] = isTaken ? strengthOf(imaginedGear, 0) - outlook.ownStrength : NaN;
  }
}

/** Works out, into `gainByItem`, what taking each kind of item is worth to the bot, in strength gained and denied. */
export function appraiseItems({ brainOf, outlook, gainByItem }: Minds, bot: number): void {
  const { taste } = brainOf[bot];
  const greed = taste.greed / (1 + taste.satiety * outlook.ownStrength * outlook.ownStrength);
  for (let kind = 0; kind < ITEMS.length; kind++) {
    gainByItem[kind] = greed * outlook.ownGains[kind] + taste.deny * GAIN_TO_ENEMY[kind] || 0;
  }
}
