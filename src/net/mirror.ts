import { inflateSync } from 'fflate';
import { writeCommand } from '../engine/commands.ts';
import { emit, eventAt, type GameEvent } from '../engine/events.ts';
import type { Column, Replication } from '../engine/netplay.ts';
import { NOBODY, restoreSnapshot, takeSnapshot, TICKS_PER_SECOND } from '../engine/world.ts';
import { levelFromDocument } from '../level/formats/native.ts';
import { Match } from '../match/match.ts';
import { turnBetween } from '../math/angle.ts';
import { clamp } from '../math/scalar.ts';
import { layOut, type Row } from './layout.ts';
import {
  COMMANDS_PER_MESSAGE,
  onlineMode,
  type ClientMessage,
  type Frame,
  type MatchStart,
  type Reveal,
  type RoomState,
  type SentCommand,
} from './protocol.ts';
import { Playback, type Moment } from './playback.ts';

/** A position that changes by more than this between frames, or in a correction, has jumped and is not blended. */
const JUMP_CELLS = 4;
/** The share of a correction that is still hidden one tick later. */
const EASING = 0.85;
/** With this many commands unanswered the link is down, and the player stands still. */
const MOST_UNANSWERED = TICKS_PER_SECOND;
/** The commands that should be left waiting on the server at the worst of the jitter. */
const SPARE_COMMANDS = 1;
const PACE_PER_COMMAND = 0.012;

/** A predicted position, and how far from it the entity is drawn while a correction is eased in. */
interface Guess {
  readonly values: Column['values'];
  readonly entity: number;
  value: number;
  offset: number;
  correction: number;
}

/**
 * A page's copy of a hosted match, which a mode's view draws like any other. What the player controls is predicted
 * from the newest frame and the commands sent since; the rest is blended between frames, a little in the past.
 */
export class Mirror {
  /** Never stepped: its arrays are written from frames. It has neither the true seed nor the bots' memories. */
  readonly match: Match;
  readonly viewer: number;
  /** How fast to call `step`, as a share of the tick rate, for commands to reach the server just in time. */
  pace: number = 1;
  knowsMinds: boolean = false;
  isOver: boolean = false;
  private readonly epoch: number;
  private readonly send: (message: ClientMessage) => void;
  private readonly replication: Replication;
  private readonly playback: Playback;
  private readonly predictedRows: readonly Row[];
  private readonly blendedRows: readonly Row[];
  private readonly guesses: readonly Guess[];
  private readonly unanswered: SentCommand[] = [];
  private unsent: SentCommand[] = [];
  private answered: number = 0;

  constructor({ epoch, mode: modeName, level, settings, seat }: MatchStart, send: (message: ClientMessage) => void) {
    const mode = onlineMode(modeName);
    const checkedLevel = level === undefined ? undefined : levelFromDocument(level, "The host's level");
    this.match = new Match(mode, { level: checkedLevel, settings });
    this.viewer = seat === null ? NOBODY : this.match.game.seats[seat].entity;
    this.epoch = epoch;
    this.send = send;
    this.replication = mode.netplay.replicate(this.match.game);
    const { rows, slots } = layOut(this.replication.groups);
    const isPredicted = ({ group, entity }: Row): boolean =>
      this.viewer !== NOBODY && (group.isPredictedBy?.(this.viewer, entity) ?? false);
    this.playback = new Playback(slots);
    this.predictedRows = rows.filter(isPredicted);
    this.blendedRows = rows.filter((row) => !isPredicted(row));
    this.guesses = this.predictedRows.flatMap(({ group, entity }) =>
      group.columns
        .filter(({ motion }) => motion === 'position')
        .map(({ values }) => ({ values, entity, value: Infinity, offset: 0, correction: 0 })),
    );
    for (const { group, entity } of rows) group.hide?.(entity);
  }

  /** False until there is something true to draw. */
  get hasPicture(): boolean {
    return this.isOver || this.playback.newest !== undefined;
  }

  /** How far, in cells, the last step found an entity's predicted position to have been wrong. A jump counts as none. */
  correctionOf(entity: number): number {
    return Math.hypot(...this.guesses.filter((guess) => guess.entity === entity).map(({ correction }) => correction));
  }

  /** Gives the seats the names of the people in them. */
  nameSeats(seats: RoomState['seats']): void {
    this.match.game.seats.forEach((seat, index) => {
      Object.assign(seat, { name: seats[index].name, human: seats[index].holder !== 'bot' });
    });
  }

