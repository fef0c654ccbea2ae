import { hashText, hashToHex, hashWords } from '../math/hash.ts';
import type { Grid } from './grid.ts';

export const ITEM_KINDS = ['health', 'ammo', 'energy', 'armour', 'mega', 'rifle', 'heavy'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** A cell's column and row. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface ItemSpot extends Spot {
  readonly kind: ItemKind;
}

/** The walls and the named parts of the floor: all that a bot knows of an arena before it has looked. */
export interface Terrain {
  readonly grid: Grid;
  /** Each cell's sector, or -1 for a wall. Every floor cell has one. */
  readonly sectorOf: Int32Array;
  /** Unique within the arena, because memories are saved under them. */
  readonly sectorNames: readonly string[];
}

/** A level for fighters: floor divided into named sectors, with items and spawns. */
export interface Arena extends Terrain {
  readonly kind: 'arena';
  readonly title: string;
  /** Where either list is empty, `furnish` fills it. */
  readonly items: readonly ItemSpot[];
  readonly spawns: readonly Spot[];
}

/** Identifies a terrain. Title, items and spawns are left out, so bots keep their memories when those change. */
export function fingerprintTerrain({ grid, sectorOf, sectorNames }: Terrain): string {
  const half = (salt: number): string => hashToHex(hashText(sectorNames.join('\n'), hashWords(sectorOf, salt)));
  return half(grid.width) + half(~grid.height);
}

/** Where a mode's bots keep what they learn of an arena. */
export function arenaScope(mode: string, terrain: Terrain): string {
  return `${mode}/${fingerprintTerrain(terrain)}`;
}
