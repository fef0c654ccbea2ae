import { createCourt, registerCourt, type Court } from '../../../engine/balls/court.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { createStreams, rulesComponent, spawnEntity, type World } from '../../../engine/world.ts';
import { Brick, isBreakable, type BrickSet } from '../../../level/bricks.ts';
import type { RandomStreams } from '../../../math/random.ts';
import type { BreakerSettings } from '../settings.ts';
import { BALL, DROPS, FIELD, LIVES, PADDLE, SHAPE } from '../tuning.ts';
import { createField, type Field } from './field.ts';

/** The unused id 0, the paddle, the balls and the drops. */
export const ENTITIES = 2 + BALL.most + DROPS.most;

const RUN_FIELDS = [
  'stage',
  'stagesCleared',
  'score',
  'lives',
  'livesLost',
  'bricksLeft',
  'bricksBroken',
  /** How many of `Rules.balls` are in play. */
  'balls',
  /** Ticks until the ball leaves the paddle, and until the next stage comes; 0 in play. */
  'serveIn',
  'nextStageIn',
  'ticksSinceDamage',
  /** 1 while the balls smash unbreakable bricks. */
  'isWrecking',
  'fusesLit',
  /** Ticks left of each power. */
  'wide',
  'slow',
  'fire',
  /** 1 if the autopilot gave the last command, and if it ever gave one. */
  'isPiloted',
  'wasPiloted',
  /** The score and the stage as they stood before that. */
  'ownScore',
  'ownStage',
] as const;

/** The player's game so far, held by the paddle. */
export type Run = Readonly<Record<(typeof RUN_FIELDS)[number], Int32Array>>;

export interface Rules {
  readonly world: World;
  readonly set: BrickSet;
  readonly settings: BreakerSettings;
  /** From 0. */
  readonly lastStage: number;
  readonly field: Field;
  readonly court: Court;
  readonly paddle: number;
  /** Every ball, those in play first. */
  readonly balls: Int32Array;
  readonly drops: readonly number[];
  readonly Command: Commands;
  readonly Run: Run;
  /** A drop is falling while its kind is not `Drop.none`. */
  readonly Falling: { readonly kind: Uint8Array };
  /** By slot: what the brick holds, and the ticks until the blast of an explosive that has broken. */
  readonly Slot: { readonly drop: Uint8Array; readonly fuse: Uint8Array };
  readonly dropRandom: RandomStreams;
  readonly bounceRandom: RandomStreams;
}

export function createRules(world: World, set: BrickSet, settings: BreakerSettings): Rules {
  const field = rulesComponent(world, createField(set.stages));
  const walls = rulesComponent(world, field.walls);
  const court = registerCourt(world, createCourt(walls, SHAPE, ENTITIES));
  const { Position, Velocity, Paddle } = court;
  const Command = rulesComponent(world, createCommands(ENTITIES));
  const Run = rulesComponent(world, Object.fromEntries(RUN_FIELDS.map((name) => [name, new Int32Array(2)])) as Run);
  const Falling = rulesComponent(world, { kind: new Uint8Array(ENTITIES) });
  const paddle = spawnEntity(world, [Position, Velocity, Paddle, Command, Run]);
  court.paddles.push(paddle);
  Paddle.faceY[paddle] = -1;
  Paddle.halfLength[paddle] = PADDLE.halfCells;
  Position.x[paddle] = walls.width / 2;
  Position.y[paddle] = walls.height - FIELD.paddleAboveFloor;
  Run.lives[paddle] = LIVES.atStart;
  return {
    world,
    set,
    settings,
    lastStage: (settings.lastStage ?? set.stages.length) - 1,
    field,
    court,
    paddle,
    Command,
    Run,
    Falling,
    Slot: rulesComponent(world, { drop: field.bricks.slice(), fuse: field.bricks.slice() }),
    ...rulesComponent(world, {
      balls: Int32Array.from({ length: BALL.most }, () => spawnEntity(world, [Position, Velocity])),
      dropRandom: createStreams(world, 'drops', 1),
      bounceRandom: createStreams(world, 'bounces', 1),
    }),
    drops: Array.from({ length: DROPS.most }, () => spawnEntity(world, [Position, Falling])),
  };
}

export function isWon({ Run, paddle, lastStage }: Rules): boolean {
  return Run.stage[paddle] === lastStage && Run.nextStageIn[paddle] > 0;
}

/** Whether balls are flying, rather than waiting for a serve or the next stage. */
export function isInPlay({ Run, paddle }: Pick<Rules, 'Run' | 'paddle'>): boolean {
  return Run.serveIn[paddle] === 0 && Run.nextStageIn[paddle] === 0;
}

/** Whether a ball smashes a brick and flies on, rather than bouncing off it. */
export function goesThrough({ Run, paddle }: Pick<Rules, 'Run' | 'paddle'>, brick: number): boolean {
  return isBreakable(brick) ? Run.fire[paddle] > 0 : brick === Brick.unbreakable && Run.isWrecking[paddle] === 1;
}
