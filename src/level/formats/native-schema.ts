import * as z from 'zod/mini';
import { levelDocument } from './native.ts';

/** For editors to show, by field. A pattern applies to each row of its field. */
const FIELDS: Record<string, { description: string; pattern?: string } | undefined> = {
  rows: { description: 'From the top, all equally long: "#" is wall and "." is floor.', pattern: '^[#.]+$' },
  sectors: { description: 'The named places that bots remember. Found automatically if left out.' },
  areas: { description: 'Rectangles as [x, y, width, height]. Walls inside them are ignored.' },
  items: { description: 'On floor cells. Placed from the seed if left out.' },
  spawns: { description: 'On floor cells. Placed from the seed if left out.' },
  leftHalf: {
    description: 'Rows of the left half: "." is empty, "#" is full, and F, 7, L and J fill the corner they look like.',
    pattern: '^[.#7FLJflj]+$',
  },
  bricks: {
    description: 'Rows from the top: "." is empty, 1 to 9 are hits, "*" explodes and "#" never breaks.',
    pattern: '^[.1-9*#]+$',
  },
  drops: {
    description: 'Rows like the bricks: w wide, m multiball, s slow, f fire, l life, p points.',
    pattern: '^[.wmsflpWMSFLP]+$',
  },
  colours: {
    description: 'Rows like the bricks: red, orange, yellow, green, cyan, blue, purple or white, by first letter.',
    pattern: '^[.roygcbpwROYGCBPW]+$',
  },
};

/** The JSON Schema of the native format. Rules that span fields, such as equal row lengths, are beyond it. */
export function levelJsonSchema(): object {
  const schema = z.toJSONSchema(levelDocument, {
    io: 'input',
    override: ({ jsonSchema }) => {
      for (const [name, field] of Object.entries(jsonSchema.properties ?? {})) {
        if (typeof field !== 'object' || !FIELDS[name]) continue;
        const { description, pattern } = FIELDS[name];
        Object.assign(field, { description }, pattern && { items: { ...(field.items as object), pattern } });
      }
    },
  });
  return { title: 'Grudge level', ...schema };
}
