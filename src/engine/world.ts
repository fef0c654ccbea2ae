import { addComponents, addEntity, createWorld as createEcsWorld, query, type World as EcsWorld } from 'bitecs';
import { hashWords, mixHash } from '../math/hash.ts';
import { seedStreams, type RandomStreams } from '../math/random.ts';
import { createEventRing, type EventRing } from './events.ts';

/** The fixed rate of every mode, whatever the frame rate. */
export const TICKS_PER_SECOND = 60;
/** The game time that one tick takes. */
export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;

/** Entity ids start at 1, so a zeroed array refers to nobody. */
export const NOBODY = 0;

export type NumberArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

/**
 * One match's whole changing state. Every entity is made at set-up and is switched off rather than removed, so no id
 * is recycled within a match, and copying the registered arrays captures everything.
 */
export interface World {
  readonly ecs: EcsWorld;
  readonly seed: number;
  readonly events: EventRing;
  /** What the rules act on. It depends only on the set-up and the commands, and it is what the hash covers. */
  readonly rulesState: NumberArray[];
  /** What the bots know and intend. It is left out of the hash, so a replay outlives a change to the bots. */
  readonly mindState: NumberArray[];
  /** Called when the state has been replaced, to rebuild whatever is derived from it and kept between ticks. */
  readonly restoreHooks: (() => void)[];
  tick: number;
}

/** An empty world at tick 0. Its ring keeps the latest `eventCapacity` events. */
export function createWorld(seed: number, eventCapacity: number = 1024): World {
  return {
    ecs: createEcsWorld(),
    seed,
    events: createEventRing(eventCapacity),
    rulesState: [],
    mindState: [],
    restoreHooks: [],
    tick: 0,
  };
}

function arraysIn(component: object): NumberArray[] {
  return Object.values(component).filter((field): field is NumberArray => ArrayBuffer.isView(field));
}

/** Registers a component's typed arrays as state of the rules. */
export function rulesComponent<Component extends object>(world: World, component: Component): Component {
  world.rulesState.push(...arraysIn(component));
  return component;
}

/** Registers a component's typed arrays as state of the bots. */
export function mindComponent<Component extends object>(world: World, component: Component): Component {
  world.mindState.push(...arraysIn(component));
  return component;
}

/** Random streams of their own for one concern. Register them as state, or a rewind will not restore them. */
export function createStreams(world: World, concern: string, count: number): RandomStreams {
  return seedStreams(new Int32Array(count), world.seed, concern);
}

/** Only for set-up. Ids count up from 1. */
export function spawnEntity(world: World, components: object[]): number {
  const entity = addEntity(world.ecs);
  addComponents(world.ecs, entity, components);
  return entity;
}

/** The entities with all of these components. Call it once at set-up, after spawning: a bitecs query allocates. */
export function entitiesWith(world: World, components: object[]): Int32Array {
  return Int32Array.from(query(world.ecs, components));
}

function bytesOf(array: NumberArray): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Whole numbers as they are, and fractions as their bits. */
function wordsOf(array: NumberArray): NumberArray {
  const isFractional = array instanceof Float64Array || array instanceof Float32Array;
  return isFractional ? new Int32Array(array.buffer, array.byteOffset, array.byteLength / 4) : array;
}

/** Rules state must never hold NaN, whose bits differ between engines. */
export function hashWorld(world: World): number {
  return world.rulesState.reduce((hash, array) => hashWords(wordsOf(array), hash), mixHash(0, world.tick));
}

/** A copy of a world's rules and minds at one tick, for `restoreSnapshot`. */
export interface Snapshot {
  readonly tick: number;
  readonly bytes: Uint8Array;
}

/** Copies all registered state, of the rules and of the minds. */
export function takeSnapshot(world: World): Snapshot {
  const arrays = [...world.rulesState, ...world.mindState];
  const bytes = new Uint8Array(arrays.reduce((size, array) => size + array.byteLength, 0));
  let offset = 0;
  for (const array of arrays) {
    bytes.set(bytesOf(array), offset);
    offset += array.byteLength;
  }
  return { tick: world.tick, bytes };
}

/** The snapshot must come from a world with the same set-up. */
export function restoreSnapshot(world: World, { tick, bytes }: Snapshot): void {
  let offset = 0;
  for (const array of [...world.rulesState, ...world.mindState]) {
    bytesOf(array).set(bytes.subarray(offset, offset + array.byteLength));
    offset += array.byteLength;
  }
  world.tick = tick;
  for (const hook of world.restoreHooks) hook();
}
