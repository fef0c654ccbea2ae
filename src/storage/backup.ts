import * as z from 'zod/mini';
import { formatStored } from './backup-file.ts';
import { STORES, type Database, type Transaction } from './database.ts';
import { SET_ASIDE, setAside, transact, versionOf, type SetAside, type StoredRecord } from './stored-value.ts';

/** The keys of these only count arrivals, and mean nothing in another database. */
const QUEUES: readonly string[] = ['memoryJournal', SET_ASIDE];

/** What restoring did, in records. */
export interface Restored {
  /** Now as in the file, whether or not they were before. */
  restored: number;
  /** Set aside to make room. */
  replaced: number;
  /** Not restored, because a newer release's record is in their place. */
  skipped: number;
}

/** All that is stored, as it stood at one moment and whether or not this release can read it. */
export function readEverything(database: Database, stores: readonly string[] = STORES): Promise<StoredRecord[]> {
  return transact(database, stores, async (transaction) => {
    const lists = stores.map(async (store) => {
      const shelf = transaction.objectStore(store);
      const [keys, values] = await Promise.all([shelf.getAllKeys(), shelf.getAll()]);
      return keys.map((key, index) => ({ store, key, stored: values[index] as unknown }));
    });
    return (await Promise.all(lists)).flat();
  });
}

async function place(transaction: Transaction, record: StoredRecord): Promise<keyof Restored> {
  const { store, key, stored } = record;
  const present: unknown = await transaction.objectStore(store).get(key);
  if (versionOf(present) > versionOf(stored)) return 'skipped';
  const differs = present !== undefined && formatStored(present) !== formatStored(stored);
  if (differs) await setAside(transaction, { store, key, stored: present }, 'replaced');
  await transaction.objectStore(store).put(stored, key);
  return differs ? 'replaced' : 'restored';
}

const journalEntry = z.object({ value: z.object({ mine: z.array(z.object({ scope: z.string(), bot: z.string() })) }) });

/** A bot that a backup has only in its journal replaces the stored one too. Added to it, it could count twice. */
async function clearJournalled(transaction: Transaction, records: readonly StoredRecord[]): Promise<number> {
  const rows = transaction.objectStore('memories');
  const inBackup = new Set(records.map(({ store, key }) => JSON.stringify([store, key])));
  let cleared = 0;
  for (const { stored: entry } of records.filter(({ store }) => store === 'memoryJournal')) {
    for (const { scope, bot } of journalEntry.safeParse(entry).data?.value.mine ?? []) {
      const key = [scope, bot];
      const stored: unknown = await rows.get(key);
      if (inBackup.has(JSON.stringify(['memories', key])) || versionOf(stored) !== versionOf(entry)) continue;
      await setAside(transaction, { store: 'memories', key, stored }, 'replaced');
      await rows.delete(key);
      cleared++;
    }
  }
  return cleared;
}

/** Puts records back, all or none. It erases nothing: what stood in their place is set aside. */
export function restore(database: Database, records: readonly StoredRecord[]): Promise<Restored> {
  return transact(database, STORES, async (transaction) => {
    const counts = { restored: 0, replaced: 0, skipped: 0 };
    for (const store of QUEUES) {
      const queue = transaction.objectStore(store);
      const present = new Set((await queue.getAll()).map(formatStored));
      for (const { stored } of records.filter((record) => record.store === store)) {
        if (!present.has(formatStored(stored))) await queue.add(stored);
        counts.restored++;
      }
    }
    counts.replaced += await clearJournalled(transaction, records);
    for (const record of records) if (!QUEUES.includes(record.store)) counts[await place(transaction, record)]++;
    return { ...counts, restored: counts.restored + counts.replaced };
  });
}

/** Returns set-aside records to their places. Whatever is there now is set aside in its turn. */
export function putBack(database: Database, keys: readonly IDBValidKey[]): Promise<void> {
  return transact(database, STORES, async (transaction) => {
    const aside = transaction.objectStore(SET_ASIDE);
    for (const key of keys) {
      const record = (await aside.get(key)) as SetAside | undefined;
      if (record && (await place(transaction, record)) !== 'skipped') await aside.delete(key);
    }
  });
}

export function discard(database: Database, keys: readonly IDBValidKey[]): Promise<void> {
  return transact(database, [], async (transaction) => {
    for (const key of keys) await transaction.objectStore(SET_ASIDE).delete(key);
  });
}

export function eraseEverything(database: Database): Promise<void> {
  return transact(database, STORES, async (transaction) => {
    for (const store of STORES) await transaction.objectStore(store).clear();
  });
}
