import { Buckets } from '../../../engine/buckets.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { Contacts } from '../../../engine/contacts.ts';
import { createVectors, type Vectors } from '../../../engine/motion.ts';
import {
  createStreams,
  entitiesWith,
  rulesComponent,
  spawnEntity,
  TICKS_PER_SECOND,
  type World,
} from '../../../engine/world.ts';
import { ITEM_KINDS, type Arena } from '../../../level/arena.ts';
import { cellAt } from '../../../level/grid.ts';
import { createStream, randomIndex, type RandomStreams } from '../../../math/random.ts';
import { createGear, type Gear } from '../gear.ts';
import { ITEMS, RESPAWN_VARIATION } from '../tuning.ts';

export interface Fighters {
  readonly team: Uint16Array;
  readonly alive: Uint8Array;
  readonly facing: Uint16Array;
  readonly nextShotTick: Int32Array;
  readonly lastShotTick: Int32Array;
  readonly respawnTick: Int32Array;
  readonly shieldedUntilTick: Int32Array;
  readonly kills: Int32Array;
  readonly deaths: Int32Array;
  readonly lastVictim: Int32Array;
}

export interface Wounds {
  /** Damage from this tick's shots, applied once all have fired so that nobody shoots first by id. */
  readonly pending: Int32Array;
  readonly total: Int32Array;
  readonly attacker: Int32Array;
  /** The direction from which the last hit came. */
  readonly bearing: Uint16Array;
}

/** Where items appear. */
export interface Pads {
  /** An index into `ITEMS`. */
  readonly kind: Uint8Array;
  readonly respawnTicks: Int32Array;
  /** The item is there from this tick on. */
  readonly readyTick: Int32Array;
}

/** Measures how long a fighter asks to move without getting a cell away. */
export interface Stalls extends Vectors {
  readonly ticks: Int32Array;
  readonly longestTicks: Int32Array;
}

/** The true state of a deathmatch. Bots reach it only through `perceive`. */
export interface Rules {
  readonly world: World;
  readonly arena: Arena;
  readonly fighters: Int32Array;
  readonly pads: Int32Array;
  readonly Command: Commands;
  readonly Position: Vectors;
  readonly Velocity: Vectors;
  readonly Fighter: Fighters;
  readonly Gear: Gear;
  readonly Wound: Wounds;
  readonly Stall: Stalls;
  readonly Pad: Pads;
  readonly teamKills: Int32Array;
  readonly random: { readonly spread: RandomStreams; readonly spawns: RandomStreams };
  /** Where everyone stood on each of the last few ticks. Empty unless shots are judged with their lag. */
  readonly trail: readonly Vectors[];
  /** Living fighters, filed afresh each tick. */
  readonly bodies: Buckets;
  readonly padsNearby: Buckets;
  /** 1 for each cell in or next to a pad's. */
  readonly isByPad: Uint8Array;
  /** Working space of `collide`. */
  readonly contacts: Contacts;
  readonly shove: Vectors;
}

export function createRules(world: World, arena: Arena, teamOfSeat: readonly number[], trailTicks: number = 0): Rules {
  const size = 1 + teamOfSeat.length;
  const sizeWithPads = size + arena.items.length;
  const integers = (length: number = size): Int32Array => new Int32Array(length);
  const Position = rulesComponent(world, createVectors(sizeWithPads));
  const Velocity = rulesComponent(world, createVectors(size));
  const Fighter = rulesComponent(world, {
    team: new Uint16Array(size),
    alive: new Uint8Array(size),
    facing: new Uint16Array(size),
    nextShotTick: integers(),
    lastShotTick: integers().fill(-TICKS_PER_SECOND),
    respawnTick: integers(),
    shieldedUntilTick: integers(),
    kills: integers(),
    deaths: integers(),
    lastVictim: integers(),
  });
  const Gear = rulesComponent(world, createGear(size));
  const Wound = rulesComponent(world, {
    pending: integers(),
    total: integers(),
    attacker: integers(),
    bearing: new Uint16Array(size),
  });
  const Stall = rulesComponent(world, { ...createVectors(size), ticks: integers(), longestTicks: integers() });
  const Pad = rulesComponent(world, {
    kind: new Uint8Array(sizeWithPads),
    respawnTicks: integers(sizeWithPads),
    readyTick: integers(sizeWithPads),
  });
  const Command = rulesComponent(world, createCommands(size));

  for (const team of teamOfSeat) {
    Fighter.team[spawnEntity(world, [Command, Position, Velocity, Fighter, Gear, Wound, Stall])] = team;
  }
  const padsNearby = new Buckets(arena.grid, Position, arena.items.length);
  for (const { kind, x, y } of arena.items) {
    const pad = spawnEntity(world, [Position, Pad]);
    Position.x[pad] = x + 0.5;
    Position.y[pad] = y + 0.5;
    Pad.kind[pad] = ITEM_KINDS.indexOf(kind);
    Pad.respawnTicks[pad] = respawnTicksAt(cellAt(arena.grid, x, y), Pad.kind[pad]);
  }
  const pads = entitiesWith(world, [Pad]);

  const rules: Rules = {
    world,
    arena,
    fighters: entitiesWith(world, [Fighter]),
    pads,
    Command,
    Position,
    Velocity,
    Fighter,
    Gear,
    Wound,
    Stall,
    Pad,
    ...rulesComponent(world, { teamKills: integers(1 + Math.max(...teamOfSeat)) }),
    random: rulesComponent(world, {
      spread: createStreams(world, 'spread', size),
      spawns: createStreams(world, 'spawns', size),
    }),
    trail: Array.from({ length: trailTicks }, () => rulesComponent(world, createVectors(size))),
    bodies: new Buckets(arena.grid, Position, teamOfSeat.length),
    padsNearby,
    isByPad: new Uint8Array(arena.grid.open.length),
    contacts: new Contacts(arena.grid, Position, size),
    shove: createVectors(size),
  };
  filePads(rules);
  world.restoreHooks.push(() => filePads(rules));
  return rules;
}

/** Needed again only after a pad has been moved by hand. */
export function filePads({ arena: { grid }, pads, Position, padsNearby, isByPad }: Rules): void {
  padsNearby.clear();
  isByPad.fill(0);
  for (const pad of pads) {
    padsNearby.add(pad);
    const cell = cellAt(grid, Position.x[pad], Position.y[pad]);
    for (const middle of [cell - grid.width, cell, cell + grid.width]) {
      isByPad[middle - 1] = isByPad[middle] = isByPad[middle + 1] = 1;
    }
  }
}

function respawnTicksAt(cell: number, kind: number): number {
  const usual = ITEMS[kind].respawnSeconds * TICKS_PER_SECOND;
  const variation = Math.round(usual * RESPAWN_VARIATION);
  return usual - variation + randomIndex(createStream(cell, 'respawn time'), 0, 2 * variation + 1);
}
