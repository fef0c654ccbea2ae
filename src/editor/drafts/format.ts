import * as z from 'zod/mini';
import { titleSchema } from '../../level/formats/native-arena.ts';
import { MAX_GRID_SIDE } from '../../level/grid.ts';
import type { StoredFormat } from '../../storage/stored-value.ts';
import { sectorIn, WALL } from '../kinds/arena-cells.ts';
import type { PackedDrawing, PackedSheet } from '../paint/packing.ts';
import { SYMMETRIES, type Symmetry } from '../paint/symmetry.ts';
import type { Basis } from './sector-memories.ts';

/** A level as the editor stores it. Unlike a level file, it may have any problem. */
export interface Draft {
  readonly drawing: PackedDrawing;
  readonly symmetry: Symmetry;
  /** In milliseconds since 1970. It rises with every save, and so also tells when another tab has saved. */
  readonly savedAt: number;
  /** Absent until the bots have something to remember of it. */
  readonly basis?: Basis | undefined;
}

function fillsItsGrid({ width, height, runs }: PackedSheet): boolean {
  return (
    runs.length % 2 === 0 && runs.reduce((sum, length, index) => (index % 2 ? sum : sum + length), 0) === width * height
  );
}

function hasEverySector({ runs, sectors }: PackedSheet): boolean {
  return runs.every((value, index) => index % 2 === 0 || value === WALL || sectors[sectorIn(value)] !== undefined);
}

const side = z.int().check(z.minimum(1), z.maximum(MAX_GRID_SIDE));
const sheet = z
  .object({
    name: z.string(),
    author: z.optional(z.string()),
    width: side,
    height: side,
    // A vast map has a million of these, and is checked at every save.
    runs: z.custom<number[]>((runs) => Array.isArray(runs) && runs.every((run) => Number.isInteger(run) && run >= 0)),
    sectors: z.array(z.object({ name: z.string(), pinned: z.boolean() })),
  })
  .check(z.refine(fillsItsGrid));

export const DRAFT: StoredFormat<Draft> = {
  name: 'level draft',
  version: 1,
  schema: z.object({
    drawing: z
      .object({
        kind: z.enum(['arena', 'board', 'bricks']),
        title: titleSchema,
        sheets: z.array(sheet).check(z.minLength(1)),
      })
      .check(z.refine(({ kind, sheets }) => kind !== 'arena' || sheets.every(hasEverySector))),
    symmetry: z.enum(Object.keys(SYMMETRIES) as Symmetry[]),
    savedAt: z.number(),
    basis: z.optional(
      z.object({
        scope: z.string(),
        isOwn: z.boolean(),
        sectors: z.array(z.object({ name: z.string(), shape: z.string() })),
      }),
    ),
  }),
};
