import * as z from 'zod/mini';
import { DRAFT_PREFIX } from '../../storage/draft-prefix.ts';
import { SET_ASIDE, type SetAside, type StoredRecord } from '../../storage/stored-value.ts';

/** The shelf's keys by how they start, with the words for one and for many. The last fits any. */
const SHELVED = [
  [DRAFT_PREFIX, 'level', 'levels'],
  ['replay', 'replay', 'replays'],
  ['high-scores/', 'list of high scores', 'lists of high scores'],
  ['sound/', 'sound', 'sounds'],
  ['player-name', 'player name', 'player names'],
  ['settings', 'set of settings', 'sets of settings'],
  ['', 'other record', 'other records'],
] as const;

function nounsOf({ store, key }: StoredRecord): readonly string[] {
  if (store === SET_ASIDE) return ['record set aside', 'records set aside'];
  if (store !== 'shelf') return ["bot's memory", "bots' memories"];
  return SHELVED.find(([prefix]) => String(key).startsWith(prefix))!.slice(1);
}

/** "8 bots' memories, 1 level" */
export function describeRecords(records: readonly StoredRecord[]): string {
  // A replay is an entry, a file and a pin, and a journal entry is part of the memories. Alone, they still count.
  const whole = records.filter(({ store, key }) => store !== 'memoryJournal' && !String(key).startsWith('replay-'));
  const nouns = (whole.length > 0 ? whole : records).map(nounsOf);
  const counts = [...new Map(nouns.map(([one, many]) => [one, many]))].map(([one, many]) => {
    const count = nouns.filter(([noun]) => noun === one).length;
    return `${count} ${count === 1 ? one : many}`;
  });
  return counts.join(', ');
}

/** What was set aside at one time and for one reason. */
export interface Bundle {
  /** In the `setAside` store. */
  readonly keys: IDBValidKey[];
  readonly records: StoredRecord[];
  readonly reason: SetAside['reason'];
  readonly at: number;
}

const entrySchema = z.object({
  store: z.enum(['memories', 'memoryJournal', 'shelf']),
  key: z.union([z.string(), z.number(), z.array(z.string())]),
  stored: z.unknown(),
  reason: z.enum(['damaged', 'replaced']),
  at: z.number().check(z.minimum(0), z.maximum(8e15)),
});

/** The latest first. An entry that is itself unreadable is offered whole. */
export function bundleSetAside(everything: readonly StoredRecord[]): Bundle[] {
  const bundles = new Map<string, Bundle>();
  for (const held of everything.filter(({ store }) => store === SET_ASIDE)) {
    const { reason, at, ...record } = entrySchema.safeParse(held.stored).data ?? {
      ...held,
      reason: 'damaged' as const,
      at: 0,
    };
    const bundle = bundles.get(reason + at) ?? { keys: [], records: [], reason, at };
    bundle.keys.push(held.key);
    bundle.records.push(record);
    bundles.set(reason + at, bundle);
  }
  return [...bundles.values()].toReversed();
}
