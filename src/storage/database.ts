import { openDB, type IDBPDatabase } from 'idb';

const NAME = 'grudge';
const VERSION = 1;
/** Every value carries its own format version, and is checked when read. */
const STORES = ['memories', 'memoryJournal', 'shelf', 'setAside'] as const;

/** The page's one IndexedDB database. It opens on first use, and again after the browser has closed it. */
export class Database {
  /** Set while open, for a write that cannot wait even a moment because the page is going away. */
  connection: IDBPDatabase | undefined;
  private opening: Promise<IDBPDatabase> | undefined;

  async open(): Promise<IDBPDatabase> {
    const reset = (): void => {
      this.connection?.close();
      this.connection = this.opening = undefined;
    };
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
