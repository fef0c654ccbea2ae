import { TICKS_PER_SECOND } from '../engine/world.ts';
import type { AnyGame, Match } from './match.ts';

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;
/** The fields of a command. */
export const CHANNELS = 4;
/** For a replay file, and for each of its parts unpacked: over four hours of 32 fighters. */
export const MAX_REPLAY_BYTES = 256 * 1024 * 1024;
/** Room that has not been written to costs nothing, so an ordinary match never pays for a copy. */
const FIRST_BYTES = 4 * 1024 * 1024;

export function mostTicksOnTape(seats: number): number {
  return Math.floor(MAX_REPLAY_BYTES / (seats * CHANNELS * Uint16Array.BYTES_PER_ELEMENT));
}

export interface Recorded {
  readonly seats: number;
  readonly ticks: number;
  /** At `(tick * seats + seat) * CHANNELS`. */
  readonly commands: Uint16Array;
  /** The hash at every `CHECKPOINT_TICKS`, taken once that tick's commands stand. */
  readonly checkpoints: readonly string[];
}

/** Every seat's command in every tick so far. */
export class Tape implements Recorded {
  readonly seats: number;
  ticks: number;
  commands: Uint16Array;
  readonly checkpoints: string[];

  constructor(seats: number, start?: Recorded) {
    this.seats = seats;
    this.ticks = start?.ticks ?? 0;
    this.commands = start?.commands ?? new Uint16Array(0);
    this.checkpoints = [...(start?.checkpoints ?? [])];
  }

  /** Gives the command hook that takes down a match's commands. A full tape takes no more. */
  recorder(match: Match): () => void {
    const { world, seats } = match.game;
    const { moveX, moveY, aim, buttons } = match.game.Command;
    const entities = Int32Array.from(seats, ({ entity }) => entity);
    const mostTicks = mostTicksOnTape(seats.length);
    return () => {
      const { tick } = world;
      if (tick >= mostTicks) return;
      let at = tick * entities.length * CHANNELS;
      if (at >= this.commands.length) this.grow();
      const { commands } = this;
      for (let seat = 0; seat < entities.length; seat++, at += CHANNELS) {
        const entity = entities[seat];
        commands[at] = moveX[entity];
        commands[at + 1] = moveY[entity];
        commands[at + 2] = aim[entity];
        commands[at + 3] = buttons[entity];
      }
      if (tick % CHECKPOINT_TICKS === 0) this.checkpoints[tick / CHECKPOINT_TICKS] = match.hash();
      this.ticks = tick + 1;
    };
  }

  /** A copy of the first `ticks`. */
  cut(ticks: number): Recorded {
    return {
      seats: this.seats,
      ticks,
      commands: this.commands.slice(0, ticks * this.seats * CHANNELS),
      checkpoints: this.checkpoints.slice(0, Math.ceil(ticks / CHECKPOINT_TICKS)),
    };
  }

  private grow(): void {
    const full = this.commands;
    const bytes = Math.min(MAX_REPLAY_BYTES, Math.max(FIRST_BYTES, 2 * full.byteLength));
    const perTick = this.seats * CHANNELS;
    const ticks = Math.floor(bytes / Uint16Array.BYTES_PER_ELEMENT / perTick);
    (this.commands = new Uint16Array(ticks * perTick)).set(full);
  }
}

/** Gives every seat its recorded command for the game's present tick, if the recording reaches that far. */
export function obey({ ticks, commands }: Recorded, { world, seats, Command }: AnyGame): void {
  if (world.tick >= ticks) return;
  let at = world.tick * seats.length * CHANNELS;
  for (let seat = 0; seat < seats.length; seat++) {
    const { entity } = seats[seat];
    Command.moveX[entity] = commands[at++];
    Command.moveY[entity] = commands[at++];
    Command.aim[entity] = commands[at++];
    Command.buttons[entity] = commands[at++];
  }
}

/** Whether the match, with its commands standing, is at a checkpoint and in another state than was recorded. */
export function missesCheckpoint({ checkpoints }: Recorded, match: Match): boolean {
  return match.tick % CHECKPOINT_TICKS === 0 && checkpoints[match.tick / CHECKPOINT_TICKS] !== match.hash();
}
