import type { Spot, Terrain } from '../level/arena.ts';

export interface DossierSection {
  readonly title: string;
  /** Shown in place of entries. */
  readonly whenEmpty: string;
  /** `weight` sets the length of an entry's bar against the others of its section. */
  readonly entries: readonly { label: string; detail: string; weight: number }[];
}

/** What a mode's bots have learned about the player, in the player's words. */
export interface Dossier {
  readonly summary: string;
  readonly sections: readonly DossierSection[];
  /** The player's results, oldest first, and what the two counts are called. */
  readonly record: {
    readonly terms: readonly [string, string];
    readonly matches: readonly { label: string; won: number; lost: number }[];
  };
  readonly map?: {
    readonly terrain: Terrain;
    /** From 0 to 1, by sector name. */
    readonly heat: ReadonlyMap<string, number>;
    readonly marks: readonly (Spot & { symbol: string })[];
    readonly caption: string;
  };
}
