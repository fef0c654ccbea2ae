import * as z from 'zod/mini';
import { indexMemories, keyOfMemory, mergeBotMemory, type BotMemory } from '../ai/bot-memory.ts';
import { botMemorySchema, MEMORY_VERSION } from '../match/memory-file.ts';
import type { Restored } from './backup.ts';
import type { Database, Transaction } from './database.ts';
import { NEWER, readStored, transact, type StoredFormat } from './stored-value.ts';

const ROWS = 'memories';
const JOURNAL = 'memoryJournal';
const ROW = { name: 'memory', version: MEMORY_VERSION, schema: botMemorySchema };
const ENTRY = { ...ROW, schema: z.object({ base: z.array(botMemorySchema), mine: z.array(botMemorySchema) }) };

/** What one bot learned and forgot between two saves. */
interface Lesson {
  readonly mine: BotMemory;
  readonly applyTo: (stored: BotMemory | undefined) => BotMemory;
}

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
  async load(scope?: string): Promise<BotMemory[]> {
    // With storage full this fails, and the journal is applied below without being written.
    await this.settle().catch(() => {});
    return transact(this.database, [ROWS, JOURNAL], async (transaction) => {
      const memories = indexMemories([...(await this.readRows(transaction, scope)).values()]);
      for (const lessons of (await this.readJournal(transaction, scope)).values()) {
        for (const { mine, applyTo } of lessons)
          memories.set(keyOfMemory(mine), applyTo(memories.get(keyOfMemory(mine))));
      }
      return [...memories.values()];
    });
  }

  /** Stores what changed between two saves of a match's memories, all or none. */
  async append(base: readonly BotMemory[], mine: readonly BotMemory[]): Promise<void> {
    const transaction = await this.database.begin([JOURNAL]);
    const before = indexMemories(base);
    // An entry for each bot, because each is later read and checked in a task of its own, between frames.
    const added = mine.map((memory) => {
      const was = before.get(keyOfMemory(memory));
      const value = { base: was ? [was] : [], mine: [memory] };
      return transaction.objectStore(JOURNAL).add({ version: ENTRY.version, value });
    });
    transaction.commit();
    await Promise.all([...added, transaction.done]);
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

  /** Stores memories from a file. Those of the same bots and scopes are set aside. */
  async import(memories: readonly BotMemory[]): Promise<Restored> {
    const { restore } = await import('./backup.ts');
    await this.settle();
    const stored = memories.map((value) => ({ version: ROW.version, value }));
    return restore(
      this.database,
      stored.map((row) => ({ store: ROWS, key: [row.value.scope, row.value.bot], stored: row })),
    );
  }

  /** Stores memories in place of those of the same bots and scopes. */
  replace(memories: readonly BotMemory[]): Promise<void> {
    return transact(this.database, [ROWS, JOURNAL], async (transaction) => {
      await this.mergeJournal(transaction);
      for (const memory of memories) await this.update(transaction, memory, () => memory);
    });
  }

  /** Erases the memories of one scope, or of all. What this release cannot read stays. */
  wipe(scope?: string): Promise<void> {
    return transact(this.database, [ROWS, JOURNAL], async (transaction) => {
      const [rows, journal] = [await this.readRows(transaction, scope), await this.readJournal(transaction, scope)];
      for (const key of rows.keys()) await transaction.objectStore(ROWS).delete(key);
      for (const key of journal.keys()) await transaction.objectStore(JOURNAL).delete(key);
    });
  }

  private async mergeJournal(transaction: Transaction): Promise<void> {
    const journal = await this.readJournal(transaction, undefined);
    const lessonsByBot = new Map<string, Lesson[]>();
    for (const lesson of [...journal.values()].flat()) {
      lessonsByBot.set(keyOfMemory(lesson.mine), [...(lessonsByBot.get(keyOfMemory(lesson.mine)) ?? []), lesson]);
    }
    const learn = ([first, ...later]: Lesson[]): Promise<void> =>
      this.update(transaction, first.mine, (stored) =>
        later.reduce((memory, { applyTo }) => applyTo(memory), first.applyTo(stored)),
      );
    await Promise.all([...lessonsByBot.values()].map(learn));
    await Promise.all([...journal.keys()].map((key) => transaction.objectStore(JOURNAL).delete(key)));
  }

  /** An entry comes from one match, and so is all of one scope. */
  private async readJournal(transaction: Transaction, scope: string | undefined): Promise<Map<IDBValidKey, Lesson[]>> {
    const entries = new Map<IDBValidKey, Lesson[]>();
    for (const [key, entry] of await this.readAll(transaction, JOURNAL, null, ENTRY)) {
      if (scope !== undefined && entry.mine[0]?.scope !== scope) continue;
      const before = indexMemories(entry.base);
      // Where the row has gone, as when the database is deleted under a match, all that the bot knows is news.
      const lessonOf = (mine: BotMemory): Lesson => ({
        mine,
        applyTo: (stored) => mergeBotMemory(stored && before.get(keyOfMemory(mine)), mine, stored),
      });
      entries.set(key, entry.mine.map(lessonOf));
    }
    return entries;
  }

  private readRows(transaction: Transaction, scope: string | undefined): Promise<Map<IDBValidKey, BotMemory>> {
    // Arrays sort after every string.
    const range = scope === undefined ? null : IDBKeyRange.bound([scope], [scope, []]);
    return this.readAll(transaction, ROWS, range, ROW);
  }

  /** The values that this release can read. They are asked for together, or each would wait its turn behind a frame. */
  private async readAll<T>(
    transaction: Transaction,
    store: string,
    range: IDBKeyRange | null,
    format: StoredFormat<T>,
  ): Promise<Map<IDBValidKey, T>> {
    const keys = await transaction.objectStore(store).getAllKeys(range);
    const values = await Promise.all(keys.map((key) => readStored(transaction, store, key, format, this.warn)));
    return new Map(
      keys.flatMap((key, at) => (values[at] === undefined || values[at] === NEWER ? [] : [[key, values[at] as T]])),
    );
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
