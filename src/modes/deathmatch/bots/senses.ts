import { createVectors, type Vectors } from '../../../engine/motion.ts';
import { createGear, type Gear } from '../gear.ts';

export const MAX_SEEN = 16;
export const MAX_PADS_SEEN = 12;

/** Roughly where the nearest sound of a kind since the last look came from, out of view. Who made it is not known. */
export interface Sounds extends Vectors {
  readonly heard: Uint8Array;
}

function createSounds(size: number): Sounds {
  return { heard: new Uint8Array(size), ...createVectors(size) };
}

/** All that reaches a bot from the world. Lists hold its last look, from `bot * MAX_SEEN` or `bot * MAX_PADS_SEEN`. */
export interface Senses {
  // Its own body, every tick.
  readonly alive: Uint8Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly facing: Uint16Array;

  // Its own state, at each look.
  readonly gear: Gear;
  readonly sector: Int32Array;
  readonly newKills: Int32Array;
  /** Damage since the last look, and the direction it came from; who did it is not known. */
  readonly newDamage: Int32Array;
  readonly damageBearing: Uint16Array;
  /** Who killed it since the last look, as the kill feed tells everyone; otherwise NOBODY. */
  readonly killedBy: Int32Array;
  /** Whom it killed since the last look, likewise. */
  readonly killed: Int32Array;

  // Enemies in view.
  readonly seenCount: Uint8Array;
  readonly seenWho: Int32Array;
  readonly seenX: Float64Array;
  readonly seenY: Float64Array;
  readonly seenVelocityX: Float64Array;
  readonly seenVelocityY: Float64Array;
  /** Health and armour together, as the bar over a fighter shows. */
  readonly seenToughness: Int16Array;
  readonly seenWeapon: Uint8Array;

  // Teammates in view: how many, and where the nearest is.
  readonly alliesSeen: Uint8Array;
  readonly allyX: Float64Array;
  readonly allyY: Float64Array;

  // Item pads in view.
  readonly padCount: Uint8Array;
  readonly padCell: Int32Array;
  readonly padKind: Uint8Array;
  readonly padStocked: Uint8Array;
  /** Taken since the last look, as the flash on the pad shows. An item that a bot stands on is never seen stocked. */
  readonly padTaken: Uint8Array;

  readonly shot: Sounds;
  readonly pickup: Sounds;

  // The scoreboard, by fighter, which everyone can read.
  readonly killsOf: Int32Array;
  readonly deathsOf: Int32Array;
}

export function createSenses(size: number): Senses {
  const seen = size * MAX_SEEN;
  const pads = size * MAX_PADS_SEEN;
  return {
    alive: new Uint8Array(size),
    x: new Float64Array(size),
    y: new Float64Array(size),
    facing: new Uint16Array(size),
    gear: createGear(size),
    sector: new Int32Array(size),
    newKills: new Int32Array(size),
    newDamage: new Int32Array(size),
    damageBearing: new Uint16Array(size),
    killedBy: new Int32Array(size),
    killed: new Int32Array(size),
    seenCount: new Uint8Array(size),
    seenWho: new Int32Array(seen),
    seenX: new Float64Array(seen),
    seenY: new Float64Array(seen),
    seenVelocityX: new Float64Array(seen),
    seenVelocityY: new Float64Array(seen),
    seenToughness: new Int16Array(seen),
    seenWeapon: new Uint8Array(seen),
    alliesSeen: new Uint8Array(size),
    allyX: new Float64Array(size),
    allyY: new Float64Array(size),
    padCount: new Uint8Array(size),
    padCell: new Int32Array(pads),
    padKind: new Uint8Array(pads),
    padStocked: new Uint8Array(pads),
    padTaken: new Uint8Array(pads),
    shot: createSounds(size),
    pickup: createSounds(size),
    killsOf: new Int32Array(size),
    deathsOf: new Int32Array(size),
  };
}

/** Where a fighter stands in a bot's list of enemies in view, or -1. */
export function findSeen({ seenCount, seenWho }: Senses, bot: number, fighter: number): number {
  for (let seen = bot * MAX_SEEN, end = seen + seenCount[bot]; seen < end; seen++) {
    if (seenWho[seen] === fighter) return seen;
  }
  return -1;
}

/** Where the pad on a cell stands in a bot's list of pads in view, or -1. */
export function findPadSeen({ padCount, padCell }: Senses, bot: number, cell: number): number {
  for (let pad = bot * MAX_PADS_SEEN, end = pad + padCount[bot]; pad < end; pad++)
    if (padCell[pad] === cell) return pad;
  return -1;
}