  receive(frame: Frame): void {
    const [, used, spare] = frame;
    this.playback.add(frame);
    this.unanswered.splice(0, used - this.answered);
    this.answered = used;
    if (this.viewer !== NOBODY) this.pace = 1 - clamp(spare - SPARE_COMMANDS, -1, 8) * PACE_PER_COMMAND;
  }

  reveal({ tick, bytes, isFinal }: Reveal): void {
    if (this.isOver) return;
    const { world } = this.match.game;
    // Inflating into a buffer of the right size bounds what a server can make a page allocate.
    restoreSnapshot(world, { tick, bytes: inflateSync(bytes, { out: takeSnapshot(world).bytes }) });
    this.knowsMinds = true;
    this.isOver = isFinal;
    if (!isFinal && this.hasPicture) this.showPast();
  }

  /** Plays one tick, by the command last written for the viewer. */
  step(): void {
    if (this.isOver || !this.hasPicture) return;
    const { world, Command } = this.match.game;
    const { viewer, playback } = this;
    const command: SentCommand = [
      Command.moveX[viewer],
      Command.moveY[viewer],
      Command.aim[viewer],
      Command.buttons[viewer],
      Math.max(0, Math.floor(playback.shownTick)),
    ];
    const events = playback.advance();
    if (viewer !== NOBODY) {
      this.showPast();
      events.push(...this.predict(this.unanswered.length < MOST_UNANSWERED ? command : undefined));
    }
    // After predicting too, which may have touched more than it predicts.
    this.showPast();
    for (const { type, actor, subject, value, x, y } of events) emit(world.events, type, actor, subject, value, x, y);
  }

  private showPast(): void {
    const { shownTick, span } = this.playback;
    const [from, to] = span;
    const share = clamp((shownTick - from.tick) / (to.tick - from.tick || 1), 0, 1);
    for (const row of this.blendedRows) showRow(row, from, to, share);
    this.match.game.world.tick = Math.max(0, Math.floor(shownTick));
  }

  /** Replays the unanswered commands from the newest frame, then sends and plays one more. Gives the events foreseen. */
  private predict(command: SentCommand | undefined): GameEvent[] {
    const { world } = this.match.game;
    const newest = this.playback.newest!;
    for (const row of this.predictedRows) showRow(row, newest, newest, 0);
    world.tick = newest.tick;
    for (const earlier of this.unanswered) this.playAhead(earlier);
    for (const guess of this.guesses) {
      const error = guess.value - guess.values[guess.entity];
      const isJump = Math.abs(error) > JUMP_CELLS;
      guess.correction = isJump ? 0 : error;
      guess.offset = isJump ? 0 : (guess.offset + error) * EASING;
    }
    const events = command ? this.playAhead(command) : [];
    for (const guess of this.guesses) {
      guess.value = guess.values[guess.entity];
      guess.values[guess.entity] += guess.offset;
    }
    if (command) this.post(command);
    return events.filter((event) => this.replication.foresees(this.viewer, event));
  }

  /** Gives the tick's events, and leaves none of them in the ring. */
  private playAhead([moveX, moveY, aim, buttons]: SentCommand): GameEvent[] {
    const { world, Command } = this.match.game;
    const { events } = world;
    const before = events.written;
    writeCommand(Command, this.viewer, { moveX, moveY, aim, buttons });
    this.replication.predict(this.viewer);
    world.tick++;
    const emitted: GameEvent[] = [];
    while (events.written > before) emitted.unshift(eventAt(events, --events.written % events.type.length));
    return emitted;
  }

  private post(command: SentCommand): void {
    this.unanswered.push(command);
    if (this.unsent.push(command) < COMMANDS_PER_MESSAGE) return;
    this.send({ type: 'commands', epoch: this.epoch, list: this.unsent });
    this.unsent = [];
  }
}

/** Writes a row as it stood `share` of the way between two moments. Known at only one of them, it stands as there. */
function showRow({ group, entity, at }: Row, from: Moment, to: Moment, share: number): void {
  if (from.slots[at] === 0 && to.slots[at] === 0) return group.hide?.(entity);
  const start = from.slots[at] === 1 ? from.slots : to.slots;
  const end = to.slots[at] === 1 ? to.slots : start;
  let slot = at;
  for (const { values, steps = 1, motion } of group.columns) {
    const value = start[++slot];
    let change = 0;
    if (motion === 'angle') change = turnBetween(value / steps, end[slot] / steps);
    else if (motion === 'position' && Math.abs(end[slot] - value) < JUMP_CELLS * steps) {
      change = (end[slot] - value) / steps;
    }
    values[entity] = value / steps + change * share;
  }
}
