import type { Eyesight } from '../../ai/sight.ts';
import { ITEM_KINDS, type ItemKind } from '../../level/arena.ts';
import { degrees } from '../../math/angle.ts';

export const BODY = {
  /** Against walls; two bodies just fail to fit side by side in a one-cell corridor. */
  radiusCells: 0.3,
  /** Against shots: the whole drawn figure. */
  hitRadiusCells: 0.42,
  cellsPerSecond: 5,
  sprintFactor: 1.5,
  /** Slower than walking, so that bodies can always squeeze past each other. */
  shoveCellsPerSecond: 2,
  respawnSeconds: 2.5,
  /** Firing ends the shield early. */
  spawnShieldSeconds: 1.5,
} as const;

export const SUPPLIES = {
  health: 100,
  maxHealth: 200,
  killHeals: 50,
  maxArmour: 150,
  ammo: 20,
  maxAmmo: 99,
  /** Also the level up to which energy comes back by itself. */
  energy: 40,
  maxEnergy: 100,
  sprintEnergyPerSecond: 30,
  restEnergyPerSecond: 4,
} as const;

export const EYESIGHT: Eyesight = { rangeCells: 16, coneAngle: degrees(90), touchCells: 1.2 };
export const HEARING = { rangeCells: 14, errorCells: 1.5 } as const;

export interface Weapon {
  readonly name: string;
  readonly damage: number;
  readonly ticksPerShot: number;
  readonly roundsPerShot: number;
  readonly rangeCells: number;
  readonly spreadAngle: number;
}

export const PISTOL = 0;
export const RIFLE = 1;
export const HEAVY = 2;
export const WEAPONS: readonly Weapon[] = [
  { name: 'Pistol', damage: 10, ticksPerShot: 15, roundsPerShot: 1, rangeCells: 16, spreadAngle: degrees(2) },
  { name: 'Rifle', damage: 20, ticksPerShot: 12, roundsPerShot: 1, rangeCells: 16, spreadAngle: degrees(1.5) },
  { name: 'Heavy', damage: 72, ticksPerShot: 27, roundsPerShot: 2, rangeCells: 12, spreadAngle: degrees(1) },
];
/** With no rounds left the pistol still fires, this many times more slowly, so nobody is helpless. */
export const DRY_FIRE_SLOWDOWN = 2.5;

export interface Item {
  readonly label: string;
  readonly respawnSeconds: number;
  readonly health: number;
  /** The item heals no further than this. */
  readonly healthCap: number;
  readonly armour: number;
  readonly ammo: number;
  readonly energy: number;
  /** The weapon it gives; everyone has the pistol already. */
  readonly weapon: number;
}

const NOTHING = { health: 0, healthCap: SUPPLIES.health, armour: 0, ammo: 0, energy: 0, weapon: PISTOL };
const ITEM_BY_KIND: Record<ItemKind, Item> = {
  health: { ...NOTHING, label: 'health', respawnSeconds: 20, health: 50 },
  ammo: { ...NOTHING, label: 'ammo', respawnSeconds: 20, ammo: 20 },
  energy: { ...NOTHING, label: 'energy', respawnSeconds: 20, energy: 60 },
  armour: { ...NOTHING, label: 'armour', respawnSeconds: 35, armour: 75 },
  mega: { ...NOTHING, label: 'mega health', respawnSeconds: 45, health: 100, healthCap: SUPPLIES.maxHealth },
  rifle: { ...NOTHING, label: 'rifle', respawnSeconds: 30, weapon: RIFLE, ammo: 10 },
  heavy: { ...NOTHING, label: 'heavy', respawnSeconds: 40, weapon: HEAVY, ammo: 10 },
};
/** In the order of `ITEM_KINDS`. */
export const ITEMS: readonly Item[] = ITEM_KINDS.map((kind) => ITEM_BY_KIND[kind]);
/** Each pad's respawn time differs from its kind's by up to this share, the same in every match. */
export const RESPAWN_VARIATION = 0.25;
export const PICKUP_CELLS = 0.75;

export interface Skill {
  readonly turnDegreesPerSecond: number;
  readonly reactionSeconds: number;
  readonly aimErrorAngle: number;
  readonly forgetPerMinute: number;
  readonly misrememberChance: number;
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const SKILLS: Record<Difficulty, Skill> = {
  easy: {
    turnDegreesPerSecond: 105,
    reactionSeconds: 0.5,
    aimErrorAngle: degrees(13),
    forgetPerMinute: 0.45,
    misrememberChance: 0.15,
  },
  normal: {
    turnDegreesPerSecond: 150,
    reactionSeconds: 0.25,
    aimErrorAngle: degrees(7),
    forgetPerMinute: 0.1,
    misrememberChance: 0.04,
  },
  hard: {
    turnDegreesPerSecond: 260,
    reactionSeconds: 0.18,
    aimErrorAngle: degrees(4),
    forgetPerMinute: 0.03,
    misrememberChance: 0.01,
  },
};

/** Bits of `Command.buttons`. The two bits from `WEAPON_SHIFT` hold 1 + the weapon to draw, or 0 to keep it. */
export const FIRE = 1;
export const SPRINT = 2;
export const WEAPON_SHIFT = 2;
