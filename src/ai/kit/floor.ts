import { createCommands, type Commands } from '../../engine/commands.ts';
import { emit } from '../../engine/events.ts';
import type { Seat } from '../../engine/mode.ts';
import { createVectors, walk, type Vectors } from '../../engine/motion.ts';
import { NOBODY, rulesComponent, spawnEntity, type World } from '../../engine/world.ts';
import type { Arena, Spot } from '../../level/arena.ts';
import { lengthOf } from '../../math/scalar.ts';

/** The size, starting pace and sight of every player in an `arenaMode`. */
export const WALKER = { radiusCells: 0.35, cellsPerSecond: 5, sightCells: 10 };

/** The true world of an `arenaMode`: two teams of walkers, and props. Only its rules and its view are given it. */
export interface Floor {
  readonly world: World;
  readonly arena: Arena;
  readonly seats: readonly Seat[];
  /** The entities that are not players, such as flags or crates. */
  readonly props: readonly number[];
  readonly Command: Commands;
  readonly Position: Vectors;
  readonly Velocity: Vectors;
  readonly Body: {
    /** In cells a second. */
    readonly pace: Float64Array;
    /** A number of the mode's own, which anyone who sees the body can tell. */
    readonly state: Int32Array;
  };
  /** By team. The higher wins. */
  readonly score: Int32Array;
}

export function createFloor(world: World, arena: Arena, players: Omit<Seat, 'entity'>[], props: number): Floor {
  const size = 1 + players.length + props;
  const Command = createCommands(size);
  const Position = rulesComponent(world, createVectors(size));
  const Velocity = rulesComponent(world, createVectors(size));
  const pace = new Float64Array(size).fill(WALKER.cellsPerSecond);
  const Body = rulesComponent(world, { pace, state: new Int32Array(size) });
  const floor: Floor = {
    world,
    arena,
    seats: players.map((player) => ({ ...player, entity: spawnEntity(world, [Command, Position, Velocity, Body]) })),
    props: Array.from({ length: props }, () => spawnEntity(world, [Position, Body])),
    Command,
    Position,
    Velocity,
    Body,
    ...rulesComponent(world, { score: new Int32Array(2) }),
  };
  for (let entity = 1; entity < size; entity++) placeAt(floor, entity, arena.spawns[entity % arena.spawns.length]);
  return floor;
}

/** Puts a body in the middle of a floor cell. */
export function placeAt({ Position }: Floor, entity: number, { x, y }: Spot): void {
  Position.x[entity] = x + 0.5;
  Position.y[entity] = y + 0.5;
}

/** The cells between two bodies' centres. */
export function gapBetween({ Position }: Floor, one: number, other: number): number {
  return lengthOf(Position.x[one] - Position.x[other], Position.y[one] - Position.y[other]);
}

/** Emits an event where `actor` stands, for the feed, the effects and the timeline. */
export function announce({ world, Position }: Floor, type: number, actor: number, subject: number = NOBODY): void {
  emit(world.events, type, actor, subject, 0, Position.x[actor], Position.y[actor]);
}

export function move({ arena, seats, Command, Position, Velocity, Body }: Floor): void {
  for (const { entity } of seats) {
    walk(arena.grid, Command, Position, Velocity, entity, Body.pace[entity], WALKER.radiusCells);
  }
}
