import type { SoundSlot } from '../audio/sound-slots.ts';
import type { Speaker } from '../audio/speaker.ts';
import type { Game } from '../engine/mode.ts';
import type { Actions } from '../input/actions.ts';
import type { Controls } from '../input/controls.ts';
import type { Level } from '../level/level.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Point } from './camera.ts';
import type { Dossier } from './dossier.ts';
import type { Inspection, MindDepth, Share, WeighedOption } from './inspection.ts';
import type { Minimap } from './minimap.ts';
import type { Stage } from './stage.ts';

// What a mode gives the page. Panels are described as data, so that every mode gets the same look.

/** An option in the menu, and the parameter of the same key in a link. */
export type Field = {
  readonly key: string;
  readonly label: string;
  /** Whether the other choices leave it any meaning. The menu hides it when they do not. */
  readonly appliesTo?: (choices: Choices) => boolean;
} & (
  | { readonly choices: Readonly<Record<string, string>>; readonly initial: string }
  | { readonly min: number; readonly max: number; readonly initial: number; readonly hint?: string }
);

export type Choices = Readonly<Record<string, string | number>>;

/** What the page lends a view, to draw, read input, play sound and store things. */
export interface Devices {
  readonly stage: Stage;
  readonly controls: Controls;
  readonly speaker: Speaker;
  readonly shelf: Shelf;
  /** Set for a match's past, a replay and a what-if branch, of which a view must store nothing. */
  readonly isRehearsal?: boolean;
}

/** One step of a new player's first minute. */
export interface Lesson {
  /** Their keys stand before the text, and trying one ends the lesson. Without any, it is there to be read. */
  readonly actions?: readonly string[];
  readonly text: string;
  /** In place of `text`, on these devices. */
  readonly pad?: string;
  readonly touch?: string;
}

/** A mode's face in the menu. It must stay light: whatever needs three comes through `load`. */
export interface ModeView<G extends Game = Game> {
  readonly title: string;
  readonly summary: string;
  /** Absent for a mode without levels. */
  readonly levelKind?: Level['kind'];
  readonly fields: readonly Field[];
  readonly actions: Actions;
  /** On a touch screen: a stick to move and, with `fire`, one that aims and holds that action. Without, a finger is the mouse. */
  readonly sticks?: { readonly fire?: string };
  /** In order, by a key under which the page remembers that each has been shown. */
  readonly lessons?: Readonly<Record<string, Lesson>>;
  /** Sounds that the menu lets the player replace. */
  readonly sounds?: readonly SoundSlot[];
  /** The mode's settings for these choices. With `spectate`, no seat is human. */
  settingsFor(choices: Choices, spectate: boolean, layoutSeed: number): unknown;
  /** Gives the function that puts a game on the stage. `players` are the entities that this page controls. */
  load(): Promise<(game: G, devices: Devices, players: readonly number[]) => GameView>;
  /** Loaded when the inspector is first opened. */
  inspect?(): Promise<Inspection<G>>;
}

/** One game on the stage. It reads the game, and writes nothing but its players' commands. */
export interface GameView {
  /** Writes the commands of this page's players, and notes what is needed to draw between ticks. */
  beforeTick(): void;
  /** Turns the tick's events into effects and sounds. */
  afterTick(): void;
  /** The match has jumped to another tick, perhaps an earlier one: drop trails, flashes and the like. */
  afterSeek?(): void;
  /** `blend` is how far the frame lies between the last two ticks; `seconds` is the real time since the last frame. */
  draw(blend: number, seconds: number): void;
  hud(): Hud;
  standings(): Standings;
  readonly minimap?: (() => Minimap) | undefined;
  /** What the bots have learned about this page's player. */
  readonly dossier?: (() => Dossier) | undefined;
  /** Absent for a mode whose bots have nothing to show. */
  readonly minds?: MindsView;
}

export interface Tinted {
  readonly text: string;
  readonly colour?: number;
}

/** What a view wants shown over the match. The page asks ten times a second, and lays it out. */
export interface Hud {
  readonly clock?: string;
  readonly scores: readonly { label: string; value: number; colour: number }[];
  readonly gauges?: readonly { label: string; value: number; max: number; colour: number }[];
  /** A slot shows the key of its `action`, and a finger's tap on it counts as that key. */
  readonly slots?: readonly { label: string; action: string; state: 'active' | 'ready' | 'missing' }[];
  /** Recent lines, oldest first. */
  readonly feed?: readonly { id: number; parts: readonly Tinted[] }[];
  /** What has lately been said, oldest first. */
  readonly speech?: readonly { id: number; speaker: string; colour: number; words: string; isToPlayer: boolean }[];
  readonly banner?: { title: string; detail?: string } | undefined;
  /** A line at the foot of the screen. */
  readonly note?: string;
  /** The mode's own buttons, below the note. A click counts as a tap of the action's key. */
  readonly buttons?: readonly { label: string; action: string; isDisabled?: boolean }[];
  /** From 0 to 1: how strongly the screen's edge shows harm. */
  readonly harm?: number;
}

export interface Table {
  readonly columns: readonly string[];
  /** The first cell names the row. */
  readonly rows: readonly { key: string; cells: readonly (string | number)[]; colour?: number; marked?: boolean }[];
}

/** The content of the scoreboard and of the results. */
export interface Standings {
  /** Who leads, or once the game is over who won. */
  readonly headline: string;
  readonly detail: string;
  readonly table: Table;
}

export interface MindFocus {
  readonly bot: number;
  readonly fact: string;
  // The rest matters only to a view with `depth`.
  readonly layer?: 'belief' | 'truth' | 'error';
  /** Whose knowledge: the bot's from above, the bot's through its own eyes, or its whole team's. */
  readonly scope?: 'bot' | 'eyes' | 'team';
  /** A place to pick out. */
  readonly place?: number | undefined;
  /** A fighter, when the floor should show where its opponents believe it to be. */
  readonly about?: number | undefined;
  readonly shares?: (() => readonly Share[]) | undefined;
}

export interface MindReport {
  /** What the bot is doing, and why. */
  readonly sentence: string;
  readonly options: readonly WeighedOption[];
  /** A row for each place that the bot remembers. */
  readonly records: Table;
  readonly coverage: string;
  /** The ends of the heat map's scale. */
  readonly scale: { low: string; high: string; colours?: readonly number[] };
}

/** The bots' minds, for the overlay. */
export interface MindsView {
  readonly bots: readonly { entity: number; name: string; colour: number }[];
  /** Labels by key, of the facts that can be drawn as a heat map. */
  readonly facts: Readonly<Record<string, string>>;
  /** Draws this mind on the stage from now on, or none. */
  show(focus: MindFocus | undefined): void;
  report(focus: MindFocus): MindReport;
  /** The bot drawn at a point on the floor. */
  botAt?(point: Point): number | undefined;
  readonly depth?: MindDepth;
}
