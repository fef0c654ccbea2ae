import { mergeMemories, type BotMemory } from '../ai/bot-memory.ts';
import { copyCommand } from '../engine/commands.ts';
import type { Game, Mode, Setup } from '../engine/mode.ts';
import { hashWorld } from '../engine/world.ts';
import { checkInput, InputError } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { hashToHex } from '../math/hash.ts';

/** A game of any mode whose memories the page can store. */
export type AnyGame = Game<BotMemory>;
/** A mode whose settings are not known to the caller, as in a list of modes. */
export type AnyMode<G extends AnyGame = AnyGame> = Mode<unknown, BotMemory, G>;

/** What starts a match. The seed is a whole number, and 1 when absent. */
export interface MatchOptions {
  seed?: number | undefined;
  level?: Level | undefined;
  /** The mode's settings; any left out take their defaults, and an unknown one is refused. */
  settings?: unknown;
  /** Those of other levels and modes are ignored. */
  memories?: readonly BotMemory[] | undefined;
}

/** Runs one game of a mode, a tick at a time. */
export class Match<G extends AnyGame = AnyGame> {
  readonly mode: AnyMode<G>;
  readonly setup: Setup<unknown, BotMemory>;
  readonly game: G;
  /** Called each tick once every seat's command stands, before the rules apply them. It may read or replace them. */
  readonly commandHooks: (() => void)[] = [];
  /** The bots' memories as they stood before the first tick: the base for merging what they learn. */
  readonly startingMemories: readonly BotMemory[];
  private readonly botSeats: readonly number[];

  constructor(mode: AnyMode<G>, { seed = 1, level, settings = {}, memories = [], ...others }: MatchOptions = {}) {
    const [stray] = Object.keys(others);
    if (stray) throw new InputError(`A match has no option "${stray}"; it takes seed, level, settings and memories`);
    // Hashing drops a fraction, so every seed from Math.random would give one and the same match.
    if (!Number.isSafeInteger(seed)) throw new InputError(`A match's seed must be a whole number, but is ${seed}`);
    const scope = mode.memoryScope(level);
    this.mode = mode;
    this.setup = {
      seed,
      level,
      settings: checkInput(mode.settings, settings, `Settings of ${mode.name}`),
      memories: memories.filter((memory) => memory.scope === scope),
    };
    this.game = mode.create(this.setup);
    this.startingMemories = this.game.saveMemories();
    this.botSeats = this.game.seats.filter(({ human }) => !human).map(({ entity }) => entity);
  }

  get tick(): number {
    return this.game.world.tick;
  }

  /** Plays one tick. Humans act by what was last written to `game.Command`. */
  step(): void {
    const { game, botSeats, commandHooks } = this;
    for (let seat = 0; seat < botSeats.length; seat++) copyCommand(game.Intent, game.Command, botSeats[seat]);
    for (let hook = 0; hook < commandHooks.length; hook++) commandHooks[hook]();
    for (let system = 0; system < game.rules.length; system++) game.rules[system].run();
    game.world.tick++;
    for (let system = 0; system < game.bots.length; system++) game.bots[system].run();
  }

  playToEnd(): this {
    while (!this.game.isOver()) this.step();
    return this;
  }

  /** Equal for two matches exactly when (collisions aside) their rules are in the same state. */
  hash(): string {
    return hashToHex(hashWorld(this.game.world));
  }

  /** A list of memories brought up to date with what this match's bots have learned and forgotten. */
  updateMemories(memories: readonly BotMemory[]): BotMemory[] {
    return mergeMemories(this.startingMemories, this.game.saveMemories(), memories);
  }
}
