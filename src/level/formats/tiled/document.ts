import * as z from 'zod/mini';
import { checkInput, InputError } from '../../input-error.ts';
import { between } from '../native-arena.ts';

// The parts of Tiled's JSON format that matter to an arena. Values that came from XML are strings.

export const MOST = { layers: 1000, chunks: 32_768, objects: 30_000, tilesets: 1000 } as const;
/** The elements of an XML file, and the objects and properties of a JSON one. */
export const MAX_ELEMENTS = 200_000;
const FARTHEST = 1e10;
const fromText = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value)) ? Number(value) : value;
const numeric = (schema: z.ZodMiniType<number>) => z.pipe(z.transform(fromText), schema);
const real = numeric(z.number().check(...between(-FARTHEST, FARTHEST)));
const whole = numeric(z.int().check(...between(-FARTHEST, FARTHEST)));
const count = numeric(z.int().check(...between(0, 2 ** 32 - 1)));
const size = numeric(z.int().check(...between(1, FARTHEST)));
const flag = z.transform((value) => ['true', '1'].includes(String(value).toLowerCase()));
const text = z.optional(z.string());
const list = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item), []);

/** Before Tiled 1.2, JSON held properties and tiles in objects, under their names and ids. */
function listOrKeyed<Item extends z.ZodMiniType>(item: Item, toItem: (key: string, value: unknown) => object) {
  const toList = (value: unknown): unknown =>
    Array.isArray(value) || typeof value !== 'object'
      ? value
      : Object.entries(value ?? {}).map(([key, entry]) => toItem(key, entry));
  return z._default(z.pipe(z.transform(toList), z.array(item)), []);
}

const properties = listOrKeyed(z.object({ name: z.string(), value: z.optional(z.unknown()) }), (name, value) => ({
  name,
  value,
}));
export type Properties = z.infer<typeof properties>;

const points = z.optional(z.array(z.object({ x: real, y: real })));

/** What an object leaves out comes from its template. */
const object = z.object({
  name: text,
  type: text,
  class: text,
  template: text,
  gid: z.optional(count),
  x: z.optional(real),
  y: z.optional(real),
  width: z.optional(real),
  height: z.optional(real),
  rotation: z.optional(real),
  ellipse: z.optional(flag),
  capsule: z.optional(flag),
  point: z.optional(flag),
  text: z.optional(z.unknown()),
  polygon: points,
  polyline: points,
  properties,
});
export type TiledObject = z.infer<typeof object>;

export const tilesetSchema = z.object({
  firstgid: z._default(count, 1),
  source: text,
  objectalignment: text,
  tilewidth: z.optional(real),
  tileheight: z.optional(real),
  tileproperties: z.optional(z.record(z.string().check(z.regex(/^\d+$/)), properties)),
  tiles: listOrKeyed(
    z.object({
      id: count,
      type: text,
      class: text,
      properties,
      objectgroup: z.optional(z.object({ objects: list(z.unknown()) })),
    }),
    (id, tile) => ({ ...Object(tile), id }),
  ),
});
export type Tileset = z.infer<typeof tilesetSchema>;

export const templateSchema = z.object({ object, tileset: z.optional(tilesetSchema) });

/** Millions of tile ids are checked as they are copied, not here. */
const data = z.custom<string | unknown[]>((value) => typeof value === 'string' || Array.isArray(value), {
  error: 'expected tile ids, as a list or as text',
});
const line = z.optional(count);
const chunk = z.object({ x: whole, y: whole, width: size, height: size, data, line });
export type Chunk = z.infer<typeof chunk>;

const layer = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z._default(z.string(), ''),
  class: text,
  line,
  offsetx: z._default(real, 0),
  offsety: z._default(real, 0),
  properties,
  width: z.optional(count),
  height: z.optional(count),
  encoding: text,
  compression: text,
  data: z.optional(data),
  chunks: z.optional(z.array(chunk)),
  objects: list(object),
  get layers() {
    return z.optional(z.array(layer));
  },
});
export type LayerFields = z.infer<typeof layer>;

const mapSchema = z.object({
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: z._default(flag, false),
  properties,
  tilesets: list(tilesetSchema),
  layers: list(layer),
});
export type TiledMap = z.infer<typeof mapSchema>;

/** Counts before the schema copies them. Groups and image layers count as layers. */
function checkCounts(map: object, source: string): void {
  const counts = { layers: 0, chunks: 0, objects: 0, tilesets: 0 };
  const visit = (part: Record<string, unknown>): void => {
    for (const key of Object.keys(counts) as (keyof typeof counts)[]) {
      if (Array.isArray(part[key])) counts[key] += part[key].length;
      if (counts[key] > MOST[key]) throw new InputError(`${source}: over the limit of ${MOST[key]} ${key}`);
    }
    if (Array.isArray(part.layers)) for (const inner of part.layers) visit(Object(inner));
  };
  visit({ ...map });
}

/** Holds a JSON file to the size of an XML one, before the schema copies it. */
export function checkElements(file: unknown, source: string): void {
  let count = 0;
  const visit = (part: unknown, key: string): void => {
    if (typeof part !== 'object' || part === null || key === 'data') return;
    if (Array.isArray(part)) return part.forEach((inner) => visit(inner, ''));
    const keys = Object.keys(part);
    count += key === 'properties' ? keys.length : 1;
    if (count > MAX_ELEMENTS)
      throw new InputError(`${source}: over the limit of ${MAX_ELEMENTS} objects and properties`);
    for (const inner of keys) visit((part as Record<string, unknown>)[inner], inner);
  };
  visit(file, '');
}

/** Refuses, by name, what is not an orthogonal map. */
export function checkMap(fields: object, source: string): TiledMap {
  const { type, orientation = 'orthogonal', layers } = fields as Record<string, unknown>;
  const kind = typeof type === 'string' ? type : layers === undefined ? 'tileset' : 'map';
  if (kind === 'tileset' || kind === 'template') {
    throw new InputError(`${source}: this is a Tiled ${kind}, not a map; open the map that uses it`);
  }
  if (kind !== 'map') throw new InputError(`${source}: not a Tiled map: it holds a "${kind.slice(0, 40)}"`);
  const shape = typeof orientation === 'string' ? orientation.toLowerCase().slice(0, 40) : 'other';
  if (shape !== 'orthogonal') {
    const name = shape === 'staggered' ? 'staggered isometric' : shape;
    throw new InputError(`${source}: orientation: ${name} maps are not supported, only orthogonal ones`);
  }
  checkCounts(fields, source);
  checkElements(fields, source);
  return checkInput(mapSchema, fields, source);
}
