import * as z from 'zod/mini';
import type { BrickSet } from '../../../level/bricks.ts';
import { hashToHex, hashWords, mixHash } from '../../../math/hash.ts';
import type { Devices } from '../../../render/mode-view.ts';
import type { Breaker } from '../mode.ts';

const KEPT = 8;

const entry = z.object({
  /** When the game began, in milliseconds since 1970. It also tells one game from another. */
  startedAt: z.number(),
  score: z.int(),
  /** From 1. */
  firstStage: z.int(),
  lastStage: z.int(),
});
export type HighScore = z.infer<typeof entry>;

export const STORED_SCORES = { name: 'list of high scores', version: 1, schema: z.array(entry) };

/** By the bricks and not the title, so that a renamed set keeps its scores and an edited one starts afresh. */
function keyOf({ stages }: BrickSet): string {
  const hash = stages.reduce((sum, { width, bricks }) => hashWords(bricks, mixHash(sum, width)), 0);
  return `high-scores/breaker/${hashToHex(hash)}`;
}

// The view is mounted again after a look at the past, and the game must still count as the same one.
const startTimes = new WeakMap<Breaker, number>();

/** The best games on one brick set. The game in hand is entered as it goes, so leaving it loses nothing. */
export class HighScores {
  readonly startedAt: number;
  /** Set when storage has refused. */
  isUnavailable: boolean = false;
  private stored: readonly HighScore[] = [];
  private savedScore: number = 0;
  private readonly game: Breaker;
  private readonly shelf: Devices['shelf'];
  private readonly key: string;
  private readonly isPlayed: boolean;

  constructor(game: Breaker, shelf: Devices['shelf'], isPlayed: boolean) {
    this.game = game;
    this.shelf = shelf;
    this.isPlayed = isPlayed;
    this.key = keyOf(game.state.set);
    this.startedAt = startTimes.get(game) ?? Date.now();
    startTimes.set(game, this.startedAt);
    shelf.get(this.key, STORED_SCORES).then(
      (stored = []) => (this.stored = stored),
      () => (this.isUnavailable = true),
    );
  }

  /** Best first. */
  get list(): HighScore[] {
    return this.withThisGame(this.stored);
  }

  save(): void {
    const score = this.thisGame()?.score ?? 0;
    if (score <= this.savedScore) return;
    this.savedScore = score;
    this.shelf
      .update(this.key, STORED_SCORES, (stored = []) => this.withThisGame(stored))
      .catch(() => (this.isUnavailable = true));
  }

  /** What was earned before the autopilot first took over. */
  private thisGame(): HighScore | undefined {
    const { Run, paddle, settings } = this.game.state;
    const score = Run.ownScore[paddle];
    if (!this.isPlayed || score === 0) return undefined;
    return { startedAt: this.startedAt, score, firstStage: settings.stage, lastStage: Run.ownStage[paddle] + 1 };
  }

  private withThisGame(stored: readonly HighScore[]): HighScore[] {
    const current = this.thisGame();
    const all = current ? [...stored.filter(({ startedAt }) => startedAt !== this.startedAt), current] : stored;
    return all.toSorted((a, b) => b.score - a.score).slice(0, KEPT);
  }
}
