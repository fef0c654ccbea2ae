import { setTimeout as sleep } from 'node:timers/promises';
import { mergeMemories, type BotMemory } from '../ai/bot-memory.ts';
import { builtInLevel, listBuiltInLevels } from '../level/built-in.ts';
import { ONLINE_MODES } from '../net/protocol.ts';
import type { Vault } from './vault.ts';

/** Anyone can bring a level, and any name, so what is kept of them has a bound. */
const MOST_SCOPES = 1000;
const MOST_RECORDS_PER_TABLE = 256;
/** The rooms of one scope that save within this time share one write. */
const GATHER_MS = 400;

interface Batch {
  readonly lessons: { base: readonly BotMemory[]; now: readonly BotMemory[] }[];
  readonly written: Promise<void>;
}

/** Merges what a process's rooms learn into the vault, one write of a scope at a time. */
export class MemoryKeeper {
  private readonly vault: Vault;
  private readonly gathering: Map<string, Batch> = new Map();
  /** By scope; these never reject. */
  private readonly lastWrite: Map<string, Promise<void>> = new Map();

  constructor(vault: Vault) {
    this.vault = vault;
  }

  /** Includes all that was saved before the call. Undefined if the scope is new and there is no room to keep it. */
  async recall(scope: string): Promise<BotMemory[] | undefined> {
    await this.lastWrite.get(scope);
    const stored = await this.vault.read(scope);
    if (stored) return stored;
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
      return this.vault.update(scope, (stored) =>
        lessons.reduce((merged, { base, now }) => mergeMemories(base, now, merged), stored).map(trim),
      );
    });
    const forget = (): void => void (this.lastWrite.get(scope) === settled && this.lastWrite.delete(scope));
    const settled: Promise<void> = written.then(forget, forget);
    const batch = { lessons, written };
    this.lastWrite.set(scope, settled);
    this.gathering.set(scope, batch);
    return batch;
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
