import type { Level } from '../level/level.ts';
import type { Command } from './commands.ts';
import type { GameEvent } from './events.ts';
import type { NumberArray } from './world.ts';

// What a mode adds to be played over a network. The server runs the true game. Each page holds a mirror: a game
// with the same level and settings, whose arrays are filled from the columns that its viewer may know.
// A viewer is the entity of a seat, or NOBODY for a spectator, who may know every column and event.

/** One array of a component, as it is sent. */
export interface Column {
  readonly values: NumberArray;
  /** Values travel as whole numbers, this many to the unit; 1 if absent. */
  readonly steps?: number;
  /** How it is blended between frames. Without this it changes in one step. */
  readonly motion?: 'position' | 'angle';
  /** What to send in place of a value that would tell too much. */
  readonly censor?: (entity: number) => number;
}

/** Columns that are known or hidden together. */
export interface ColumnGroup {
  readonly entities: Iterable<number>;
  readonly columns: readonly Column[];
  /** Absent if everyone knows them. */
  isKnownTo?(viewer: number, entity: number): boolean;
  /** Whether `predict` keeps them up to date. Those that it does not are shown a little in the past. */
  isPredictedBy?(viewer: number, entity: number): boolean;
  /** Where between that past (0) and the predicted present (1, if absent) to draw them. It sees their past values. */
  lead?(viewer: number, entity: number): number;
  /** Makes a mirror stop showing an entity that its viewer has lost sight of. Without it, the last values stand. */
  hide?(entity: number): void;
}

/** A mode's networking, bound to one game: the true one or a mirror. */
export interface Replication {
  readonly groups: readonly ColumnGroup[];
  /** What a seat is told of an event: nothing, all of it, or something vaguer. All of it, if absent. */
  relay?(viewer: number, event: GameEvent): readonly GameEvent[];
  /** Plays one tick of the predicted columns on a mirror, by the viewer's command. */
  predict(viewer: number): void;
  /** Whether the viewer takes an event from `predict`, rather than waiting for the server's. */
  foresees(viewer: number, event: GameEvent): boolean;
  /** Turns the last command into the one for a tick whose own has not arrived. */
  coast(command: Command): void;
  /** Writes into a command how far in the past its player saw the others. */
  stampLag?(command: Command, ticks: number): void;
  /** A person has taken a seat from its bot, or given it back. */
  handOver?(entity: number, toHuman: boolean): void;
}

export interface Netplay<Settings = unknown, G = unknown> {
  readonly maxPlayers: number;
  /** Spectators see everything, so where players do not, they are kept this far behind. */
  readonly spectatorDelaySeconds: number;
  /** The built-in level of a quick match. */
  readonly quickLevel: string;
  /**
   * The settings that a server plays for those asked of it, with a bot in every seat for people to take over.
   * Throws an `InputError` for a match that would cost a server too much.
   */
  admit(settings: Settings, level: Level | undefined): Settings;
  /** The settings for one match, given by seat the names of the people who start it, for the bots to remember. */
  introduce?(settings: Settings, people: readonly (string | null)[]): Settings;
  /** Tells the bots that a seat has changed hands in mid-match. `stored` has what they remember of the newcomer. */
  reseat?(game: G, seat: number, name: string, stored: readonly unknown[]): void;
  replicate(game: G): Replication;
}
