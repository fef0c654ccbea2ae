import { openDB, type IDBPDatabase } from 'idb';
import { checkName, show } from './checks.ts';
import type { MindStore } from './stores.ts';

const VERSION = 1;
const STORE = 'grudge-minds';

/**
 * A store in an IndexedDB database of its own, with a row for each map. A save reads, merges and writes in one
 * transaction, so tabs never erase each other's learning.
 */
export function indexedDbStore(name: string): MindStore {
  checkName('indexedDbStore: the name', name);

  /** A connection lasts for one job, so none is left to block another tab or to be closed by the browser. */
  async function using<Result>(job: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const foreign = `The IndexedDB database ${show(name)} belongs to something else or to a newer release, and is left as it is`;
    const database = await openDB(name, VERSION, { upgrade: (created) => void created.createObjectStore(STORE) }).catch(
      (cause: Error) => Promise.reject(cause.name === 'VersionError' ? new Error(foreign, { cause }) : cause),
    );
    try {
      if (!database.objectStoreNames.contains(STORE)) throw new Error(foreign);
      return await job(database);
    } finally {
      database.close();
    }
  }

  return {
    read: (map) => using((database) => database.get(STORE, map)),
    update: (map, change) =>
      using(async (database) => {
        const { store, done } = database.transaction(STORE, 'readwrite');
        // A full quota rejects only `done`.
        await Promise.all([store.get(map).then((stored) => store.put(change(stored), map)), done]);
      }),
  };
}
