import type { Deck } from '../match/deck.ts';
import type { Feed } from '../match/feed.ts';
import type { Match } from '../match/match.ts';
import { TickClock } from './tick-clock.ts';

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
    clock.play(seconds, deck.speed, FRAME_BUDGET_MS, () => {
      playTick(() => deck.step());
      return deck.canStep && deck.match === match;
    });
    // A player who has caught up with the match must not meet it at sixteen times its speed.
    if (deck.match !== match && this.players.length > 0) deck.speed = 1;
    return clock.blend;
  }

  isOver(): boolean {
    return this.deck.main.live?.game.isOver() ?? false;
  }
}
