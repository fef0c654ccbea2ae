import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';

const NAME = 'grudge';
/** Not 1, which is what any script that merely looks for the database creates, without its stores. */
const VERSION = 2;
/** Every value carries its own format version, and is checked when read. */
export const STORES = ['memories', 'memoryJournal', 'shelf', 'setAside'] as const;

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** The page's one IndexedDB database. It opens on first use, and again after it has been closed or deleted. */
export class Database {
  private connection: IDBPDatabase | undefined;
  private opening: Promise<IDBPDatabase> | undefined;

  async open(): Promise<IDBPDatabase> {
    const reset = (): void => this.reset();
    this.opening ??= openDB(NAME, VERSION, {
      upgrade(database) {
        for (const store of STORES) {
          if (!database.objectStoreNames.contains(store)) database.createObjectStore(store, { autoIncrement: true });
        }
      },
      blocking: reset,
      terminated: reset,
    });
    try {
      return (this.connection = await this.opening);
    } catch (error) {
      reset();
      throw error;
    }
  }

  /** While the database is open this takes no new task, so it works even as the page goes away. */
  async begin(stores: readonly string[]): Promise<Transaction> {
    try {
      if (this.connection) return this.connection.transaction([...stores], 'readwrite');
    } catch {
      // It was closed, and the news has not come yet.
      this.reset();
    }
    return (await this.open()).transaction([...stores], 'readwrite');
  }

  private reset(): void {
    this.connection?.close();
    this.connection = this.opening = undefined;
  }
}

/** Why storage failed, in a player's words. */
export function describeStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return "the browser's storage is full";
  if (name === 'VersionError') return 'a newer Grudge has used this storage, and its data is left as it is';
  if (name === 'SecurityError' || name === 'NotAllowedError')
    return 'the browser does not allow this site to store data';
  return `the browser's storage is not available (${error instanceof Error ? error.message : 'no reason given'})`;
}
