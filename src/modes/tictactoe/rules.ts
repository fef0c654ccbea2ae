import { createCommands, type Commands } from '../../engine/commands.ts';
import { emit } from '../../engine/events.ts';
import { rulesComponent, spawnEntity, TICKS_PER_SECOND, type World } from '../../engine/world.ts';
import {
  DRAW,
  EMPTY_BOARD,
  emptySquares,
  has,
  markToMove,
  O,
  play,
  SQUARES,
  UNFINISHED,
  winnerOf,
  X,
} from './board.ts';
import { appendMove } from './game-record.ts';
import type { TictactoeSettings } from './settings.ts';

/** `Command.buttons`. PLACE marks the square in `aim`, or cuts short the pause after a game. */
export const PLACE = 1;
export const TRAIN_BRIEFLY = 2;
export const TRAIN_FULLY = 4;

/** Events. The value is the square, or the winner. */
export const MARKED = 1;
const FINISHED = 2;

const RESULT_TICKS = 2.5 * TICKS_PER_SECOND;

export interface Rules {
  readonly world: World;
  readonly settings: TictactoeSettings;
  readonly learner: number;
  readonly rival: number;
  readonly Command: Commands;
  /** By seat's entity. */
  readonly Player: { readonly wins: Int32Array };
  /** One entry each. */
  readonly Board: {
    readonly position: Int32Array;
    /** Packed, in the order played. */
    readonly moves: Int32Array;
    /** The games cleared from the board so far. */
    readonly game: Int32Array;
    readonly draws: Int32Array;
    readonly changedTick: Int32Array;
  };
}

export function createRules(world: World, settings: TictactoeSettings): Rules {
  const Command = rulesComponent(world, createCommands(3));
  const Player = rulesComponent(world, { wins: new Int32Array(3) });
  const one = (): Int32Array => new Int32Array(1);
  const Board = rulesComponent(world, { position: one(), moves: one(), game: one(), draws: one(), changedTick: one() });
  const [learner, rival] = [0, 1].map(() => spawnEntity(world, [Command, Player]));
  return { world, settings, learner, rival, Command, Player, Board };
}

export function markOf({ settings, rival, Board }: Rules, player: number): number {
  const rivalMark = { both: Math.min(Board.game[0], settings.games - 1) % 2, x: X, o: O }[settings.side];
  return player === rival ? rivalMark : 1 - rivalMark;
}

export function playerOf(rules: Rules, mark: number): number {
  return markOf(rules, rules.rival) === mark ? rules.rival : rules.learner;
}

/** Undefined while a finished game is on the board. */
export function playerToMove(rules: Rules): number | undefined {
  const position = rules.Board.position[0];
  return winnerOf(position) === UNFINISHED ? playerOf(rules, markToMove(position)) : undefined;
}

export function placeMark(rules: Rules): void {
  const { world, Command, Player, Board } = rules;
  const player = playerToMove(rules);
  if (player === undefined || (Command.buttons[player] & PLACE) === 0) return;
  const square = Command.aim[player];
  if (square >= SQUARES.length || !has(emptySquares(Board.position[0]), square)) return;
  Board.position[0] = play(Board.position[0], square);
  Board.moves[0] = appendMove(Board.moves[0], square);
  Board.changedTick[0] = world.tick;
  emit(world.events, MARKED, player, 0, square, 0, 0);

  const winner = winnerOf(Board.position[0]);
  if (winner === UNFINISHED) return;
  if (winner === DRAW) Board.draws[0]++;
  else Player.wins[player]++;
  emit(world.events, FINISHED, player, 0, winner, 0, 0);
}

/** Runs after `placeMark`, so that one press never both clears the board and marks it. The last game stays up. */
export function clearBoard(rules: Rules): void {
  const { world, settings, rival, Command, Board } = rules;
  const shownTicks = world.tick - Board.changedTick[0];
  if (playerToMove(rules) !== undefined || shownTicks === 0 || Board.game[0] === settings.games) return;
  if (settings.paced && shownTicks < RESULT_TICKS && (Command.buttons[rival] & PLACE) === 0) return;
  Board.changedTick[0] = world.tick;
  if (++Board.game[0] === settings.games) return;
  Board.position[0] = EMPTY_BOARD;
  Board.moves[0] = 0;
}
