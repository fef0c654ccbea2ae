import { createForecast, type Forecast } from '../../../ai/ball-forecast.ts';
import { createCommands, type Commands } from '../../../engine/commands.ts';
import { createStreams, mindComponent } from '../../../engine/world.ts';
import type { RandomStreams } from '../../../math/random.ts';
import { createTable, type RecordTable } from '../../../memory/records.ts';
import { ENTITIES, type Rules } from '../rules/state.ts';
import type { PongSettings } from '../settings.ts';
import type { Model, Skill } from '../tuning.ts';

/** The stretches of a goal, from the top, about which an Expert remembers. */
export const LANES = ['top', 'upper', 'middle', 'lower', 'bottom'] as const;

/** Each ball that comes to a lane counts as one second of watching it, so `misses` is a share of those balls. */
const LANE_FACTS = { misses: 'rate', balls: 'total' } as const;

export interface Bot {
  readonly paddle: number;
  readonly opponent: number;
  readonly skill: Skill;
  readonly model: Model;
  readonly remembers: boolean;
}

/** All that is on the screen, and nothing else: not the commands, and not the random streams. */
export interface Sight {
  readonly ball: number;
  readonly width: number;
  readonly height: number;
  readonly physics: PongSettings;
  readonly Position: Rules['court']['Position'];
  readonly Velocity: Rules['court']['Velocity'];
  readonly Paddle: Rules['court']['Paddle'];
  readonly Tally: Rules['Tally'];
  readonly Rally: Pick<Rules['Rally'], 'spin' | 'serveIn'>;
}

/** One look at the ball, and what came of it. */
export interface Guess {
  /** 1 if the ball was on its way. */
  readonly isComing: Uint8Array;
  readonly arrivalY: Float64Array;
  /** Where to put the paddle. */
  readonly standY: Float64Array;
  /** The lane that the return is meant for, or NONE. */
  readonly lane: Int8Array;
}

export interface Minds {
  readonly bots: readonly Bot[];
  readonly sight: Sight;
  readonly forecast: Forecast;
  /** The spin of the forecast's ball. */
  forecastSpin: number;
  /** The latest look, which has yet to sink in, and the one that the bot is acting on. */
  readonly Pending: Guess;
  readonly Belief: Guess;
  readonly Attention: {
    readonly lookIn: Int32Array;
    readonly lapseLeft: Int32Array;
    /** From -1 to 1: the way that this ball is being misjudged. */
    readonly bias: Float64Array;
    /** The opponent's returns and the bot's points, as last noted. */
    readonly returnsSeen: Int32Array;
    readonly pointsSeen: Int32Array;
  };
  readonly LaneMemory: RecordTable<keyof typeof LANE_FACTS>;
  readonly random: RandomStreams;
  readonly Intent: Commands;
}

export function createMinds(rules: Rules, bots: readonly Bot[]): Minds {
  const { world, court, board, ball, Tally, Rally, settings } = rules;
  const { Position, Velocity, Paddle } = court;
  const whole = (): Int32Array => new Int32Array(ENTITIES);
  const createGuess = (): Guess =>
    mindComponent(world, {
      isComing: new Uint8Array(ENTITIES),
      arrivalY: new Float64Array(ENTITIES),
      standY: new Float64Array(ENTITIES).fill(board.height / 2),
      lane: new Int8Array(ENTITIES).fill(-1),
    });
  return {
    bots,
    sight: {
      ball,
      width: board.width,
      height: board.height,
      physics: settings,
      Position,
      Velocity,
      Paddle,
      Tally,
      Rally,
    },
    forecast: createForecast(court),
    forecastSpin: 0,
    Pending: createGuess(),
    Belief: createGuess(),
    Attention: mindComponent(world, {
      lookIn: whole(),
      lapseLeft: whole(),
      bias: new Float64Array(ENTITIES),
      returnsSeen: whole(),
      pointsSeen: whole(),
    }),
    LaneMemory: mindComponent(
      world,
      createTable({ name: 'lanes', facts: LANE_FACTS, minds: ENTITIES, capacity: LANES.length, seed: world.seed }),
    ),
    ...mindComponent(world, { random: createStreams(world, 'judgement', ENTITIES) }),
    Intent: mindComponent(world, createCommands(ENTITIES)),
  };
}
