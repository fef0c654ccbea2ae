import type { ZodMiniType } from 'zod/mini';
import type { Level } from '../level/level.ts';
import type { Commands } from './commands.ts';
import type { Netplay } from './netplay.ts';
import type { World } from './world.ts';

/** One player's place in a game. */
export interface Seat {
  readonly entity: number;
  /** Unique in the match, and the key to a bot's lasting memories. */
  readonly name: string;
  readonly team: number;
  readonly human: boolean;
}

/** One step of a tick, as `schedule` makes it. The inspector times it under its name. */
export interface System {
  readonly name: string;
  readonly run: () => void;
}

/** Binds systems to the state that they may touch, keeping the order given. */
export function schedule<State>(state: State, systems: Record<string, (state: State) => void>): System[] {
  return Object.entries(systems).map(([name, system]) => ({ name, run: () => system(state) }));
}

/** All that decides a match, apart from the humans' commands. */
export interface Setup<Settings, Memory> {
  readonly seed: number;
  /** Absent for a mode that has no levels. */
  readonly level?: Level | undefined;
  readonly settings: Settings;
  /** What bots remember from earlier matches on this level. */
  readonly memories: readonly Memory[];
}

/** A match of some mode. A mode extends this with its own components. */
export interface Game<Memory = unknown> {
  readonly world: World;
  readonly seats: readonly Seat[];
  /** What each seat does this tick: the only input to the rules. */
  readonly Command: Commands;
  /** What each seat's bot would do next tick: the only output of the bots. */
  readonly Intent: Commands;
  /** The systems that apply the commands. */
  readonly rules: readonly System[];
  /** The systems that perceive, think and write `Intent`. They run after the rules, and never change rules state. */
  readonly bots: readonly System[];
  isOver(): boolean;
  /** What the bots would carry to another match, if it ended now. */
  saveMemories(): Memory[];
}

/** The rules and bots of one kind of game. */
export interface Mode<Settings = unknown, Memory = unknown, G extends Game<Memory> = Game<Memory>> {
  readonly name: string;
  /** Goes up whenever the same commands would give another result, so that old replays are refused. */
  readonly rulesVersion: number;
  /** Checks settings from outside, and fills in the defaults. */
  readonly settings: ZodMiniType<Settings>;
  /** Names what the bots' memories are of, such as this mode on this level. Matches with one scope share memories. */
  memoryScope(level: Level | undefined): string;
  create(setup: Setup<Settings, Memory>): G;
  /** Absent for a mode that cannot be played over a network. */
  readonly netplay?: Netplay<Settings, G>;
}
