import type { BotMemory } from '../../ai/bot-memory.ts';
import { schedule, type Game, type Mode, type Setup } from '../../engine/mode.ts';
import { createWorld } from '../../engine/world.ts';
import { chooseMove, createBots, recordFinishedGame, train, type Bots } from './bots.ts';
import { LEARNER_NAME, SCOPE } from './notebook.ts';
import { clearBoard, createRules, placeMark, type Rules } from './rules.ts';
import { tictactoeSettings, type TictactoeSettings } from './settings.ts';

const RIVAL_NAMES = { human: 'You', random: 'Random', perfect: 'Perfect', adversary: 'Adversary' };

/** A series of games between the learner, in the first seat, and a rival. */
export interface Tictactoe extends Game<BotMemory> {
  readonly state: Rules;
  readonly minds: Bots;
}

function create({ seed, settings, memories }: Setup<TictactoeSettings, BotMemory>): Tictactoe {
  const world = createWorld(seed, 64);
  const state = createRules(world, settings);
  const minds = createBots(state, memories);
  return {
    world,
    state,
    minds,
    seats: [
      { entity: state.learner, name: LEARNER_NAME, team: 1, human: false },
      { entity: state.rival, name: RIVAL_NAMES[settings.rival], team: 0, human: settings.rival === 'human' },
    ],
    Command: state.Command,
    Intent: minds.Intent,
    rules: schedule(state, { placeMark, clearBoard }),
    bots: schedule(minds, { recordFinishedGame, train, chooseMove }),
    isOver: () => state.Board.game[0] === settings.games,
    saveMemories: () => minds.notebook.save(),
  };
}

/** Tic-tac-toe against a learner that remembers every game, for `new Match`. It takes no level. */
export const tictactoe: Mode<TictactoeSettings, BotMemory, Tictactoe> = {
  name: 'tictactoe',
  rulesVersion: 1,
  settings: tictactoeSettings,
  memoryScope: () => SCOPE,
  create,
};
