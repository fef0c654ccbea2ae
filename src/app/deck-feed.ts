import type { Deck } from '../match/deck.ts';
import type { Feed } from '../match/feed.ts';
import type { Match } from '../match/match.ts';
import { TickClock } from './tick-clock.ts';

/** A frame stops playing ticks after this long, so that a speed which the machine cannot reach does not freeze the page. */
const FRAME_BUDGET_MS = 120;

/** Plays a deck by this page's clock. */
export class DeckFeed implements Feed {
  readonly clock: TickClock = new TickClock();
  private readonly deck: Deck;

  constructor(deck: Deck) {
    this.deck = deck;
  }

  get match(): Match {
    return this.deck.match;
  }

  get players(): readonly number[] {
    return this.deck.isLive ? this.match.game.seats.filter(({ human }) => human).map(({ entity }) => entity) : [];
  }

  advance(seconds: number, isPaused: boolean, playTick: (step: () => void) => void): number {
    const { deck, clock, match } = this;
    if (isPaused || !deck.canStep) return 1;
    const deadline = performance.now() + FRAME_BUDGET_MS;
    for (let due = clock.advance(seconds, deck.speed); due > 0 && deck.canStep; due--) {
      playTick(() => deck.step());
      if (deck.match !== match) {
        // A player who has caught up with the match must not meet it at sixteen times its speed.
        if (this.players.length > 0) deck.speed = 1;
        break;
      }
      if (performance.now() > deadline) break;
    }
    return clock.blend;
  }

  isOver(): boolean {
    return this.deck.main.live?.game.isOver() ?? false;
  }
}
