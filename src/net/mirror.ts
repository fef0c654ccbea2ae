import { inflateSync } from 'fflate';
import { emit } from '../engine/events.ts';
import { NOBODY, restoreSnapshot, takeSnapshot, TICKS_PER_SECOND } from '../engine/world.ts';
import { levelFromDocument } from '../level/formats/native.ts';
import { Match } from '../match/match.ts';
import { clamp } from '../math/scalar.ts';
import type { CommandBatch, SentCommand } from './command-bytes.ts';
import { layOut, type Row } from './layout.ts';
import { showRow } from './moments.ts';
import { Playback } from './playback.ts';
import { Prediction } from './prediction.ts';
import {
  COMMANDS_PER_MESSAGE,
  onlineMode,
  type Frame,
  type MatchStart,
  type Reveal,
  type RoomState,
} from './protocol.ts';

/** With this many commands unanswered the link is down, and the player stands still. */
const MOST_UNANSWERED = TICKS_PER_SECOND;
/** The commands that should be left waiting on the server at the worst of the jitter. */
const SPARE_COMMANDS = 1;
const PACE_PER_COMMAND = 0.012;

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
  private readonly send: (batch: CommandBatch) => void;
  private readonly playback: Playback;
  /** Absent for a spectator. */
  private readonly prediction: Prediction | undefined;
  private readonly blendedRows: readonly Row[];
  private readonly unanswered: SentCommand[] = [];
  private unsent: SentCommand[] = [];
  private answered: number = 0;

  constructor({ epoch, mode: modeName, level, settings, seat }: MatchStart, send: (batch: CommandBatch) => void) {
    const mode = onlineMode(modeName);
    const checkedLevel = level === undefined ? undefined : levelFromDocument(level, "The host's level");
    this.match = new Match(mode, { level: checkedLevel, settings });
    this.viewer = seat === null ? NOBODY : this.match.game.seats[seat].entity;
    this.epoch = epoch;
    this.send = send;
    const replication = mode.netplay.replicate(this.match.game);
    const { rows, slots } = layOut(replication.groups);
    const isPredicted = ({ group, entity }: Row): boolean =>
      this.viewer !== NOBODY && (group.isPredictedBy?.(this.viewer, entity) ?? false);
    this.playback = new Playback(slots);
    this.blendedRows = rows.filter((row) => !isPredicted(row));
    if (this.viewer !== NOBODY) {
      const predicted = { rows: rows.filter(isPredicted), slots };
      this.prediction = new Prediction(this.match.game, replication, this.viewer, predicted, this.playback);
    }
    for (const { group, entity } of rows) group.hide?.(entity);
  }

  /** False until there is something true to draw. */
  get hasPicture(): boolean {
    return this.isOver || this.playback.newest !== undefined;
  }

  /** Whether the picture has caught up with the newest frame, and stands still until the next. */
  get isWaiting(): boolean {
    return this.playback.shownTick === this.playback.newest?.tick;
  }

  /** How far, in cells, the last step found an entity's predicted position to have been wrong. A jump counts as none. */
  correctionOf(entity: number): number {
    return this.prediction?.correctionOf(entity) ?? 0;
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
    const { prediction, unanswered } = this;
    const isSending = prediction !== undefined && unanswered.length < MOST_UNANSWERED;
    if (isSending) this.post();
    const foreseen = prediction?.replay(unanswered, isSending) ?? [];
    const passed = this.playback.advance();
    // This also undoes whatever the prediction touched beyond its own rows.
    this.showPast();
    prediction?.show();
    for (const { type, actor, subject, value, x, y } of [...passed, ...foreseen]) {
      emit(this.match.game.world.events, type, actor, subject, value, x, y);
    }
  }

  private showPast(): void {
    const { moments, shownTick } = this.playback;
    for (const row of this.blendedRows) showRow(row, moments, shownTick);
    this.match.game.world.tick = Math.max(0, Math.floor(shownTick));
  }

  private post(): void {
    const { moveX, moveY, aim, buttons } = this.match.game.Command;
    const { viewer } = this;
    const command: SentCommand = [moveX[viewer], moveY[viewer], aim[viewer], buttons[viewer], this.match.tick];
    this.unanswered.push(command);
    if (this.unsent.push(command) < COMMANDS_PER_MESSAGE) return;
    this.send({ epoch: this.epoch, list: this.unsent });
    this.unsent = [];
  }
}
