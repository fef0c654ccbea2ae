import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { mergeMemories, type BotMemory } from '../ai/bot-memory.ts';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { formatMemoryFile, readMemoryFile } from '../match/memory-file.ts';
import { ONLINE_MODES } from '../net/protocol.ts';
import type { Vault } from './vault.ts';

/** Anyone can bring a level, and any name, so what is kept of them has a bound. */
const MOST_SCOPES = 1000;
const MOST_RECORDS_PER_TABLE = 256;
/** The rooms of one scope that save within this time share one write. */
const GATHER_MS = 1000;
const WRITE_ATTEMPTS = 8;
/** Reading a file costs several times what writing it does, so a scope in play stays parsed. */
const PARSED_MS = 20_000;

interface Stored {
  readonly revision: string | undefined;
  readonly memories: readonly BotMemory[];
}

interface Batch {
  readonly lessons: { base: readonly BotMemory[]; now: readonly BotMemory[] }[];
  readonly written: Promise<void>;
}

/** Merges what a process's rooms learn into the vault, one write of a scope at a time. */
export class MemoryKeeper {
  private readonly vault: Vault;
  private readonly gathering: Map<string, Batch> = new Map();
  private readonly parsed: Map<string, Stored & { expiry: NodeJS.Timeout }> = new Map();
  /** By scope; these never reject. */
  private readonly lastWrite: Map<string, Promise<void>> = new Map();

  constructor(vault: Vault) {
    this.vault = vault;
  }

  /** Includes all that was saved before the call. Undefined if the scope is new and there is no room to keep it. */
  async recall(scope: string): Promise<readonly BotMemory[] | undefined> {
    await this.lastWrite.get(scope);
    const { revision, memories } = await this.read(scope);
    if (revision !== undefined) return memories;
    return (await this.vault.countScopes()) < MOST_SCOPES || isBuiltIn(scope) ? [] : undefined;
  }

  /** Stores what a match's bots learned and forgot between `base` and `now`. */
  save(scope: string, base: readonly BotMemory[], now: readonly BotMemory[]): Promise<void> {
    const batch = this.gathering.get(scope) ?? this.openBatch(scope);
    batch.lessons.push({ base, now });
    return batch.written;
  }

  async settled(): Promise<void> {
    while (this.lastWrite.size > 0) await Promise.all(this.lastWrite.values());
  }

  private openBatch(scope: string): Batch {
    const lessons: Batch['lessons'] = [];
    const written = Promise.all([this.lastWrite.get(scope), sleep(GATHER_MS)]).then(() => {
      this.gathering.delete(scope);
      return this.write(scope, lessons);
    });
    const forget = (): void => void (this.lastWrite.get(scope) === settled && this.lastWrite.delete(scope));
    const settled: Promise<void> = written.then(forget, forget);
    const batch = { lessons, written };
    this.lastWrite.set(scope, settled);
    this.gathering.set(scope, batch);
    return batch;
  }

  /** A file that cannot be read is never written over. A writer whom another overtakes merges again. */
  private async write(scope: string, lessons: Batch['lessons']): Promise<void> {
    for (let attempt = 1; attempt <= WRITE_ATTEMPTS; attempt++) {
      const startMs = performance.now();
      const stored = await this.read(scope);
      let { memories } = stored;
      for (const { base, now } of lessons) {
        memories = mergeMemories(base, now, memories);
        // Ticks fall due meanwhile.
        await breathe();
      }
      memories = memories.map(trim);
      const revision = await this.vault.write(scope, formatMemoryFile(memories), stored.revision);
      if (revision !== undefined) return void this.hold(scope, { revision, memories });
      await sleep(Math.random() * (performance.now() - startMs) * 2 * attempt);
    }
    throw new Error(`other processes kept writing ${scope} first`);
  }

  private async read(scope: string): Promise<Stored> {
    // The revision first: a write between the two reads then fails ours, instead of being lost.
    const revision = await this.vault.revisionOf(scope);
    if (revision === undefined) return { revision, memories: [] };
    const held = this.parsed.get(scope);
    if (held?.revision === revision) return held;
    const { bytes, source } = await this.vault.read(scope);
    return this.hold(scope, { revision, memories: readMemoryFile(bytes, source) });
  }

  private hold(scope: string, stored: Stored): Stored {
    const { parsed } = this;
    clearTimeout(parsed.get(scope)?.expiry);
    parsed.set(scope, { ...stored, expiry: setTimeout(() => parsed.delete(scope), PARSED_MS).unref() });
    return stored;
  }
}

function isBuiltIn(scope: string): boolean {
  return ONLINE_MODES.some((mode) =>
    listBuiltInLevels(builtInLevel(mode.netplay.quickLevel)!.kind).some(
      ({ name }) => mode.memoryScope(builtInLevel(name)) === scope,
    ),
  );
}

/** Keeps the records with the most looks behind them for their age, so that newcomers can displace old regulars. */
function trim(memory: BotMemory): BotMemory {
  const tables = Object.entries(memory.tables).map(([name, table]) => {
    if (table.records.length <= MOST_RECORDS_PER_TABLE) return [name, table];
    const ranked = table.records.toSorted((a, b) => b.looks / (1 + b.age) - a.looks / (1 + a.age));
    return [name, { ...table, records: ranked.slice(0, MOST_RECORDS_PER_TABLE) }];
  });
  return { ...memory, tables: Object.fromEntries(tables) };
}
