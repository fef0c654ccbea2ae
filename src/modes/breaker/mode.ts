import type { BotMemory } from '../../ai/bot-memory.ts';
import { schedule, type Game, type Mode, type Setup } from '../../engine/mode.ts';
import { createWorld } from '../../engine/world.ts';
import type { BrickSet } from '../../level/bricks.ts';
import { InputError } from '../../level/input-error.ts';
import { expectLevel } from '../../level/level.ts';
import { createPilot, type Pilot } from './bots/pilot.ts';
import { plan } from './bots/plan.ts';
import { watchBalls } from './bots/predict.ts';
import { steer } from './bots/steer.ts';
import { flyBalls } from './rules/balls.ts';
import { burnFuses, watchForStall } from './rules/bricks.ts';
import { catchDrops, movePaddle } from './rules/paddle.ts';
import { creditPlayer, judge, serve, startStage } from './rules/stages.ts';
import { createRules, isWon, type Rules } from './rules/state.ts';
import { breakerSettings, type BreakerSettings } from './settings.ts';

/** The autopilot writes `Intent` even for a human's seat, who hands over by giving that as their command. */
export interface Breaker extends Game<BotMemory> {
  readonly settings: BreakerSettings;
  readonly state: Rules;
  readonly pilot: Pilot;
}

function checkStages({ title, stages }: BrickSet, { stage, lastStage = stages.length }: BreakerSettings): void {
  const highest = Math.max(stage, lastStage);
  if (highest > stages.length) {
    throw new InputError(`"${title}" has no stage ${highest}: its last is stage ${stages.length}`);
  }
  if (lastStage < stage) throw new InputError(`The last stage, ${lastStage}, comes before the first, ${stage}`);
}

function create({ seed, level, settings }: Setup<BreakerSettings, BotMemory>): Breaker {
  const set = expectLevel(level, 'bricks');
  checkStages(set, settings);
  const world = createWorld(seed);
  const state = createRules(world, set, settings);
  const pilot = createPilot(state);
  const { paddle, Run } = state;
  startStage(state, settings.stage - 1);
  steer(pilot);
  return {
    world,
    settings,
    state,
    pilot,
    seats: [{ entity: paddle, name: settings.human ?? 'Autopilot', team: 0, human: settings.human !== undefined }],
    Command: state.Command,
    Intent: pilot.Intent,
    rules: schedule(state, { movePaddle, serve, flyBalls, burnFuses, catchDrops, watchForStall, judge, creditPlayer }),
    bots: schedule(pilot, { watchBalls, plan, steer }),
    isOver: () => Run.lives[paddle] === 0 || isWon(state),
    saveMemories: () => [],
  };
}

/** The brick game, for `new Match`. Its level is a set of bricks, and without a human the autopilot plays. */
export const breaker: Mode<BreakerSettings, BotMemory, Breaker> = {
  name: 'breaker',
  rulesVersion: 1,
  settings: breakerSettings,
  memoryScope: () => 'breaker',
  create,
};
