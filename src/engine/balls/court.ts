import { createVectors, type Vectors } from '../motion.ts';
import { NOBODY, rulesComponent, type World } from '../world.ts';
import type { Walls } from './walls.ts';

/** In place of a cell: the solid that surrounds the tiles. */
export const OUTSIDE = -1;

/** The first thing in a ball's way. */
export interface Contact {
  /** Ticks until the touch. A search starts with the most that it may look ahead, and only ever lowers it. */
  time: number;
  /** Of length 1, from the surface toward the ball. */
  normalX: number;
  normalY: number;
  /** The paddle that is touched, or NOBODY for a wall. */
  paddle: number;
  /** For a wall: its tile (for a corner, the tile diagonally across it), or OUTSIDE. */
  cell: number;
}

/** A paddle is a bow with a flat back and a round rim. It slides across the way that it faces. */
export interface Paddles {
  /** From the middle to a tip, without the rim. */
  readonly halfLength: Float64Array;
  /** The way that it faces, along one axis. */
  readonly faceX: Int8Array;
  readonly faceY: Int8Array;
}

/** The wall that each ball will meet next. It is found once for each straight stretch, not once a tick. */
export interface WallsAhead {
  /** 0 until it has been looked for. */
  readonly known: Uint8Array;
  readonly time: Float64Array;
  readonly normalX: Float64Array;
  readonly normalY: Float64Array;
  readonly cell: Int32Array;
}

export interface CourtShape {
  /** Under half a cell. */
  readonly ballRadius: number;
  readonly paddleRim: number;
  /** The sine of the angle by which a paddle's face has turned at its tips; above 0. */
  readonly paddleBow: number;
}

/**
 * Balls and paddles among walls. Here a velocity is in cells a tick. Whoever moves or turns a ball other than at a
 * contact, or changes the walls, clears `Ahead.known`.
 */
export interface Court extends CourtShape {
  readonly walls: Walls;
  readonly Position: Vectors;
  readonly Velocity: Vectors;
  readonly Paddle: Paddles;
  readonly Ahead: WallsAhead;
  /** The entities that are paddles. */
  readonly paddles: number[];
  /** What the latest search found. */
  readonly contact: Contact;
}

/** `size` is one more than the highest entity. */
export function createCourt(walls: Walls, { ballRadius, paddleRim, paddleBow }: CourtShape, size: number): Court {
  return {
    ballRadius,
    paddleRim,
    paddleBow,
    walls,
    Position: createVectors(size),
    Velocity: createVectors(size),
    Paddle: { halfLength: new Float64Array(size), faceX: new Int8Array(size), faceY: new Int8Array(size) },
    Ahead: {
      known: new Uint8Array(size),
      time: new Float64Array(size),
      normalX: new Float64Array(size),
      normalY: new Float64Array(size),
      cell: new Int32Array(size),
    },
    paddles: [],
    contact: { time: 0, normalX: 0, normalY: 0, paddle: NOBODY, cell: OUTSIDE },
  };
}

/** Makes a court part of a world's rules. Walls that change must be registered too. */
export function registerCourt(world: World, court: Court): Court {
  for (const component of [court.Position, court.Velocity, court.Paddle, court.Ahead]) rulesComponent(world, component);
  return court;
}

/** A ball that closes on a surface more slowly than this only grazes it. */
export const GRAZE = 1e-12;

/**
 * When a point at x, y from a circle's centre reaches the circle; 0 if it is already inside and going deeper, and
 * Infinity if it misses.
 */
export function timeToCircle(x: number, y: number, vx: number, vy: number, radius: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= GRAZE) return Infinity;
  const outside = x * x + y * y - radius * radius;
  const discriminant = closing * closing - (vx * vx + vy * vy) * outside;
  return discriminant <= 0 ? Infinity : Math.max(0, outside / (closing + Math.sqrt(discriminant)));
}
