import { PISTOL, SUPPLIES, WEAPONS, type Item } from './tuning.ts';

/** What fighters carry. The rules hold the true one, and a bot's senses a copy of its own row. */
export interface Gear {
  readonly health: Int16Array;
  readonly armour: Int16Array;
  readonly ammo: Int16Array;
  readonly energy: Float64Array;
  /** The weapon in hand. */
  readonly weapon: Uint8Array;
  /** One bit for each weapon carried. */
  readonly weapons: Uint8Array;
}

export function createGear(size: number): Gear {
  return {
    health: new Int16Array(size),
    armour: new Int16Array(size),
    ammo: new Int16Array(size),
    energy: new Float64Array(size),
    weapon: new Uint8Array(size),
    weapons: new Uint8Array(size),
  };
}

export function issueGear(gear: Gear, fighter: number): void {
  gear.health[fighter] = SUPPLIES.health;
  gear.armour[fighter] = 0;
  gear.ammo[fighter] = SUPPLIES.ammo;
  gear.energy[fighter] = SUPPLIES.energy;
  gear.weapon[fighter] = PISTOL;
  gear.weapons[fighter] = 1 << PISTOL;
}

export function copyGear(from: Gear, source: number, to: Gear, target: number): void {
  to.health[target] = from.health[source];
  to.armour[target] = from.armour[source];
  to.ammo[target] = from.ammo[source];
  to.energy[target] = from.energy[source];
  to.weapon[target] = from.weapon[source];
  to.weapons[target] = from.weapons[source];
}

export function carries(gear: Gear, fighter: number, weapon: number): boolean {
  return (gear.weapons[fighter] & (1 << weapon)) !== 0;
}

/** The strongest weapon up to `limit` that the fighter carries and has the rounds for. */
export function bestLoadedWeapon(gear: Gear, fighter: number, limit: number = WEAPONS.length - 1): number {
  let weapon = limit;
  while (weapon > PISTOL && !(carries(gear, fighter, weapon) && gear.ammo[fighter] >= WEAPONS[weapon].roundsPerShot)) {
    weapon--;
  }
  return weapon;
}

export function heal(gear: Gear, fighter: number, amount: number, cap: number): void {
  gear.health[fighter] = Math.max(gear.health[fighter], Math.min(cap, gear.health[fighter] + amount));
}

/** Gives a fighter an item, and says whether it changed anything. */
export function applyItem(gear: Gear, fighter: number, item: Item): boolean {
  const { health, armour, ammo, energy, weapons } = gear;
  const before = health[fighter] + armour[fighter] + ammo[fighter] + energy[fighter] + weapons[fighter];
  const bestBefore = bestLoadedWeapon(gear, fighter);
  heal(gear, fighter, item.health, item.healthCap);
  armour[fighter] = Math.min(SUPPLIES.maxArmour, armour[fighter] + item.armour);
  ammo[fighter] = Math.min(SUPPLIES.maxAmmo, ammo[fighter] + item.ammo);
  energy[fighter] = Math.min(SUPPLIES.maxEnergy, energy[fighter] + item.energy);
  weapons[fighter] |= 1 << item.weapon;
  const best = bestLoadedWeapon(gear, fighter);
  if (best > bestBefore) gear.weapon[fighter] = best;
  return health[fighter] + armour[fighter] + ammo[fighter] + energy[fighter] + weapons[fighter] > before;
}
