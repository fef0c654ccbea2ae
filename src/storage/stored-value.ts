import type { ZodMiniType } from 'zod/mini';
import type { Database, Transaction } from './database.ts';

/** One kind of stored value. Each is stored as `{ version, value }`. */
export interface StoredFormat<T> {
  /** In a player's words, such as "memory". */
  readonly name: string;
  readonly version: number;
  readonly schema: ZodMiniType<T>;
}

/** What reading gives for a value that a newer release wrote, which must be left as it is. */
export const NEWER = Symbol('newer');

export const SET_ASIDE = 'setAside';

/** A value and its place in the database. */
export interface StoredRecord {
  readonly store: string;
  readonly key: IDBValidKey;
  readonly stored: unknown;
}

/** A value that is out of use, and is kept until the player discards it. */
export interface SetAside extends StoredRecord {
  readonly version: 1;
  readonly reason: 'damaged' | 'replaced';
  /** In milliseconds since 1970. */
  readonly at: number;
}

export function versionOf(stored: unknown): number {
  return Number((Object(stored) as { version?: unknown }).version);
}

const startTimes = new WeakMap<Transaction, number>();

export async function setAside(
  transaction: Transaction,
  record: StoredRecord,
  reason: SetAside['reason'],
): Promise<void> {
  // One time for a whole transaction, by which the player is shown its records together.
  const at = startTimes.get(transaction) ?? Date.now();
  startTimes.set(transaction, at);
  const entry: SetAside = { version: 1, ...record, reason, at };
  await transaction.objectStore(SET_ASIDE).add(entry);
}

/** Runs `work` all or nothing. It must await only the transaction, or the browser commits half of it. */
export async function transact<T>(
  database: Database,
  stores: readonly string[],
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = await database.begin([...stores, SET_ASIDE]);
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
  if (versionOf(stored) > version) {
    warn(`A stored ${name} was saved by a newer Grudge. It is left as it is, and is not used here.`);
    return NEWER;
  }
  const { success, data } = schema.safeParse(found.value);
  if (success && found.version === version) return data;
  await setAside(transaction, { store, key, stored }, 'damaged');
  await transaction.objectStore(store).delete(key);
  warn(`A stored ${name} could not be read. It has been set aside under Storage, and the rest are in use.`);
  return undefined;
}
