import type { BotMemory } from '../ai/bot-memory.ts';
import type { Match } from '../match/match.ts';
import { describeStorageFailure } from '../storage/database.ts';
import type { MemoryStore } from '../storage/memory-store.ts';

const SAVE_EVERY_MS = 2000;

/** Keeps a match's memories stored: every few seconds, when the page is hidden, and on demand. */
export class Autosave {
  private readonly match: Match;
  private readonly store: MemoryStore;
  private readonly warn: (message: string) => void;
  private readonly listeners: AbortController = new AbortController();
  private readonly timer: number;
  private saved: { tick: number; memories: readonly BotMemory[] };
  private appending: Promise<void> | undefined;

  constructor(match: Match, store: MemoryStore, warn: (message: string) => void) {
    this.match = match;
    this.store = store;
    this.warn = warn;
    this.saved = { tick: 0, memories: match.startingMemories };
    const save = (): void => void this.save();
    this.timer = window.setInterval(save, SAVE_EVERY_MS);
    document.addEventListener('visibilitychange', save, this.listeners);
    const saveLast = (): void => {
      store.stopSettling();
      save();
    };
    // A write begun as late as pagehide is sometimes dropped, but phones send no beforeunload.
    for (const leaving of ['beforeunload', 'pagehide']) addEventListener(leaving, saveLast, this.listeners);
  }

  /** Never rejects: the game goes on without storage, and what a failed save held goes out with the next. */
  async save(): Promise<void> {
    // Each change is measured from the last that was stored, so it must wait to hear how that one ended.
    while (this.appending) await this.appending.catch(() => {});
    const { tick } = this.match;
    const memories = tick === this.saved.tick ? [] : this.match.game.saveMemories();
    if (memories.length === 0) return;
    try {
      this.appending = this.store
        .append(this.saved.memories, memories)
        .then(() => void (this.saved = { tick, memories }))
        .finally(() => (this.appending = undefined));
      await this.appending;
      await this.store.settle();
    } catch (error) {
      this.warn(`The bots' memories are not being saved: ${describeStorageFailure(error)}. The game goes on.`);
    }
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    this.listeners.abort();
    return this.save();
  }
}
