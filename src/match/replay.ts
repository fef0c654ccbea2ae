import type { BotMemory } from '../ai/bot-memory.ts';
import type { Setup } from '../engine/mode.ts';
import { InputError } from '../level/input-error.ts';
import { Match, type AnyGame, type AnyMode } from './match.ts';
import { missesCheckpoint, mostTicksOnTape, obey, Tape, type Recorded } from './tape.ts';

/** A whole match. It holds the bots' commands too, so it plays the same after the bots' code has changed. */
export interface Replay extends Recorded {
  readonly mode: string;
  readonly rulesVersion: number;
  readonly setup: Setup<unknown, BotMemory>;
  readonly finalHash: string;
}

/** Refuses a recording too large to be opened again. */
export function checkRecordable(seats: number, ticks: number, source: string): void {
  if (ticks <= mostTicksOnTape(seats)) return;
  throw new InputError(`${source}: ${ticks} ticks of ${seats} players are over the 256 MB that a replay can hold`);
}

/** The replay of a match so far, from the tape that has recorded it. */
export function replayOf(match: Match, tape: Tape): Replay {
  checkRecordable(tape.seats, match.tick, 'This match');
  return {
    mode: match.mode.name,
    rulesVersion: match.mode.rulesVersion,
    setup: match.setup,
    ...tape.cut(match.tick),
    finalHash: match.hash(),
  };
}

/** Records a match that has not started. The result gives the replay so far. */
export function recordMatch(match: Match): () => Replay {
  const tape = new Tape(match.game.seats.length);
  match.commandHooks.push(tape.recorder(match));
  return () => replayOf(match, tape);
}

function startMatch<G extends AnyGame>(mode: AnyMode<G>, { setup }: Replay, source: string): Match<G> {
  try {
    return new Match(mode, setup);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}

/** The match that a replay began from. Refuses a replay that this build would play wrongly. */
export function setUpReplay<G extends AnyGame>(replay: Replay, modes: readonly AnyMode<G>[], source: string): Match<G> {
  const mode = modes.find(({ name }) => name === replay.mode);
  if (!mode) throw new InputError(`${source}: a replay of "${replay.mode}", a mode that this build does not have`);
  if (mode.rulesVersion !== replay.rulesVersion) {
    throw new InputError(
      `${source}: recorded under version ${replay.rulesVersion} of the ${mode.name} rules; this build has version ${mode.rulesVersion}`,
    );
  }
  const match = startMatch(mode, replay, source);
  const { seats } = match.game;
  if (seats.length !== replay.seats) {
    throw new InputError(`${source}: holds commands for ${replay.seats} seats, but its settings give ${seats.length}`);
  }
  return match;
}

/** A match at its first tick, in which every seat does as recorded until the recording ends. */
export function openReplay<G extends AnyGame>(replay: Replay, modes: readonly AnyMode<G>[], source: string): Match<G> {
  const match = setUpReplay(replay, modes, source);
  match.commandHooks.push(() => obey(replay, match.game));
  return match;
}

/** What playing a replay again found. It is `verified` if every recorded hash came out the same. */
export interface Verification {
  ticks: number;
  hash: string;
  verified: boolean;
  /** The first checked tick at which the match differed from the recording. */
  divergedByTick?: number;
}

/** The hashes cover only the rules, which need nothing of the bots but their recorded commands. */
function withoutThinking(mode: AnyMode): AnyMode {
  return { ...mode, create: (setup) => Object.create(mode.create(setup), { bots: { value: [] } }) as AnyGame };
}

/** Plays a replay through under its mode, one of `modes`, and compares its hashes. `source` names it in errors. */
export function verifyReplay(replay: Replay, modes: readonly AnyMode[], source: string): Verification {
  const match = openReplay(replay, modes.map(withoutThinking), source);
  let divergedByTick: number | undefined;
  match.commandHooks.push(() => {
    if (missesCheckpoint(replay, match)) divergedByTick ??= match.tick;
  });
  while (match.tick < replay.ticks) match.step();
  const hash = match.hash();
  if (hash !== replay.finalHash) divergedByTick ??= match.tick;
  const result = { ticks: match.tick, hash, verified: divergedByTick === undefined };
  return divergedByTick === undefined ? result : { ...result, divergedByTick };
}
