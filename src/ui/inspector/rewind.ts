import { NOBODY, TICKS_PER_SECOND } from '../../engine/world.ts';
import type { Deck } from '../../match/deck.ts';
import { isChange } from '../../match/inspect/journal.ts';
import { Narrator } from '../../match/inspect/narrate.ts';
import type { Probe } from '../../match/inspect/probe.ts';
import { Scout } from '../../match/inspect/scout.ts';
import type { AnyGame } from '../../match/match.ts';
import type { Timeline } from '../../match/timeline.ts';
import type { Share } from '../../render/inspection.ts';
import type { Playing } from '../shell.ts';

/** How long the arc of a shared record stays on the floor. */
const SHARE_TICKS = 0.75 * TICKS_PER_SECOND;

interface Scouted {
  readonly scout: Scout;
  readonly narrator: Narrator;
}

/** The past of a match that this page records: the way back into it, and the journal of the timeline shown. */
export class Rewind {
  readonly deck: Deck;
  private readonly playing: Playing;
  private readonly probe: (game: AnyGame) => Probe;
  private readonly scouts: WeakMap<Timeline, Scouted> = new WeakMap();

  constructor(playing: Playing, deck: Deck, probe: (game: AnyGame) => Probe) {
    this.playing = playing;
    this.deck = deck;
    this.probe = probe;
  }

  get scouted(): Scouted {
    const { line, match } = this.deck;
    if (!this.scouts.has(line)) {
      const scout = new Scout(line, this.probe);
      this.scouts.set(line, { scout, narrator: new Narrator(match.game.seats, scout.probe.stores) });
    }
    return this.scouts.get(line)!;
  }

  readonly shares = (): Share[] => {
    const { tick } = this.deck.match;
    const latest = new Map<string, Share>();
    for (const change of this.scouted.scout.journal.allBetween(tick - SHARE_TICKS, tick)) {
      if (!isChange(change) || change.other === NOBODY) continue;
      const share = { from: change.other, to: change.bot, age: (tick - change.tick) / SHARE_TICKS };
      latest.set(`${share.from} ${share.to}`, share);
    }
    return [...latest.values()];
  };

  /** Pauses, and shows a tick. */
  seek(tick: number): void {
    this.playing.paused.value = true;
    this.deck.seek(Math.round(tick));
    this.playing.refresh();
  }
}
