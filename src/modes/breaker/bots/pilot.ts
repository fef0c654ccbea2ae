import { createNoise2D } from 'simplex-noise';
import { createForecast, type Forecast } from '../../../ai/ball-forecast.ts';
import type { Court } from '../../../engine/balls/court.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { mindComponent, type World } from '../../../engine/world.ts';
import { MinHeap } from '../../../math/min-heap.ts';
import { createStream, random } from '../../../math/random.ts';
import { NO_SLOT, type Field } from '../rules/field.ts';
import { ENTITIES, type Rules } from '../rules/state.ts';

/** All that is on the screen, and nothing else: not the drops still inside bricks, and not the random streams. */
export interface Sight extends Pick<Rules, 'paddle' | 'balls' | 'Run' | 'field'> {
  readonly court: Court;
  readonly clock: Pick<World, 'tick'>;
}

export interface Pilot {
  readonly sight: Sight;
  readonly forecast: Forecast;
  /** The forecast's own bricks, which its ball wears down. */
  readonly imagined: Field;
  imaginedDamage: number;
  /** Of each ball. */
  readonly Landing: {
    /** The velocity and the score that the forecast was made with; while they stand, so does it. */
    readonly forVelocityX: Float64Array;
    readonly forVelocityY: Float64Array;
    readonly forScore: Int32Array;
    readonly x: Float64Array;
    /** Cells across for each cell down, as it lands. */
    readonly slope: Float64Array;
    /** Infinity where the forecast lost track. */
    readonly atTick: Float64Array;
    /** 1 if the ball will break or damage nothing on the way. */
    readonly isClear: Uint8Array;
  };
  /** Of the paddle. */
  readonly Plan: {
    /** The ball to catch, or NOBODY. */
    readonly ball: Int32Array;
    /** The landing and the score that the shot was chosen for. */
    readonly forX: Float64Array;
    readonly forScore: Int32Array;
    /** The slots of the brick that needs the most hits, and of the brick that the shot will strike. */
    readonly target: Int32Array;
    readonly struck: Int32Array;
    /** 1 if that brick lies on one of the best routes to the target. */
    readonly isInTheWay: Int32Array;
    /** The part of the paddle to meet the ball with, from -1 to 1. */
    readonly offset: Float64Array;
    readonly random: Int32Array;
  };
  /** Scratch for planning. */
  readonly routes: { fromTarget: Float64Array; fromBelow: Float64Array; heap: MinHeap };
  /** Smooth noise from -1 to 1; a fixed function of the seed. */
  readonly noise: (x: number, y: number) => number;
  readonly Intent: Commands;
}

export function createPilot({ world, court, field, paddle, balls, Run }: Rules): Pilot {
  const forecast = createForecast(court);
  const numbers = (): Float64Array => new Float64Array(ENTITIES);
  const whole = (): Int32Array => new Int32Array(ENTITIES);
  const slots = field.bricks.length;
  const noiseStream = createStream(world.seed, 'wobble');
  return {
    sight: { court, field, paddle, balls, Run, clock: world },
    forecast,
    imagined: { ...field, bricks: field.bricks.slice(), walls: forecast.walls },
    imaginedDamage: 0,
    Landing: mindComponent(world, {
      forVelocityX: numbers(),
      forVelocityY: numbers(),
      forScore: whole(),
      x: numbers(),
      slope: numbers(),
      atTick: numbers(),
      isClear: new Uint8Array(ENTITIES),
    }),
    Plan: mindComponent(world, {
      ball: whole(),
      forX: numbers(),
      forScore: whole(),
      target: whole().fill(NO_SLOT),
      struck: whole().fill(NO_SLOT),
      isInTheWay: whole(),
      offset: numbers(),
      random: createStream(world.seed, 'shots'),
    }),
    routes: { fromTarget: new Float64Array(slots), fromBelow: new Float64Array(slots), heap: new MinHeap() },
    noise: createNoise2D(() => random(noiseStream)),
    Intent: mindComponent(world, createCommands(ENTITIES)),
  };
}
