import type { Logger } from 'pino';
import { mergeMemories, type BotMemory } from '../ai/bot-memory.ts';
import type { Match } from '../match/match.ts';
import type { MemoryKeeper } from './memory-keeper.ts';

type Memories = readonly BotMemory[];

/** A stretch of a match in which the same people hold the seats, so that its memories are about the same names. */
interface Spell {
  readonly start: Memories;
  saved: Memories;
  end: Memories | undefined;
}

/** Keeps what one match's bots learn, and tells them who has taken a seat. */
export class RoundMemory {
  saving: Promise<void> | undefined;
  private readonly match: Match;
  private readonly keeper: MemoryKeeper | undefined;
  private readonly log: Logger;
  /** Those not yet saved to their end, oldest first. The last is under way. */
  private readonly spells: Spell[];
  /** What the store held at the start, with the learning of the spells that have ended. */
  private known: Memories;

  constructor(match: Match, recalled: Memories, keeper: MemoryKeeper | undefined, log: Logger) {
    this.match = match;
    this.known = recalled;
    this.keeper = keeper;
    this.log = log;
    this.spells = [{ start: match.startingMemories, saved: match.startingMemories, end: undefined }];
  }

  /** `names` gives, by seat, who is in it now. */
  nameSeats(names: readonly string[]): void {
    const { game, mode } = this.match;
    const changed = [...names.entries()].filter(([seat, name]) => game.seats[seat].name !== name);
    if (changed.length === 0 || !mode.netplay!.reseat) return;
    const spell = this.spells.at(-1)!;
    spell.end = game.saveMemories();
    this.known = mergeMemories(spell.start, spell.end, this.known);
    for (const [seat, name] of changed) mode.netplay!.reseat(game, seat, name, this.known);
    const start = game.saveMemories();
    if (!this.keeper) this.spells.pop();
    this.spells.push({ start, saved: start, end: undefined });
  }

  /** Never rejects: the match goes on without storage, and what a failed save held goes out with the next. */
  async save(): Promise<void> {
    while (this.saving) await this.saving;
    const { keeper, spells } = this;
    const { game, mode, setup } = this.match;
    if (!keeper) return;
    const writes = [...spells].map(async (spell) => {
      const now = spell.end ?? game.saveMemories();
      try {
        if (now.length > 0) await keeper.save(mode.memoryScope(setup.level), spell.saved, now);
        spell.saved = now;
        if (now === spell.end) spells.splice(spells.indexOf(spell), 1);
      } catch (error) {
        this.log.error({ err: error }, 'memories not saved');
      }
    });
    await (this.saving = Promise.all(writes).then(() => (this.saving = undefined)));
  }
}
