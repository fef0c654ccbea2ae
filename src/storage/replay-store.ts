import * as z from 'zod/mini';
import type { Shelf } from './shelf.ts';
import type { StoredFormat } from './stored-value.ts';

/** Replays kept besides the pinned ones. */
export const LATEST_KEPT = 6;
const ENTRY = 'replay/';
const FILE = 'replay-file/';
/** Apart from the entry, so that a match still being played can be written again without reading anything first. */
const PIN = 'replay-pin/';

const entrySchema = z.object({
  id: z.string(),
  mode: z.string(),
  /** The level's title, if the mode has levels. */
  level: z.optional(z.string()),
  /** Milliseconds since 1970. */
  playedAt: z.number(),
  ticks: z.int(),
  bytes: z.int(),
  isFinished: z.boolean(),
});
type StoredEntry = z.infer<typeof entrySchema>;
export type ReplayEntry = StoredEntry & { isPinned: boolean };

const ENTRY_FORMAT: StoredFormat<StoredEntry> = { name: 'replay', version: 1, schema: entrySchema };
const PIN_FORMAT: StoredFormat<true> = { name: 'replay pin', version: 1, schema: z.literal(true) };
const FILE_FORMAT: StoredFormat<Uint8Array<ArrayBuffer>> = {
  name: 'replay',
  version: 1,
  schema: z.instanceof(Uint8Array),
};

/** The latest replay files and the pinned ones. */
export class ReplayStore {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** Newest first. */
  async list(): Promise<ReplayEntry[]> {
    const entries = await Promise.all((await this.shelf.keys(ENTRY)).map((key) => this.shelf.get(key, ENTRY_FORMAT)));
    const pins = new Set(await this.shelf.keys(PIN));
    return entries
      .filter((entry) => entry !== undefined)
      .map((entry) => ({ ...entry, isPinned: pins.has(PIN + entry.id) }))
      .toSorted((a, b) => b.playedAt - a.playedAt);
  }

  read(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.shelf.get(FILE + id, FILE_FORMAT);
  }

  /** Adds a replay or brings it up to date, and lets the oldest unpinned ones go. */
  async put(entry: Omit<StoredEntry, 'bytes'>, file: Uint8Array<ArrayBuffer>): Promise<void> {
    await this.shelf.putAll([
      { key: ENTRY + entry.id, format: ENTRY_FORMAT, value: { ...entry, bytes: file.length } },
      { key: FILE + entry.id, format: FILE_FORMAT, value: file },
    ]);
    const unpinned = (await this.list()).filter(({ isPinned }) => !isPinned);
    for (const { id } of unpinned.slice(LATEST_KEPT)) if (id !== entry.id) await this.remove(id);
  }

  pin(id: string, isPinned: boolean): Promise<void> {
    return this.shelf.update(PIN + id, PIN_FORMAT, () => isPinned || undefined);
  }

  /** The entry goes last, so that no file is ever left unlisted. */
  async remove(id: string): Promise<void> {
    await this.pin(id, false);
    await this.shelf.update(FILE + id, FILE_FORMAT, () => undefined);
    await this.shelf.update(ENTRY + id, ENTRY_FORMAT, () => undefined);
  }
}
