import type { BotMemory } from '../../ai/bot-memory.ts';
import { createCommands, type Commands } from '../../engine/commands.ts';
import { createStreams, mindComponent, TICKS_PER_SECOND } from '../../engine/world.ts';
import { randomIndex, type RandomStreams } from '../../math/random.ts';
import { EMPTY_BOARD, listOf, markToMove, play, UNFINISHED, winnerOf, type Squares } from './board.ts';
import { unpackMoves } from './game-record.ts';
import { bestSquares } from './lessons.ts';
import { Notebook } from './notebook.ts';
import { beatableMarks, createTactic, type Tactic } from './opponents.ts';
import { markOf, PLACE, playerToMove, TRAIN_BRIEFLY, TRAIN_FULLY, type Rules } from './rules.ts';

export const BRIEF_TRAINING_GAMES = 10;
/** Several times what it ever needs. */
const FULL_TRAINING_GAMES = 500;
const TICKS_A_TRAINING_GAME = 4;
const THINKING_TICKS = 0.6 * TICKS_PER_SECOND;
const [LEARNER_STREAM, RIVAL_STREAM, TRAINING_STREAM] = [0, 1, 2];

export interface Bots {
  /** The whole board is in plain view of both players, so bots may read it. */
  readonly rules: Rules;
  readonly notebook: Notebook;
  readonly Intent: Commands;
  /** Undefined where the rival is human. */
  readonly rivalTactic: Tactic | undefined;
  readonly trainerTactic: Tactic;
  readonly Learner: { readonly random: RandomStreams; readonly trainingLeft: Int32Array };
}

export function createBots(rules: Rules, memories: readonly BotMemory[]): Bots {
  const { world, settings } = rules;
  return {
    rules,
    notebook: new Notebook(world, memories),
    Intent: mindComponent(world, createCommands(3)),
    rivalTactic: settings.rival === 'human' ? undefined : createTactic(settings.rival),
    trainerTactic: createTactic('adversary'),
    Learner: mindComponent(world, { random: createStreams(world, 'moves', 3), trainingLeft: new Int32Array(1) }),
  };
}

function pick({ Learner }: Bots, stream: number, squares: Squares): number {
  return listOf(squares)[randomIndex(Learner.random, stream, listOf(squares).length)];
}

export function recordFinishedGame({ rules, notebook }: Bots): void {
  const { world, settings, learner, Board } = rules;
  const hasJustEnded = playerToMove(rules) === undefined && Board.changedTick[0] === world.tick - 1;
  if (hasJustEnded && Board.game[0] < settings.games)
    notebook.write(unpackMoves(Board.moves[0]), markOf(rules, learner));
}

/** On the rival's command, plays side games against the adversary. It is a command so that a replay trains too. */
export function train(bots: Bots): void {
  const { rules, notebook, trainerTactic, Learner } = bots;
  const buttons = rules.Command.buttons[rules.rival];
  if (buttons & TRAIN_BRIEFLY) Learner.trainingLeft[0] += BRIEF_TRAINING_GAMES;
  if (buttons & TRAIN_FULLY) Learner.trainingLeft[0] = FULL_TRAINING_GAMES;
  if (Learner.trainingLeft[0] === 0 || rules.world.tick % TICKS_A_TRAINING_GAME !== 0) return;

  const weakMarks = beatableMarks(notebook.lessons);
  if (weakMarks.length === 0) return void (Learner.trainingLeft[0] = 0);
  const mark = weakMarks[Learner.trainingLeft[0]-- % weakMarks.length];
  const moves: number[] = [];
  for (let position = EMPTY_BOARD; winnerOf(position) === UNFINISHED; position = play(position, moves.at(-1)!)) {
    const { lessons } = notebook;
    const squares = markToMove(position) === mark ? bestSquares(lessons, position) : trainerTactic(position, lessons);
    moves.push(pick(bots, TRAINING_STREAM, squares));
  }
  notebook.write(moves, mark);
}

export function chooseMove(bots: Bots): void {
  const { rules, notebook, rivalTactic, Intent } = bots;
  const { world, settings, learner, Board } = rules;
  const player = playerToMove(rules);
  Intent.buttons.fill(0);
  if (player === undefined || (settings.paced && world.tick - Board.changedTick[0] < THINKING_TICKS)) return;
  if (player === learner)
    Intent.aim[player] = pick(bots, LEARNER_STREAM, bestSquares(notebook.lessons, Board.position[0]));
  else if (rivalTactic) Intent.aim[player] = pick(bots, RIVAL_STREAM, rivalTactic(Board.position[0], notebook.lessons));
  else return;
  Intent.buttons[player] = PLACE;
}
