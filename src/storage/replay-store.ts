import * as z from 'zod/mini';
import type { Shelf } from './shelf.ts';
import type { StoredFormat } from './stored-value.ts';

/** Replays kept besides the pinned ones. */
export const LATEST_KEPT = 6;
const ENTRY = 'replay/';
const FILE = 'replay-file/';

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
  isPinned: z.boolean(),
});
export type ReplayEntry = z.infer<typeof entrySchema>;

const ENTRY_FORMAT: StoredFormat<ReplayEntry> = { name: 'replay', version: 1, schema: entrySchema };
const FILE_FORMAT: StoredFormat<Uint8Array<ArrayBuffer>> = {
  name: 'replay',
  version: 1,
  schema: z.instanceof(Uint8Array),
};

/** The latest replay files and the pinned ones. An entry is written first and removed last, so no file is orphaned. */
export class ReplayStore {
  private readonly shelf: Shelf;

  constructor(shelf: Shelf) {
    this.shelf = shelf;
  }

  /** Newest first. */
  async list(): Promise<ReplayEntry[]> {
    const entries = await Promise.all((await this.shelf.keys(ENTRY)).map((key) => this.shelf.get(key, ENTRY_FORMAT)));
    return entries.filter((entry) => entry !== undefined).toSorted((a, b) => b.playedAt - a.playedAt);
  }

  read(id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.shelf.get(FILE + id, FILE_FORMAT);
  }

  /** Adds a replay or brings it up to date, and lets the oldest unpinned ones go. */
  async put(entry: Omit<ReplayEntry, 'bytes' | 'isPinned'>, file: Uint8Array<ArrayBuffer>): Promise<void> {
    await Promise.all([
      this.shelf.update(ENTRY + entry.id, ENTRY_FORMAT, (stored) => ({
        ...entry,
        bytes: file.length,
        isPinned: stored?.isPinned ?? false,
      })),
      this.shelf.update(FILE + entry.id, FILE_FORMAT, () => file),
    ]);
    const unpinned = (await this.list()).filter(({ isPinned }) => !isPinned);
    for (const { id } of unpinned.slice(LATEST_KEPT)) if (id !== entry.id) await this.remove(id);
  }

  pin(id: string, isPinned: boolean): Promise<void> {
    return this.shelf.update(ENTRY + id, ENTRY_FORMAT, (stored) => stored && { ...stored, isPinned });
  }

  async remove(id: string): Promise<void> {
    await this.shelf.update(FILE + id, FILE_FORMAT, () => undefined);
    await this.shelf.update(ENTRY + id, ENTRY_FORMAT, () => undefined);
  }
}
