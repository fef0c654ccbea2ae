import { NOBODY } from '../../engine/world.ts';
import type { Values } from './probe.ts';

/** Something that happened in the game, a bot's decision, or an edit made by hand. */
export interface Note {
  readonly kind: 'event' | 'decision' | 'edit';
  readonly tick: number;
  readonly bot: number;
  readonly other: number;
  readonly text: string;
}

export type ChangeKind =
  | 'recalled'
  | 'seen'
  | 'heard'
  | 'told'
  | 'misremembered'
  | 'contradicted'
  | 'forgotten'
  | 'planted'
  | 'wiped';

/** One step in the history of a bot's record. */
export interface Change {
  readonly kind: ChangeKind;
  readonly tick: number;
  readonly bot: number;
  /** Who told it, or NOBODY. */
  readonly other: number;
  readonly witness: number;
  /** An index into the probe's stores. */
  readonly store: number;
  readonly place: number;
  /** When the witness saw it, in seconds of the match. */
  readonly seenAt: number;
  readonly values: Values;
  /** What was really seen or said, if misremembered; what had been believed, if contradicted. */
  readonly versus: { readonly place: number; readonly values: Values; readonly seenAt: number } | undefined;
}

export type Happening = Note | Change;

/** One bot's knowledge and accuracy, at each of the journal's `sampleTicks`. */
export interface Progress {
  readonly knowledge: number[];
  readonly accuracy: number[];
}

/** Shared out among the bots. A bot that has used up its share loses its oldest quarter. */
const MOST_HAPPENINGS = 200_000;
const FEWEST_PER_BOT = 200;

/** The index of the first happening after a tick. */
function indexAfter(list: readonly Happening[], tick: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What happened in a match and in its bots' minds, in order of time. */
export class Journal {
  readonly sampleTicks: number[] = [];
  readonly progress: Map<number, Progress> = new Map();
  /** Up to this tick, some bot's happenings have been dropped to save memory; -1 if none have. */
  trimmedToTick: number = -1;
  /** By bot, and under NOBODY the events and edits, which belong to the whole match. */
  private readonly lists: Map<number, Happening[]> = new Map([[NOBODY, []]]);
  private readonly mostPerBot: number;

  constructor(bots: readonly number[]) {
    this.mostPerBot = Math.max(FEWEST_PER_BOT, Math.floor(MOST_HAPPENINGS / bots.length));
    for (const bot of bots) {
      this.lists.set(bot, []);
      this.progress.set(bot, { knowledge: [], accuracy: [] });
    }
  }

  add(happening: Happening): void {
    const isShared = happening.kind === 'event' || happening.kind === 'edit';
    const list = this.lists.get(isShared ? NOBODY : happening.bot);
    if (!list || list.push(happening) <= (isShared ? MOST_HAPPENINGS : this.mostPerBot)) return;
    this.trimmedToTick = Math.max(this.trimmedToTick, list.splice(0, list.length >> 2).at(-1)!.tick);
  }

  /** A bot's happenings, or for NOBODY the match's, from one tick to another inclusive. */
  between(bot: number, fromTick: number, toTick: number): Happening[] {
    const list = this.lists.get(bot) ?? [];
    return list.slice(indexAfter(list, fromTick - 1), indexAfter(list, toTick));
  }

  /** Those of the match and of every bot, in no particular order. */
  allBetween(fromTick: number, toTick: number): Happening[] {
    return [...this.lists.keys()].flatMap((bot) => this.between(bot, fromTick, toTick));
  }
}

export function isChange(happening: Happening): happening is Change {
  return 'store' in happening;
}
