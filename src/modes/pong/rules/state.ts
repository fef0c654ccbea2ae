import { createCourt, registerCourt, type Court } from '../../../engine/balls/court.ts';
import { createWalls } from '../../../engine/balls/walls.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { createStreams, rulesComponent, spawnEntity, TICKS_PER_SECOND, type World } from '../../../engine/world.ts';
import type { Board } from '../../../level/board.ts';
import type { RandomStreams } from '../../../math/random.ts';
import type { PongSettings } from '../settings.ts';
import { PADDLE, SHAPE } from '../tuning.ts';

/** Two paddles, the ball, and the unused id 0. */
export const ENTITIES = 4;

/** Of the ball. */
interface Rally {
  /** Ticks until the serve; 0 while the ball is in play. */
  readonly serveIn: Int32Array;
  readonly server: Int32Array;
  readonly hits: Int32Array;
  readonly ticks: Int32Array;
  readonly longestTicks: Int32Array;
  readonly ticksUntouched: Int32Array;
  readonly steepBounces: Int32Array;
  readonly lastHitter: Int32Array;
  readonly spin: Float64Array;
  /** How far round the ball has turned, from 0 to 1. */
  readonly turn: Float64Array;
}

/** Of each paddle. */
interface Tally {
  readonly points: Int32Array;
  readonly returns: Int32Array;
  /** Where the ball last was when it met this paddle or passed it. */
  readonly metAtY: Float64Array;
}

export interface Rules {
  readonly world: World;
  readonly board: Board;
  readonly settings: PongSettings;
  readonly court: Court;
  readonly ball: number;
  /** The ball, as the list that a paddle must keep clear of. */
  readonly balls: readonly number[];
  readonly cellsPerTick: number;
  readonly Command: Commands;
  readonly Rally: Rally;
  readonly Tally: Tally;
  readonly serveRandom: RandomStreams;
  readonly bounceRandom: RandomStreams;
}

export function otherPaddle({ paddles }: Court, paddle: number): number {
  return paddles[0] + paddles[1] - paddle;
}

export function createRules(world: World, board: Board, settings: PongSettings): Rules {
  const court = registerCourt(world, createCourt(createWalls(board), SHAPE, ENTITIES));
  const { Position, Velocity, Paddle } = court;
  const whole = (): Int32Array => new Int32Array(ENTITIES);
  const Command = rulesComponent(world, createCommands(ENTITIES));
  const Tally = rulesComponent(world, { points: whole(), returns: whole(), metAtY: new Float64Array(ENTITIES) });
  const Rally = rulesComponent(world, {
    serveIn: whole(),
    server: whole(),
    hits: whole(),
    ticks: whole(),
    longestTicks: whole(),
    ticksUntouched: whole(),
    steepBounces: whole(),
    lastHitter: whole(),
    spin: new Float64Array(ENTITIES),
    turn: new Float64Array(ENTITIES),
  });
  for (const face of [1, -1]) {
    const paddle = spawnEntity(world, [Position, Velocity, Paddle, Command, Tally]);
    court.paddles.push(paddle);
    Paddle.faceX[paddle] = face;
    Position.x[paddle] = face > 0 ? PADDLE.fromGoalCells : board.width - PADDLE.fromGoalCells;
    Position.y[paddle] = board.height / 2;
  }
  const ball = spawnEntity(world, [Position, Velocity, Rally]);
  return {
    world,
    board,
    settings,
    court,
    ball,
    balls: [ball],
    cellsPerTick: settings.speed / TICKS_PER_SECOND,
    Command,
    Rally,
    Tally,
    ...rulesComponent(world, {
      serveRandom: createStreams(world, 'serves', 1),
      bounceRandom: createStreams(world, 'bounces', 1),
    }),
  };
}
