import * as z from 'zod/mini';
import { indexMemories, keyOfMemory, mergeBotMemory, type BotMemory } from '../ai/bot-memory.ts';
import { botMemorySchema, MEMORY_VERSION } from '../match/memory-file.ts';
import type { Database } from './database.ts';
import { NEWER, readStored, transact, type Transaction } from './stored-value.ts';

const ROWS = 'memories';
const JOURNAL = 'memoryJournal';
const ROW = { name: 'memory', version: MEMORY_VERSION, schema: botMemorySchema };
const ENTRY = { ...ROW, schema: z.object({ base: z.array(botMemorySchema), mine: z.array(botMemorySchema) }) };

/**
 * Bots' memories in IndexedDB, a row for each scope and bot. A match first appends what it learned to a journal,
 * which needs no read and so works while the page closes; the journal is then merged into the rows.
 */
export class MemoryStore {
  private readonly database: Database;
  private readonly warn: (message: string) => void;
  private settling: AbortController = new AbortController();

  constructor(database: Database, warn: (message: string) => void) {
    this.database = database;
    this.warn = warn;
  }

  /** The memories of one scope, or of all. */
  load(scope?: string): Promise<BotMemory[]> {
    return this.withRows(async (transaction) => [...(await this.readRows(transaction, scope)).values()]);
  }

  /** Stores what changed between two saves of a match's memories. */
  async append(base: readonly BotMemory[], mine: readonly BotMemory[]): Promise<void> {
    const connection = this.database.connection ?? (await this.database.open());
    const transaction = connection.transaction(JOURNAL, 'readwrite');
    const added = transaction.store.add({ version: ENTRY.version, value: { base, mine } });
    transaction.commit();
    await Promise.all([added, transaction.done]);
  }

  /** Merges the journal into the rows. */
  async settle(): Promise<void> {
    const { signal } = this.settling;
    const merge = (transaction: Transaction): Promise<void> => {
      const abort = (): void => transaction.abort();
      signal.throwIfAborted();
      signal.addEventListener('abort', abort);
      return this.mergeJournal(transaction).finally(() => signal.removeEventListener('abort', abort));
    };
    await transact(this.database, [ROWS, JOURNAL], merge).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  /** Gives up any merge under way, which holds the journal and would keep a last `append` waiting past the page's end. */
  stopSettling(): void {
    this.settling.abort();
    this.settling = new AbortController();
  }

  /** Stores memories from a file, in place of those of the same bots and scopes. */
  replace(memories: readonly BotMemory[]): Promise<void> {
    return this.withRows(async (transaction) => {
      for (const memory of memories) await this.update(transaction, memory, () => memory);
    });
  }

  /** Erases the memories of one scope, or of all. What this release cannot read stays. */
  wipe(scope?: string): Promise<void> {
    return this.withRows(async (transaction) => {
      for (const key of (await this.readRows(transaction, scope)).keys())
        await transaction.objectStore(ROWS).delete(key);
    });
  }

  /** Runs `work` on rows that are up to date with the journal. */
  private withRows<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return transact(this.database, [ROWS, JOURNAL], async (transaction) => {
      await this.mergeJournal(transaction);
      return work(transaction);
    });
  }

  private async mergeJournal(transaction: Transaction): Promise<void> {
    const journal = transaction.objectStore(JOURNAL);
    for (const key of await journal.getAllKeys()) {
      const entry = await readStored(transaction, JOURNAL, key, ENTRY, this.warn);
      if (entry === undefined || entry === NEWER) continue;
      const before = indexMemories(entry.base);
      for (const mine of entry.mine) {
        await this.update(transaction, mine, (stored) => mergeBotMemory(before.get(keyOfMemory(mine)), mine, stored));
      }
      await journal.delete(key);
    }
  }

  private async readRows(transaction: Transaction, scope: string | undefined): Promise<Map<IDBValidKey, BotMemory>> {
    // Arrays sort after every string.
    const range = scope === undefined ? null : IDBKeyRange.bound([scope], [scope, []]);
    const rows = new Map<IDBValidKey, BotMemory>();
    for (const key of await transaction.objectStore(ROWS).getAllKeys(range)) {
      const memory = await readStored(transaction, ROWS, key, ROW, this.warn);
      if (memory !== undefined && memory !== NEWER) rows.set(key, memory);
    }
    return rows;
  }

  private async update(
    transaction: Transaction,
    { scope, bot }: BotMemory,
    change: (stored: BotMemory | undefined) => BotMemory,
  ): Promise<void> {
    const stored = await readStored(transaction, ROWS, [scope, bot], ROW, this.warn);
    if (stored === NEWER) return;
    await transaction.objectStore(ROWS).put({ version: ROW.version, value: change(stored) }, [scope, bot]);
  }
}
