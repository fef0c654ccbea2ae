import { signal, type Signal } from '@preact/signals';
import type { Match } from '../match/match.ts';
import type { Devices, GameView, ModeView } from '../render/mode-view.ts';
import type { Playing } from '../ui/shell.ts';
import { LONGEST_FRAME_SECONDS, TickClock } from './tick-clock.ts';

const PANEL_REFRESH_MS = 100;

/** One match on the screen: it runs the ticks and draws the frames. */
export class Session implements Playing {
  readonly match: Match;
  readonly modeView: ModeView;
  readonly view: GameView;
  readonly devices: Devices;
  readonly players: readonly number[];
  readonly paused: Signal<boolean> = signal(false);
  readonly refreshes: Signal<number> = signal(0);
  private readonly clock: TickClock = new TickClock();
  private readonly listeners: AbortController = new AbortController();
  private readonly onOver: () => void;
  private frameRequest: number = 0;
  private lastFrameMs: number | undefined;
  private lastRefreshMs: number = 0;
  private hasEnded: boolean = false;

  constructor(
    match: Match,
    modeView: ModeView,
    mount: Awaited<ReturnType<ModeView['load']>>,
    devices: Devices,
    onOver: () => void,
  ) {
    this.match = match;
    this.modeView = modeView;
    this.devices = devices;
    this.onOver = onOver;
    this.players = match.game.seats.filter(({ human }) => human).map(({ entity }) => entity);
    this.view = mount(match.game, devices, this.players);
    devices.controls.use(modeView.actions);
    const pauseIfHidden = (): void => {
      if (document.hidden && this.players.length > 0) this.paused.value = true;
    };
    document.addEventListener('visibilitychange', pauseIfHidden, this.listeners);
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  dispose(): void {
    cancelAnimationFrame(this.frameRequest);
    this.listeners.abort();
    this.devices.controls.use({});
    this.devices.stage.clear();
  }

  private readonly frame = (nowMs: number): void => {
    const { match, view, clock, devices } = this;
    this.frameRequest = requestAnimationFrame(this.frame);
    const seconds = Math.min((nowMs - (this.lastFrameMs ?? nowMs)) / 1000, LONGEST_FRAME_SECONDS);
    this.lastFrameMs = nowMs;
    const isRunning = !this.paused.value && !match.game.isOver();
    if (!isRunning) devices.controls.endTick();
    for (let due = isRunning ? clock.advance(seconds) : 0; due > 0 && !match.game.isOver(); due--) {
      view.beforeTick();
      match.step();
      view.afterTick();
      devices.controls.endTick();
    }
    devices.stage.render(this.paused.value ? 0 : seconds, () => view.draw(isRunning ? clock.blend : 1, seconds));

    if (nowMs - this.lastRefreshMs >= PANEL_REFRESH_MS) {
      this.lastRefreshMs = nowMs;
      this.refreshes.value++;
    }
    if (this.hasEnded || !match.game.isOver()) return;
    this.hasEnded = true;
    this.onOver();
  };
}
