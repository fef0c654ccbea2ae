import { idleCommand, writeCommand, type Command } from '../engine/commands.ts';
import { eventAt, followEvents } from '../engine/events.ts';
import type { Replication } from '../engine/netplay.ts';
import { NOBODY } from '../engine/world.ts';
import type { Match } from '../match/match.ts';
import { Briefing, type TimedEvent } from './briefing.ts';
import { Inbox } from './inbox.ts';
import { capture, layOut, type Layout } from './layout.ts';
import { TICKS_PER_FRAME, type Frame } from './protocol.ts';

/** One page's tie to a hosted match. */
export interface Link {
  readonly briefing: Briefing;
  /** A spectator's is never read. */
  readonly inbox: Inbox;
  readonly send: (frame: Frame) => void;
  readonly delayFrames: number;
  readonly heldFrames: Frame[];
  readonly command: Command;
  /** False while the seat's bot plays it. */
  isDriving: boolean;
}

/** The true match. Every seat has a bot, whose commands give way to those of a person in that seat. */
export class HostedMatch {
  readonly match: Match;
  private readonly replication: Replication;
  private readonly layout: Layout;
  private readonly truth: Float64Array;
  private readonly links: Set<Link> = new Set();
  private readonly readEvents: ReturnType<typeof followEvents>;
  private readonly events: TimedEvent[] = [];

  constructor(match: Match) {
    this.match = match;
    this.replication = match.mode.netplay!.replicate(match.game);
    this.layout = layOut(this.replication.groups);
    this.truth = new Float64Array(this.layout.slots);
    this.readEvents = followEvents(match.game.world.events);
    // First, so that a recording holds what the people did.
    match.commandHooks.unshift(() => {
      for (const link of this.links) if (link.briefing.viewer !== NOBODY) this.drive(link);
    });
  }

  /** `seat` is an index into the game's seats, or null for a spectator. */
  attach(seat: number | null, send: Link['send'], delayTicks: number = 0): Link {
    const viewer = seat === null ? NOBODY : this.match.game.seats[seat].entity;
    const link: Link = {
      briefing: new Briefing(this.layout, this.replication, viewer),
      inbox: new Inbox(),
      send,
      delayFrames: delayTicks / TICKS_PER_FRAME,
      heldFrames: [],
      command: idleCommand(),
      isDriving: false,
    };
    this.links.add(link);
    return link;
  }

  detach(link: Link): void {
    if (this.links.delete(link)) this.handOver(link, false);
  }

  step(): void {
    const { match, events } = this;
    match.step();
    this.readEvents(this.keepEvent);
    if (match.tick % TICKS_PER_FRAME !== 0 && !match.game.isOver()) return;
    capture(this.layout, this.truth);
    for (const { briefing, inbox, isDriving, heldFrames, delayFrames, send } of this.links) {
      const told = briefing.events(events, match.tick, isDriving);
      heldFrames.push([match.tick, inbox.used, inbox.spare.least, briefing.changes(this.truth), told]);
      if (heldFrames.length > delayFrames) send(heldFrames.shift()!);
    }
    events.length = 0;
  }

  private readonly keepEvent = (slot: number): void => {
    const { events, tick } = this.match.game.world;
    const { type, actor, subject, value, x, y } = eventAt(events, slot);
    this.events.push({ type, actor, subject, value, x, y, tick });
  };

  private drive(link: Link): void {
    const { inbox, command, briefing } = link;
    const sent = inbox.take();
    this.handOver(link, !inbox.isSilent);
    if (!link.isDriving) return;
    if (sent) {
      [command.moveX, command.moveY, command.aim, command.buttons] = sent;
      this.replication.stampLag?.(command, this.match.tick + 1 - sent[4]);
    } else {
      this.replication.coast(command);
    }
    writeCommand(this.match.game.Command, briefing.viewer, command);
  }

  private handOver(link: Link, toHuman: boolean): void {
    if (link.isDriving === toHuman) return;
    link.isDriving = toHuman;
    this.replication.handOver?.(link.briefing.viewer, toHuman);
  }
}
