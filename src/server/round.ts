import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { Client } from '@colyseus/core';
import type { Logger } from 'pino';
import type { BotMemory } from '../ai/bot-memory.ts';
import { takeSnapshot, TICKS_PER_SECOND } from '../engine/world.ts';
import { levelToDocument } from '../level/formats/native.ts';
import type { Match } from '../match/match.ts';
import type { CommandBatch } from '../net/command-bytes.ts';
import { HostedMatch, type Link } from '../net/hosted-match.ts';
import type { Reveal, ServerMessages } from '../net/protocol.ts';
import type { MemoryKeeper } from './memory-keeper.ts';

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
  /** Absent if what the bots learn is not to be kept. */
  readonly keeper: MemoryKeeper | undefined;
  readonly log: Logger;
  /** Tells this round's commands from those of the room's earlier ones. */
  readonly epoch: number;
}

/** One match of a room: who is tied to it, what they are shown of its minds, and the saving of those. */
export class Round {
  readonly match: Match;
  private readonly options: RoundOptions;
  private readonly hosted: HostedMatch;
  private readonly links: Map<Client, Link> = new Map();
  private readonly spectators: Set<Client> = new Set();
  private readonly level: unknown;
  private saved: readonly BotMemory[];
  private saving: Promise<void> | undefined;
  private finalReveal: Promise<Reveal> | undefined;

  constructor(match: Match, options: RoundOptions) {
    this.match = match;
    this.options = options;
    this.hosted = new HostedMatch(match);
    this.level = match.setup.level && levelToDocument(match.setup.level);
    this.saved = match.startingMemories;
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
    const { match, spectators } = this;
    this.hosted.step();
    if (match.game.isOver()) {
      this.finalReveal = this.snapshot(true);
      this.show(this.finalReveal, [...this.links.keys()]);
      void this.save();
      return;
    }
    // By the seed, so that rooms which started together do not save together.
    if ((match.tick + match.setup.seed) % SAVE_TICKS === 0 && !this.saving) void this.save();
    if (this.options.showsMinds && spectators.size > 0 && match.tick % REVEAL_TICKS === 0) {
      this.show(this.snapshot(false), [...spectators]);
    }
  }

  /** Never rejects: the match goes on without storage, and what a failed save held goes out with the next. */
  async save(): Promise<void> {
    while (this.saving) await this.saving;
    const { keeper, log } = this.options;
    const { game, mode, setup } = this.match;
    const now = game.saveMemories();
    if (!keeper || now.length === 0) return;
    this.saving = keeper
      .save(mode.memoryScope(setup.level), this.saved, now)
      .then(
        () => void (this.saved = now),
        (error: unknown) => log.error({ err: error }, 'memories not saved'),
      )
      .finally(() => (this.saving = undefined));
    await this.saving;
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
