import type { Database } from './database.ts';
import { NEWER, readStored, transact, type StoredFormat } from './stored-value.ts';

const STORE = 'shelf';

/** Versioned values by key, for all that the page keeps besides memories. Every call rejects if storage fails. */
export class Shelf {
  private readonly database: Database;
  private readonly warn: (message: string) => void;

  constructor(database: Database, warn: (message: string) => void) {
    this.database = database;
    this.warn = warn;
  }

  async get<T>(key: string, format: StoredFormat<T>): Promise<T | undefined> {
    const value = await transact(this.database, [STORE], (transaction) =>
      readStored(transaction, STORE, key, format, this.warn),
    );
    return value === NEWER ? undefined : value;
  }

  /** Replaces a value by a function of it, in one step that no other tab can come between. Undefined removes it. */
  update<T>(key: string, format: StoredFormat<T>, change: (stored: T | undefined) => T | undefined): Promise<void> {
    return transact(this.database, [STORE], async (transaction) => {
      const stored = await readStored(transaction, STORE, key, format, this.warn);
      if (stored === NEWER) return;
      const value = change(stored);
      const store = transaction.objectStore(STORE);
      await (value === undefined ? store.delete(key) : store.put({ version: format.version, value }, key));
    });
  }

  /** Writes values under keys that only the caller uses, all or none, soon enough for a page that is going away. */
  async putAll(values: readonly { key: string; format: StoredFormat<unknown>; value: unknown }[]): Promise<void> {
    const transaction = await this.database.begin([STORE]);
    const store = transaction.objectStore(STORE);
    const puts = values.map(({ key, format: { version }, value }) => store.put({ version, value }, key));
    transaction.commit();
    await Promise.all([...puts, transaction.done]);
  }

  async keys(prefix: string): Promise<string[]> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const keys = await transact(this.database, [STORE], (transaction) =>
      transaction.objectStore(STORE).getAllKeys(range),
    );
    return keys.map(String);
  }
}
