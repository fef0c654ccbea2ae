// A hosted match and its mirrors, joined by links that delay, in simulated time.
import { SECONDS_PER_TICK } from '../../src/engine/world.ts';
import { levelToDocument } from '../../src/level/formats/native.ts';
import { Match, type MatchOptions } from '../../src/match/match.ts';
import { createStream, randomSpread } from '../../src/math/random.ts';
import { HostedMatch, type Link } from '../../src/net/hosted-match.ts';
import { Mirror } from '../../src/net/mirror.ts';
import { TICKS_PER_FRAME, type Frame, type OnlineMode } from '../../src/net/protocol.ts';

const TICK_MS = 1000 * SECONDS_PER_TICK;

export interface Delay {
  readonly roundTripMs: number;
  /** Each message, each way, is early or late by up to half of this. As over TCP, none overtakes another. */
  readonly jitterMs: number;
}

export interface SimulatedPage {
  readonly mirror: Mirror;
  readonly link: Link;
  /** Every frame that the server has sent it. */
  readonly frames: Frame[];
  /** Called before and after each of the mirror's steps. */
  play: (step: () => void) => void;
}

export class SimulatedServer {
  readonly match: Match;
  readonly hosted: HostedMatch;
  private readonly random: Int32Array;
  private ticks: number = 0;
  private nowMs: number = 0;
  private due: { atMs: number; run: () => void }[] = [];

  constructor(mode: OnlineMode, { level, settings = {}, ...options }: MatchOptions) {
    const admitted = mode.netplay.admit(mode.settings.parse(settings), level);
    this.match = new Match(mode, { ...options, level, settings: admitted });
    this.hosted = new HostedMatch(this.match);
    this.random = createStream(options.seed ?? 1, 'jitter');
  }

  connect(seat: number | null, delay: Delay): SimulatedPage {
    const { mode, setup } = this.match;
    const [up, down] = [this.pipe(delay), this.pipe(delay)];
    const level = setup.level && levelToDocument(setup.level);
    const mirror = new Mirror({ epoch: 0, mode: mode.name, level, settings: setup.settings, seat }, ({ list }) => {
      up(() => link.inbox.add(list));
    });
    const link = this.hosted.attach(seat, (frame) => {
      page.frames.push(frame);
      down(() => mirror.receive(frame));
    });
    const page: SimulatedPage = { mirror, link, frames: [], play: (step) => step() };
    const runPage = (): void => {
      if (mirror.hasPicture) page.play(() => mirror.step());
      this.at(this.nowMs + TICK_MS / mirror.pace, runPage);
    };
    this.at(this.nowMs + TICK_MS / 3, runPage);
    return page;
  }

  run(ticks: number, afterEach: () => void = () => {}): void {
    for (let left = ticks; left > 0 && !this.match.game.isOver(); left--) {
      const endMs = this.nowMs + TICK_MS;
      while (this.due.length > 0 && this.due[0].atMs < endMs) {
        const { atMs, run } = this.due.shift()!;
        this.nowMs = atMs;
        run();
      }
      this.nowMs = endMs;
      // As a room does, a frame at a time.
      if (++this.ticks % TICKS_PER_FRAME !== 0) continue;
      for (let tick = 0; tick < TICKS_PER_FRAME && !this.match.game.isOver(); tick++) {
        this.hosted.step();
        afterEach();
      }
    }
  }

  private at(atMs: number, run: () => void): void {
    this.due.splice(this.due.findLastIndex((task) => task.atMs <= atMs) + 1, 0, { atMs, run });
  }

  private pipe({ roundTripMs, jitterMs }: Delay): (deliver: () => void) => void {
    let lastMs = 0;
    return (deliver) => {
      lastMs = Math.max(lastMs, this.nowMs + (roundTripMs + jitterMs * randomSpread(this.random, 0)) / 2);
      this.at(lastMs, deliver);
    };
  }
}
