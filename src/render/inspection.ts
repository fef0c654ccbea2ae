import type { Game } from '../engine/mode.ts';
import type { Probe } from '../match/inspect/probe.ts';
import type { Edit } from '../match/timeline.ts';
import type { Point } from './camera.ts';
import type { Choices, Field, GameView, MindFocus, MindsView } from './mode-view.ts';

// What a mode can give the inspector beyond a plain `MindsView`. Rewind, replays, branches and timings need none of it.

/** What a mode gives the inspector. It loads when that is first opened. */
export interface Inspection<G extends Game = Game> {
  /** Gives the timeline its marks, records their histories, and the plots their numbers. */
  probe(game: G): Probe;
  /** Takes the place of the view's own `minds`, and keeps their code out of the game until it is needed. */
  minds?(view: GameView): MindsView;
  /** Edits of the mode's own. Those of any probed store are offered besides. */
  whatIfs?(game: G, focus: MindFocus): WhatIf[];
}

export interface WhatIf {
  readonly label: string;
  readonly hint: string;
  readonly fields: readonly Field[];
  edit(choices: Choices): Edit;
}

/** Records that reached one bot from another a moment ago. */
export interface Share {
  readonly from: number;
  readonly to: number;
  /** From 0, just now, to 1. */
  readonly age: number;
}

export interface Term {
  readonly label: string;
  readonly value: number;
  readonly text: string;
  /** Whether more of it lowers the score. */
  readonly isCost: boolean;
}

export interface WeighedOption {
  readonly label: string;
  readonly score: number;
  /** From 1. */
  readonly rank?: number;
  readonly reason?: string;
  /** The same terms, in the same order, for every option. */
  readonly terms?: readonly Term[];
}

export interface PlaceReport {
  /** Why the bot is not going there, or that it is. */
  readonly verdict: string;
  /** Its best option, then the best of those in the place. */
  readonly options: readonly WeighedOption[];
  /** `truth` is absent for a fact that has none, such as the bot's own tally. */
  readonly facts: readonly { label: string; belief: string; truth?: string | undefined; isWrong: boolean }[];
}

export interface Knowledge {
  readonly summary: string;
  readonly knowers: readonly { bot: number; lines: readonly string[] }[];
}

/** What a view of minds can do where the bots' places lie on a floor. It honours every field of `MindFocus`. */
export interface MindDepth {
  /** Names, which are also the keys of the report's rows. */
  readonly places: readonly string[];
  placeAt(point: Point): number | undefined;
  hasTruth(fact: string): boolean;
  reportPlace(focus: MindFocus, place: number): PlaceReport;
  /** What a fighter's opponents know of it. */
  knowledgeOf(fighter: number): Knowledge;
}
