import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { Client } from '@colyseus/core';
import { takeSnapshot, TICKS_PER_SECOND } from '../engine/world.ts';
import { levelToDocument } from '../level/formats/native.ts';
import type { Match } from '../match/match.ts';
import type { CommandBatch } from '../net/command-bytes.ts';
import { HostedMatch, type Link } from '../net/hosted-match.ts';
import type { Reveal, ServerMessages } from '../net/protocol.ts';
import type { RoundMemory } from './round-memory.ts';

const SAVE_TICKS = 3 * TICKS_PER_SECOND;
const REVEAL_TICKS = TICKS_PER_SECOND / 2;

export function tell<Type extends keyof ServerMessages>(
  client: Client,
  type: Type,
  message: ServerMessages[Type],
): void {
  client.send(type, message);
}

export interface RoundOptions {
  /** Whether spectators watch live and see the bots' minds. */
  readonly showsMinds: boolean;
  readonly memory: RoundMemory;
  /** Tells this round's commands from those of the room's earlier ones. */
  readonly epoch: number;
}

/** One match of a room: who is tied to it, and what they are shown of its minds. */
export class Round {
  readonly match: Match;
  readonly memory: RoundMemory;
  private readonly options: RoundOptions;
  private readonly hosted: HostedMatch;
  private readonly links: Map<Client, Link> = new Map();
  private readonly spectators: Set<Client> = new Set();
  private readonly level: unknown;
  private finalReveal: Promise<Reveal> | undefined;

  constructor(match: Match, options: RoundOptions) {
    this.match = match;
    this.options = options;
    this.hosted = new HostedMatch(match);
    this.level = match.setup.level && levelToDocument(match.setup.level);
    this.memory = options.memory;
  }

  get isOver(): boolean {
    return this.finalReveal !== undefined;
  }

  admit(client: Client, seat: number | null): void {
    const { mode, setup } = this.match;
    const { epoch, showsMinds } = this.options;
    const delayTicks = seat === null && !showsMinds ? mode.netplay!.spectatorDelaySeconds * TICKS_PER_SECOND : 0;
    tell(client, 'match', { epoch, mode: mode.name, level: this.level, settings: setup.settings, seat });
    this.links.set(
      client,
      this.hosted.attach(seat, (frame) => tell(client, 'frame', frame), delayTicks),
    );
    if (seat === null) this.spectators.add(client);
    if (this.finalReveal) this.show(this.finalReveal, [client]);
  }

  dismiss(client: Client): void {
    const link = this.links.get(client);
    if (link) this.hosted.detach(link);
    this.links.delete(client);
    this.spectators.delete(client);
  }

  receive(client: Client, { epoch, list }: CommandBatch): void {
    if (epoch === this.options.epoch) this.links.get(client)?.inbox.add(list);
  }

  step(): void {
    const { match, memory, spectators } = this;
    this.hosted.step();
    if (match.game.isOver()) {
      this.finalReveal = this.snapshot(true);
      this.show(this.finalReveal, [...this.links.keys()]);
      void memory.save();
      return;
    }
    // By the seed, so that rooms which started together do not save together.
    if ((match.tick + match.setup.seed) % SAVE_TICKS === 0 && !memory.saving) void memory.save();
    if (this.options.showsMinds && spectators.size > 0 && match.tick % REVEAL_TICKS === 0) {
      this.show(this.snapshot(false), [...spectators]);
    }
  }

  private async snapshot(isFinal: boolean): Promise<Reveal> {
    const { tick, bytes } = takeSnapshot(this.match.game.world);
    return { tick, bytes: await promisify(deflateRaw)(bytes), isFinal };
  }

  private show(reveal: Promise<Reveal>, clients: readonly Client[]): void {
    void reveal.then((message) => {
      for (const client of clients) if (this.links.has(client)) tell(client, 'reveal', message);
    });
  }
}
