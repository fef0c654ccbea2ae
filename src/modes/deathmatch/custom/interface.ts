import type { ItemKind } from '../../../level/arena.ts';

/**
 * A user's brain. It is called once for each bot of a match, and returns that bot's thinker, which is called at each
 * of the bot's looks. It chooses where to go; walking, aiming and fighting are the same as for the built-in brains.
 */
export type CustomBrain = (self: Self) => Thinker;
/** One bot's own thinking: from what it perceives to what it wants. */
export type Thinker = (percept: Percept) => Wish | undefined;

/** In cells, from the arena's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A sector's point is the floor nearest its middle. */
export interface SectorInfo extends Point {
  readonly name: string;
  /** Indices into `sectors`. */
  readonly neighbours: readonly number[];
}

/** What a bot knows before it has looked: its name, the walls, and its own notes. */
export interface Self {
  readonly name: string;
  readonly sectors: readonly SectorInfo[];
  /** An index into `sectors`, or -1 for a wall. */
  sectorAt(point: Point): number;
  /** Seeded, in [0, 1). */
  random(): number;
  /** Carried to the bot's next match on this arena. */
  readonly notes: Map<string, Record<string, number>>;
}

export interface SeenEnemy extends Point {
  readonly name: string;
  /** In cells a second. */
  readonly velocity: Point;
  /** Health and armour together. */
  readonly toughness: number;
  readonly weapon: string;
}

export interface SeenPad extends Point {
  readonly kind: ItemKind;
  readonly stocked: boolean;
  /** Whether it was taken since the last look. */
  readonly taken: boolean;
}

/** As last reported by radio. */
export interface Mate extends Point {
  readonly name: string;
  readonly strength: number;
}

/** One look. */
export interface Percept extends Point {
  /** Since the match began. */
  readonly seconds: number;
  readonly alive: boolean;
  readonly sector: number;
  readonly health: number;
  readonly armour: number;
  readonly ammo: number;
  readonly energy: number;
  readonly weapon: string;
  /** Gear and health as one number, about 1 for a fighter who has just spawned. */
  readonly strength: number;
  /** These three are since the last look. */
  readonly damage: number;
  readonly killedBy: string | undefined;
  readonly killed: string | undefined;
  readonly enemies: readonly SeenEnemy[];
  readonly pads: readonly SeenPad[];
  /** Roughly where an unseen shot came from. */
  readonly shot: Point | undefined;
  /** Roughly where an item was taken, unseen. */
  readonly pickup: Point | undefined;
  /** The living teammates on its radio channel. */
  readonly mates: readonly Mate[];
  /** What they said half a second ago. */
  readonly messages: readonly { readonly from: string; readonly said: unknown }[];
  /** An estimate of the walk; Infinity where there is no way. */
  secondsTo(point: Point): number;
  /** The strength that an item would add now. */
  gainFrom(kind: ItemKind): number;
}

/** What a `Thinker` asks for. The game's own steering and aim carry it out, within a human's limits. */
export interface Wish {
  /** A point on the floor. Without one, the bot follows its instincts alone. */
  readonly goTo?: Point | undefined;
  /** Its score against the instincts, of which an even fight has 0.25 and a rifle close by about 1. */
  readonly urgency?: number | undefined;
  /** Anything that JSON can hold, for the bot's mates. */
  readonly say?: unknown;
}
