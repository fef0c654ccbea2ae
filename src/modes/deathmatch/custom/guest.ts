import * as z from 'zod/mini';
import type { SavedTable } from '../../../ai/bot-memory.ts';
import type { Seat } from '../../../engine/mode.ts';
import { SECONDS_PER_TICK } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import { checkInput, InputError, messageOf } from '../../../level/input-error.ts';
import { createStream, random } from '../../../math/random.ts';
import { NONE } from '../../../memory/records.ts';
import { RADIO_TICKS, type Minds } from '../bots/minds.ts';
import { USUAL_URGENCY } from '../brains/propose.ts';
import type { CustomBrain, SectorInfo, Self, Thinker } from './interface.ts';
import { checkPoint, describeLook, isFloor, matesOf } from './percepts.ts';

const MAX_MESSAGE_CHARACTERS = 4096;
const MAX_NOTES = 10_000;

const wishSchema = z.nullish(
  z.strictObject({
    goTo: z.nullish(z.object({ x: z.number(), y: z.number() })),
    urgency: z.optional(z.number().check(z.minimum(0), z.maximum(1000))),
    say: z.optional(z.unknown()),
  }),
);
/** Within what a memory file can hold. */
const noteKey = z.string().check(z.maxLength(200));
const notesSchema = z
  .map(noteKey, z.record(noteKey, z.number().check(z.minimum(-1e12), z.maximum(1e12))))
  .check(z.maxSize(MAX_NOTES));

/** What the guests of one match have in common. */
export interface Venue {
  readonly minds: Minds;
  readonly seats: readonly Seat[];
  readonly seed: number;
  readonly sectors: readonly SectorInfo[];
  /** By entity. */
  readonly guests: Map<number, Guest>;
}

/** One bot run by a user's brain. Its state is the user's own, so a snapshot of the match does not hold it. */
export class Guest {
  private readonly venue: Venue;
  private readonly seat: Seat;
  private readonly source: string;
  private readonly notes: Self['notes'];
  private readonly brain: CustomBrain;
  /** Made at the first look, so that notes written meanwhile count as learned in this match. */
  private think: Thinker | undefined;
  private readonly inbox: { dueTick: number; from: string; json: string }[] = [];

  constructor(venue: Venue, seat: Seat, spec: string, brain: CustomBrain, saved: SavedTable | undefined) {
    this.venue = venue;
    this.seat = seat;
    this.source = `${spec}, playing ${seat.name}`;
    this.brain = brain;
    this.notes = new Map(saved?.records.map(({ place, facts }) => [place, { ...facts }]));
  }

  /** Shows the brain the bot's look, and makes its answer the bot's errand. */
  consult(): void {
    const { minds, seats } = this.venue;
    const { clock, terrain, Errand, Goal } = minds;
    const bot = this.seat.entity;
    const due = this.inbox.filter(({ dueTick }) => dueTick <= clock.tick).length;
    const messages = this.inbox.splice(0, due).map(({ from, json }) => ({ from, said: JSON.parse(json) as unknown }));
    this.blaming(() => {
      this.think ??= this.wake();
      const answer = this.think(describeLook(minds, seats, bot, messages));
      if (answer instanceof Promise) throw new Error('a thinker must answer at once, not with a promise');
      const { goTo, urgency = USUAL_URGENCY, say } = checkInput(wishSchema, answer, 'its answer') ?? {};
      if (goTo && !isFloor(terrain.grid, goTo))
        throw new Error(`its answer: goTo: ${goTo.x}, ${goTo.y} is not on the floor`);
      const cell = goTo ? cellAt(terrain.grid, goTo.x, goTo.y) : NONE;
      if (cell !== Errand.cell[bot]) Goal.reviewTick[bot] = 0;
      Errand.cell[bot] = cell;
      Errand.urgency[bot] = urgency;
      if (say !== undefined) this.tellMates(JSON.stringify(say));
    });
  }

  saveNotes(): SavedTable {
    const notes = [...this.blaming(() => checkInput(notesSchema, this.notes, 'its notes'))];
    return {
      facts: Object.fromEntries(notes.flatMap(([, facts]) => Object.keys(facts).map((fact) => [fact, 'exact']))),
      records: notes.map(([place, facts]) => ({ place, age: 0, watched: 0, looks: 1, source: 'seen', facts })),
    };
  }

  private wake(): Thinker {
    const { venue, seat, notes, brain } = this;
    const { grid, sectorOf } = venue.minds.terrain;
    const stream = createStream(venue.seed, `guest ${seat.name}`);
    const think = brain({
      name: seat.name,
      sectors: venue.sectors,
      sectorAt(point) {
        checkPoint(point, 'sectorAt');
        return isFloor(grid, point) ? sectorOf[cellAt(grid, point.x, point.y)] : NONE;
      },
      random: () => random(stream),
      notes,
    });
    if (typeof think !== 'function') throw new Error('a brain must return the function that thinks for one bot');
    return think;
  }

  private tellMates(json: string | undefined): void {
    if (json === undefined || json.length > MAX_MESSAGE_CHARACTERS) {
      throw new Error(`its answer: say: must fit in ${MAX_MESSAGE_CHARACTERS} characters of JSON`);
    }
    const { minds, guests } = this.venue;
    const message = { dueTick: minds.clock.tick + RADIO_TICKS, from: this.seat.name, json };
    for (const mate of matesOf(minds, this.seat.entity)) guests.get(mate)?.inbox.push(message);
  }

  private blaming<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      const seconds = (this.venue.minds.clock.tick * SECONDS_PER_TICK).toFixed(1);
      throw new InputError(`${this.source}, at ${seconds} s: ${messageOf(error)}`, { cause: error });
    }
  }
}
