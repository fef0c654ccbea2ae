import { loadBots, saveBots, type BotMemory, type LastingMemory } from '../../ai/bot-memory.ts';
import { schedule, type Game, type Mode, type Seat, type Setup } from '../../engine/mode.ts';
import { createWorld, SECONDS_PER_TICK } from '../../engine/world.ts';
import { expectLevel } from '../../level/level.ts';
import { randomIndex } from '../../math/random.ts';
import { namingOf } from '../../memory/saving.ts';
import { createMinds, LANES, type Bot, type Minds } from './bots/minds.ts';
import { steer, watchBall } from './bots/play.ts';
import { rememberMisses } from './bots/remember.ts';
import { netplay } from './netplay.ts';
import { movePaddles, playBall } from './rules/rally.ts';
import { prepareServe, serve } from './rules/serving.ts';
import { createRules, type Rules } from './rules/state.ts';
import { pongSettings, type PongSettings } from './settings.ts';
import { SERVE, SKILLS } from './tuning.ts';

/** A game of Pong under way: `state` is the true court, and `minds` what the computer players know of it. */
export interface Pong extends Game<BotMemory> {
  readonly settings: PongSettings;
  readonly state: Rules;
  readonly minds: Minds;
}

/** A weak side goes with the player, so one memory serves for every board. */
const SCOPE = 'pong';

/** The left seat, then the right. */
function dealSeats({ left, right }: PongSettings, paddles: readonly number[]): Seat[] {
  const names = [left, right].map(({ human, person, level }) => human ?? person ?? SKILLS[level].name);
  return [left, right].map(({ human }, team) => ({
    entity: paddles[team],
    name: names[0] === names[1] ? `${['Left', 'Right'][team]} ${names[team]}` : names[team],
    team,
    human: human !== undefined,
  }));
}

function create({ seed, level, settings, memories }: Setup<PongSettings, BotMemory>): Pong {
  const world = createWorld(seed);
  const state = createRules(world, expectLevel(level, 'board'), settings);
  const { paddles } = state.court;
  const seats = dealSeats(settings, paddles);
  const bots = [settings.left, settings.right].flatMap(
    ({ human, person, level: name, model, remembers }, team): Bot[] => {
      const skill = SKILLS[name];
      const bot = { paddle: paddles[team], opponent: paddles[1 - team], skill, model };
      return human === undefined ? [{ ...bot, remembers: remembers && skill.aims && person === undefined }] : [];
    },
  );
  const minds = createMinds(state, bots);
  // Lanes are filed under the opponent's name, so a game between computers leaves a player's record alone.
  const lasting = bots
    .filter(({ remembers }) => remembers)
    .map(({ paddle }): LastingMemory => {
      const team = paddles.indexOf(paddle);
      const places = namingOf(LANES.map((lane) => `${seats[1 - team].name}: ${lane}`));
      const tables = { lanes: { table: minds.LaneMemory, places } };
      return { scope: SCOPE, title: 'Super Pong', seats: [seats[team]], tables };
    });
  for (const memory of lasting) loadBots(memory, memories);
  prepareServe(state, paddles[randomIndex(state.serveRandom, 0, 2)], SERVE.firstTicks);

  const keepTime = (): void => void (minds.LaneMemory.now = world.tick * SECONDS_PER_TICK);
  world.restoreHooks.push(keepTime);
  const { points } = state.Tally;
  return {
    world,
    settings,
    seats,
    state,
    minds,
    Command: state.Command,
    Intent: minds.Intent,
    rules: schedule(state, { movePaddles, serve, playBall }),
    bots: schedule(minds, { keepTime, rememberMisses, watchBall, steer }),
    isOver: () => Math.max(points[paddles[0]], points[paddles[1]]) >= settings.points,
    saveMemories: () => lasting.flatMap(saveBots),
  };
}

/** Super Pong, for `new Match`. Its level is a board. */
export const pong: Mode<PongSettings, BotMemory, Pong> = {
  name: 'pong',
  rulesVersion: 1,
  settings: pongSettings,
  memoryScope: () => SCOPE,
  create,
  netplay,
};
