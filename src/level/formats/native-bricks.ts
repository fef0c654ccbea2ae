import * as z from 'zod/mini';
import { BRICK_LIMITS, type BrickSet, type BrickStage } from '../bricks.ts';
import { InputError } from '../input-error.ts';
import { titleSchema } from './native-arena.ts';
import { readSymbolRows, rowsSchema, writeSymbolRows } from './symbol-rows.ts';

/** In the orders of `Brick`, `Drop` and `BrickColour`. */
const SYMBOLS = { bricks: '.123456789*#', drops: '.wmsflp', colours: '.roygcbpw' };
type Layer = keyof typeof SYMBOLS;

const { minWidth, maxWidth, minHeight, maxHeight, maxStages } = BRICK_LIMITS;
const rows = rowsSchema(minWidth, maxWidth, minHeight, maxHeight);

const stageFields = z.object({
  name: titleSchema,
  author: z.optional(titleSchema),
  bricks: rows,
  drops: z.optional(rows),
  colours: z.optional(rows),
});
type StageFields = z.infer<typeof stageFields>;

export const brickSetFields = z.object({
  kind: z.literal('bricks'),
  title: titleSchema,
  stages: z.array(stageFields).check(z.minLength(1), z.maxLength(maxStages)),
});
type BrickSetFields = z.infer<typeof brickSetFields>;

function stageFromFields(fields: StageFields, place: string): BrickStage {
  const { name, author } = fields;
  const width = fields.bricks[0].length;
  const height = fields.bricks.length;
  const read = (layer: Layer): Uint8Array => {
    const given = fields[layer];
    if (!given) return new Uint8Array(width * height);
    if (given.length !== height) {
      throw new InputError(`${place}.${layer}: has ${given.length} rows, but the bricks have ${height}`);
    }
    return readSymbolRows(given, width, SYMBOLS[layer], `${place}.${layer}`);
  };
  return { name, author, width, height, bricks: read('bricks'), drops: read('drops'), colours: read('colours') };
}

export function brickSetFromFields({ title, stages }: BrickSetFields, source: string): BrickSet {
  return {
    kind: 'bricks',
    title,
    stages: stages.map((stage, index) => stageFromFields(stage, `${source}: stages[${index}]`)),
  };
}

function stageToFields(stage: BrickStage): StageFields {
  const write = (layer: Layer): string[] => writeSymbolRows(stage[layer], stage.width, SYMBOLS[layer]);
  return {
    name: stage.name,
    ...(stage.author && { author: stage.author }),
    bricks: write('bricks'),
    ...(stage.drops.some(Boolean) && { drops: write('drops') }),
    ...(stage.colours.some(Boolean) && { colours: write('colours') }),
  };
}

export function brickSetToFields({ title, stages }: BrickSet): BrickSetFields {
  return { kind: 'bricks', title, stages: stages.map(stageToFields) };
}
