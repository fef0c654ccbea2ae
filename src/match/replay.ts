import type { BotMemory } from '../ai/bot-memory.ts';
import type { Setup } from '../engine/mode.ts';
import { TICKS_PER_SECOND } from '../engine/world.ts';
import { InputError } from '../level/input-error.ts';
import { Match, type AnyGame, type AnyMode } from './match.ts';

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;
/** The fields of a command. */
export const CHANNELS = 4;
/** For a replay file, and for each of its parts unpacked: over four hours of 32 fighters. */
export const MAX_REPLAY_BYTES = 256 * 1024 * 1024;

/** A whole match. It holds the bots' commands too, so it plays the same after the bots' code has changed. */
export interface Replay {
  readonly mode: string;
  readonly rulesVersion: number;
  readonly setup: Setup<unknown, BotMemory>;
  readonly seats: number;
  readonly ticks: number;
  /** At `(tick * seats + seat) * CHANNELS`. */
  readonly commands: Uint16Array;
  /** The hash at every `CHECKPOINT_TICKS`, taken once that tick's commands stand. */
  readonly checkpoints: readonly string[];
  readonly finalHash: string;
}

/** Refuses a recording too large to be opened again. */
export function checkRecordable(seats: number, ticks: number, source: string): void {
  if (seats * ticks * CHANNELS * Uint16Array.BYTES_PER_ELEMENT <= MAX_REPLAY_BYTES) return;
  throw new InputError(`${source}: ${ticks} ticks of ${seats} players are over the 256 MB that a replay can hold`);
}

/** Records a match that has not started. The result gives the replay so far. */
export function recordMatch(match: Match): () => Replay {
  const { seats, Command } = match.game;
  const perTick = seats.length * CHANNELS;
  const checkpoints: string[] = [];
  let commands = new Uint16Array(perTick * CHECKPOINT_TICKS);
  match.commandHooks.push(() => {
    let at = match.tick * perTick;
    if (at === commands.length) {
      const full = commands;
      (commands = new Uint16Array(full.length * 2)).set(full);
    }
    for (const { entity } of seats) {
      commands[at++] = Command.moveX[entity];
      commands[at++] = Command.moveY[entity];
      commands[at++] = Command.aim[entity];
      commands[at++] = Command.buttons[entity];
    }
    if (match.tick % CHECKPOINT_TICKS === 0) checkpoints[match.tick / CHECKPOINT_TICKS] = match.hash();
  });
  return () => ({
    mode: match.mode.name,
    rulesVersion: match.mode.rulesVersion,
    setup: match.setup,
    seats: seats.length,
    ticks: match.tick,
    commands: commands.slice(0, match.tick * perTick),
    checkpoints: checkpoints.slice(0, Math.ceil(match.tick / CHECKPOINT_TICKS)),
    finalHash: match.hash(),
  });
}

/** A match at its first tick, in which every seat does as recorded until the recording ends. */
export function openReplay<G extends AnyGame>(replay: Replay, modes: readonly AnyMode<G>[], source: string): Match<G> {
  const mode = modes.find(({ name }) => name === replay.mode);
  if (!mode) throw new InputError(`${source}: a replay of "${replay.mode}", a mode that this build does not have`);
  if (mode.rulesVersion !== replay.rulesVersion) {
    throw new InputError(
      `${source}: recorded under version ${replay.rulesVersion} of the ${mode.name} rules; this build has version ${mode.rulesVersion}`,
    );
  }
  const match = new Match(mode, replay.setup);
  const { seats, Command } = match.game;
  if (seats.length !== replay.seats) {
    throw new InputError(`${source}: holds commands for ${replay.seats} seats, but its settings give ${seats.length}`);
  }
  match.commandHooks.push(() => {
    if (match.tick >= replay.ticks) return;
    let at = match.tick * seats.length * CHANNELS;
    for (const { entity } of seats) {
      Command.moveX[entity] = replay.commands[at++];
      Command.moveY[entity] = replay.commands[at++];
      Command.aim[entity] = replay.commands[at++];
      Command.buttons[entity] = replay.commands[at++];
    }
  });
  return match;
}

export interface Verification {
  ticks: number;
  hash: string;
  verified: boolean;
  /** The first checked tick at which the match differed from the recording. */
  divergedByTick?: number;
}

export function verifyReplay(replay: Replay, modes: readonly AnyMode[], source: string): Verification {
  const match = openReplay(replay, modes, source);
  let divergedByTick: number | undefined;
  match.commandHooks.push(() => {
    if (match.tick % CHECKPOINT_TICKS !== 0) return;
    if (replay.checkpoints[match.tick / CHECKPOINT_TICKS] !== match.hash()) divergedByTick ??= match.tick;
  });
  while (match.tick < replay.ticks) match.step();
  const hash = match.hash();
  if (hash !== replay.finalHash) divergedByTick ??= match.tick;
  const result = { ticks: match.tick, hash, verified: divergedByTick === undefined };
  return divergedByTick === undefined ? result : { ...result, divergedByTick };
}
