import { signal, type Signal } from '@preact/signals';
import { SECONDS_PER_TICK } from '../engine/world.ts';
import type { Deck } from '../match/deck.ts';
import type { Feed } from '../match/feed.ts';
import type { Match } from '../match/match.ts';
import type { Devices, GameView, ModeView } from '../render/mode-view.ts';
import type { Playing } from '../ui/shell.ts';
import { DeckFeed } from './deck-feed.ts';
import { LONGEST_FRAME_SECONDS } from './tick-clock.ts';

const PANEL_REFRESH_MS = 100;

type Mount = Awaited<ReturnType<ModeView['load']>>;

interface Mounted {
  readonly match: Match;
  readonly players: readonly number[];
  readonly view: GameView;
}

/** One match on the screen: it draws the frames, and has its feed play the ticks. */
export class Session implements Playing {
  readonly feed: Feed;
  readonly deck: Deck | undefined;
  readonly modeView: ModeView;
  readonly devices: Devices;
  readonly paused: Signal<boolean> = signal(false);
  readonly refreshes: Signal<number> = signal(0);
  private readonly mounted: Signal<Mounted>;
  private readonly mount: Mount;
  private readonly listeners: AbortController = new AbortController();
  private readonly onOver: () => void;
  private frameRequest: number = 0;
  private lastFrameMs: number | undefined;
  /** Of the last frame. Plainer graphics would not shorten it. */
  private simulationMs: number = 0;
  private lastRefreshMs: number = 0;
  /** Match time that has passed while paused, by which the effects have yet to move on. */
  private steppedSeconds: number = 0;
  private playedTick: number = 0;
  private hasEnded: boolean = false;

  constructor(source: Feed | Deck, modeView: ModeView, mount: Mount, devices: Devices, onOver: () => void) {
    this.deck = 'advance' in source ? undefined : source;
    this.feed = 'advance' in source ? source : new DeckFeed(source);
    this.modeView = modeView;
    this.mount = mount;
    this.devices = devices;
    this.onOver = onOver;
    this.mounted = signal(this.mountView());
    devices.controls.use(this.match.mode.name, modeView.actions);
    document.addEventListener('visibilitychange', () => document.hidden && this.pauseForPlayer(), this.listeners);
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  get match(): Match {
    return this.mounted.value.match;
  }

  get view(): GameView {
    return this.mounted.value.view;
  }

  get players(): readonly number[] {
    return this.mounted.value.players;
  }

  refresh(): void {
    this.followFeed();
    if (this.match.tick !== this.playedTick) {
      this.devices.stage.effects.clear();
      this.view.afterSeek?.();
    }
    this.playedTick = this.match.tick;
    this.refreshes.value++;
  }

  stepOnce(): void {
    const { deck } = this;
    if (!deck?.canStep) return;
    this.playTick(() => deck.step());
    this.steppedSeconds += SECONDS_PER_TICK;
    this.refresh();
  }

  dispose(): void {
    cancelAnimationFrame(this.frameRequest);
    this.listeners.abort();
    this.feed.dispose?.();
    this.devices.controls.use('', {});
    this.devices.stage.clear();
  }

  /** A match of this page's own does not go on while its player cannot see it. */
  private pauseForPlayer(): void {
    if (this.deck && this.players.length > 0) this.paused.value = true;
  }

  private mountView(): Mounted {
    const { match, players } = this.feed;
    const devices = { ...this.devices, isRehearsal: this.deck?.isReal === false };
    return { match, players, view: this.mount(match.game, devices, players) };
  }

  private followFeed(): void {
    if (this.feed.match === this.match) return;
    this.devices.stage.strike();
    this.mounted.value = this.mountView();
  }

  private readonly playTick = (step: () => void): void => {
    const { view, match } = this;
    view.beforeTick();
    step();
    view.afterTick();
    this.devices.controls.endTick();
    this.playedTick = match.tick;
  };

  private readonly frame = (nowMs: number): void => {
    const { feed, deck, devices } = this;
    this.frameRequest = requestAnimationFrame(this.frame);
    const frameMs = nowMs - (this.lastFrameMs ?? nowMs);
    const seconds = Math.min(frameMs / 1000, LONGEST_FRAME_SECONDS);
    this.lastFrameMs = nowMs;
    devices.stage.governor.noteFrame(frameMs - this.simulationMs);
    devices.controls.poll();
    if (devices.stage.isLost) this.pauseForPlayer();
    const isPaused = this.paused.value;
    this.followFeed();
    if (isPaused || this.match.game.isOver()) devices.controls.endTick();
    const startMs = performance.now();
    const blend = feed.advance(seconds, isPaused, this.playTick);
    this.simulationMs = performance.now() - startMs;
    this.followFeed();
    const matchSeconds = deck && isPaused ? this.steppedSeconds : seconds * (deck?.speed ?? 1);
    this.steppedSeconds = 0;
    devices.stage.render(matchSeconds, () => this.view.draw(blend, seconds));

    if (nowMs - this.lastRefreshMs >= PANEL_REFRESH_MS) {
      this.lastRefreshMs = nowMs;
      this.refreshes.value++;
    }
    if (this.hasEnded || !feed.isOver()) return;
    this.hasEnded = true;
    this.onOver();
  };
}
