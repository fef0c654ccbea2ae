import { TICKS_PER_SECOND } from '../engine/world.ts';
import { InputError } from '../level/input-error.ts';
import { formatReplayFile } from '../match/replay-file.ts';
import { replayOf } from '../match/replay.ts';
import type { Timeline } from '../match/timeline.ts';
import { describeStorageFailure } from '../storage/database.ts';
import { ReplayStore } from '../storage/replay-store.ts';
import type { Shelf } from '../storage/shelf.ts';

/** A match abandoned sooner than this would only push a better replay off the list. */
const SHORTEST_TICKS = 3 * TICKS_PER_SECOND;

/** Stores a match's replay when the match ends or is left, and when the page is hidden or closed. */
export class ReplayKeeper {
  private readonly timeline: Timeline;
  private readonly store: ReplayStore;
  private readonly warn: (message: string) => void;
  private readonly listeners: AbortController = new AbortController();
  private readonly playedAt: number = Date.now();
  private savedTick: number = 0;

  constructor(timeline: Timeline, shelf: Shelf, warn: (message: string) => void) {
    this.timeline = timeline;
    this.store = new ReplayStore(shelf);
    this.warn = warn;
    document.addEventListener('visibilitychange', () => document.hidden && void this.save(), this.listeners);
    for (const leaving of ['beforeunload', 'pagehide'])
      addEventListener(leaving, () => void this.save(), this.listeners);
  }

  /** Never rejects: the game goes on without storage. */
  async save(): Promise<void> {
    const { tape, mode, setup } = this.timeline;
    const match = this.timeline.live!;
    const isFinished = match.game.isOver();
    if (match.tick === this.savedTick || (match.tick < SHORTEST_TICKS && !isFinished)) return;
    this.savedTick = match.tick;
    const { playedAt } = this;
    const entry = { id: `${playedAt}-${setup.seed}`, mode: mode.name, level: setup.level?.title, playedAt, isFinished };
    try {
      await this.store.put({ ...entry, ticks: match.tick }, formatReplayFile(replayOf(match, tape)));
    } catch (error) {
      this.savedTick = 0;
      this.warn(
        `The replay was not kept: ${error instanceof InputError ? error.message : describeStorageFailure(error)}.`,
      );
    }
  }

  stop(): Promise<void> {
    this.listeners.abort();
    return this.save();
  }
}
