import { applyItem, bestLoadedWeapon, copyGear, createGear, issueGear, type Gear } from '../gear.ts';
import { DRY_FIRE_SLOWDOWN, ITEMS, PISTOL, SUPPLIES, WEAPONS, type Item } from '../tuning.ts';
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

function gainFrom(gear: Gear, item: Item): number {
  const before = strengthOf(gear, 0);
  return applyItem(gear, 0, item) ? strengthOf(gear, 0) - before : NaN;
}

/** What each kind of item would give an enemy who has just spawned. */
const GAIN_TO_ENEMY = ITEMS.map((item) => {
  const gear = createGear(1);
  issueGear(gear, 0);
  return gainFrom(gear, item) || 0;
});

/** The strength that a kind of item would give the bot itself; NaN if it could not pick it up. */
export function ownGain({ Senses, imaginedGear }: Minds, bot: number, kind: number): number {
  copyGear(Senses.gear, bot, imaginedGear, 0);
  return gainFrom(imaginedGear, ITEMS[kind]);
}

/** Works out the bot's strength and, into `gainByItem`, what each kind of item would give it and keep from enemies. */
export function appraiseItems(minds: Minds, bot: number): void {
  const { taste } = minds.brainOf[bot];
  const strength = (minds.outlook.ownStrength = strengthOf(minds.Senses.gear, bot));
  const greed = taste.greed / (1 + taste.satiety * strength * strength);
  for (let kind = 0; kind < ITEMS.length; kind++) {
    minds.gainByItem[kind] = greed * ownGain(minds, bot, kind) + taste.deny * GAIN_TO_ENEMY[kind] || 0;
  }
}
