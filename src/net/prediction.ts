import { writeCommand } from '../engine/commands.ts';
import { eventAt, type GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/mode.ts';
import type { Column, Replication } from '../engine/netplay.ts';
import { lerp } from '../math/scalar.ts';
import type { SentCommand } from './command-bytes.ts';
import { capture, type Layout } from './layout.ts';
import { JUMP_CELLS, showRow, type Moment } from './moments.ts';
import type { Playback } from './playback.ts';

/** The share of a correction that is still hidden one tick later. */
const EASING = 0.85;

/** A predicted position, and how far from it the entity is drawn while a correction is eased in. */
interface Guess {
  readonly values: Column['values'];
  readonly entity: number;
  value: number;
  offset: number;
  correction: number;
}

/** Plays a mirror's predicted rows on from the newest frame, by the commands that the server has yet to answer. */
export class Prediction {
  private readonly game: Game;
  private readonly replication: Replication;
  private readonly viewer: number;
  private readonly layout: Layout;
  private readonly playback: Playback;
  private readonly guesses: readonly Guess[];
  /** For each row, as last shown. */
  private readonly leads: number[];
  private readonly spareMoments: Moment[] = [];
  /** The frames, and then a moment for each command. */
  private path: Moment[] = [];

  /** `layout` lists only the predicted rows. */
  constructor(game: Game, replication: Replication, viewer: number, layout: Layout, playback: Playback) {
    this.game = game;
    this.replication = replication;
    this.viewer = viewer;
    this.layout = layout;
    this.playback = playback;
    this.leads = layout.rows.map(() => 1);
    this.guesses = layout.rows.flatMap(({ group, entity }) =>
      group.columns
        .filter(({ motion }) => motion === 'position')
        .map(({ values }) => ({ values, entity, value: Infinity, offset: 0, correction: 0 })),
    );
  }

  correctionOf(entity: number): number {
    return Math.hypot(...this.guesses.filter((guess) => guess.entity === entity).map(({ correction }) => correction));
  }

  /**
   * Works the path out afresh, and notes how far it has moved from what was last shown. With `isLastNew`, the last
   * command has not been played before, and the result holds the events that it foresees.
   */
  replay(commands: readonly SentCommand[], isLastNew: boolean): GameEvent[] {
    const { game, layout, playback, spareMoments } = this;
    const newest = playback.newest!;
    for (const row of layout.rows) showRow(row, [newest], newest.tick);
    game.world.tick = newest.tick;
    this.path = [...playback.moments];
    let events: GameEvent[] = [];
    commands.forEach((command, index) => {
      events = this.play(command);
      const moment = (spareMoments[index] ??= { tick: 0, slots: new Float64Array(layout.slots) });
      moment.tick = game.world.tick;
      capture(layout, moment.slots);
      this.path.push(moment);
    });

    this.showRows(game.world.tick - Number(isLastNew));
    for (const guess of this.guesses) {
      const error = guess.value - guess.values[guess.entity];
      const isJump = Math.abs(error) > JUMP_CELLS;
      guess.correction = isJump ? 0 : error;
      guess.offset = isJump ? 0 : (guess.offset + error) * EASING;
    }
    return isLastNew ? events.filter((event) => this.replication.foresees(this.viewer, event)) : [];
  }

  /** Writes the predicted rows to the game, to be drawn. */
  show(): void {
    const { layout, leads, playback, path } = this;
    layout.rows.forEach((row, index) => {
      if (!row.group.lead) return;
      showRow(row, path, playback.shownTick);
      leads[index] = row.group.lead(this.viewer, row.entity);
    });
    this.showRows(path.at(-1)!.tick);
    for (const guess of this.guesses) {
      guess.value = guess.values[guess.entity];
      guess.values[guess.entity] += guess.offset;
    }
  }

  private showRows(presentTick: number): void {
    const { layout, leads, playback, path } = this;
    layout.rows.forEach((row, index) => {
      showRow(row, path, leads[index] === 1 ? presentTick : lerp(playback.shownTick, presentTick, leads[index]));
    });
  }

  /** Gives the tick's events, and leaves none of them in the ring. */
  private play([moveX, moveY, aim, buttons]: SentCommand): GameEvent[] {
    const { world, Command } = this.game;
    const { events } = world;
    const before = events.written;
    writeCommand(Command, this.viewer, { moveX, moveY, aim, buttons });
    this.replication.predict(this.viewer);
    world.tick++;
    const emitted: GameEvent[] = [];
    while (events.written > before) emitted.unshift(eventAt(events, --events.written % events.type.length));
    return emitted;
  }
}
