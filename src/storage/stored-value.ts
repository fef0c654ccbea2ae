import type { IDBPTransaction } from 'idb';
import type { ZodMiniType } from 'zod/mini';
import type { Database } from './database.ts';

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** One kind of stored value. Each is stored as `{ version, value }`. */
export interface StoredFormat<T> {
  /** In a player's words, such as "memory". */
  readonly name: string;
  readonly version: number;
  readonly schema: ZodMiniType<T>;
}

/** What reading gives for a value that a newer release wrote, which must be left as it is. */
export const NEWER = Symbol('newer');

/** Runs `work` all or nothing. It must await only the transaction, or the browser commits half of it. */
export async function transact<T>(
  database: Database,
  stores: readonly string[],
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = (await database.open()).transaction([...stores, 'setAside'], 'readwrite');
  const run = async (): Promise<T> => {
    try {
      return await work(transaction);
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
  };
  const [result] = await Promise.all([run(), transaction.done]);
  return result;
}

/** Reads and checks a value. A damaged one is moved to `setAside`, where nothing overwrites it. */
export async function readStored<T>(
  transaction: Transaction,
  store: string,
  key: IDBValidKey,
  { name, version, schema }: StoredFormat<T>,
  warn: (message: string) => void,
): Promise<T | typeof NEWER | undefined> {
  const stored: unknown = await transaction.objectStore(store).get(key);
  if (stored === undefined) return undefined;
  const found = Object(stored) as { version?: unknown; value?: unknown };
  if (Number(found.version) > version) {
    warn(`A stored ${name} was saved by a newer Grudge. It is left as it is, and is not used here.`);
    return NEWER;
  }
  const { success, data } = schema.safeParse(found.value);
  if (success && found.version === version) return data;
  await transaction.objectStore('setAside').add({ store, key, stored });
  await transaction.objectStore(store).delete(key);
  warn(`A stored ${name} could not be read. It has been set aside, and the rest are in use.`);
  return undefined;
}
