import { MAX_GRID_SIDE } from '../../grid.ts';
import { InputError } from '../../input-error.ts';
import { toTitle } from '../imported.ts';
import type { Chunk, LayerFields, Properties, TiledMap, TiledObject } from './document.ts';
import { decodeTiles } from './tile-data.ts';

/** Over all layers: 64 MB unpacked. */
const MAX_TILES = 2 ** 24;

/** In tiles. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Block extends Bounds {
  readonly tiles: Uint32Array;
}

/** A tile or object layer, taken out of its groups. */
export interface Layer {
  /** Unique within the map: the name, with its groups or a number where others share it. */
  readonly label: string;
  readonly name: string;
  readonly className: string;
  /** Outermost first. */
  readonly groups: readonly string[];
  readonly properties: Properties;
  /** In pixels, the groups' included. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly hasTiles: boolean;
  readonly blocks: readonly Block[];
  readonly objects: readonly TiledObject[];
}

type Placed = LayerFields & { readonly groups: readonly string[] };

function flatten(layers: readonly LayerFields[], group?: Placed): Placed[] {
  return layers.flatMap((fields) => {
    const layer = {
      ...fields,
      name: toTitle(fields.name),
      groups: group ? [...group.groups, group.name] : [],
      offsetx: fields.offsetx + (group?.offsetx ?? 0),
      offsety: fields.offsety + (group?.offsety ?? 0),
    };
    if (layer.type === 'group') return flatten(layer.layers ?? [], layer);
    return layer.type === 'tilelayer' || layer.type === 'objectgroup' ? [layer] : [];
  });
}

function labelLayers(layers: readonly Placed[]): string[] {
  const isUnique = (names: string[], index: number): boolean =>
    names[index] !== '' && names.indexOf(names[index]) === names.lastIndexOf(names[index]);
  const names = layers.map(({ name }) => name);
  const paths = layers.map(({ groups, name }) => [...groups, name].join('/'));
  return layers.map((_, index) => {
    if (isUnique(names, index)) return names[index];
    return isUnique(paths, index) ? paths[index] : `${paths[index]}#${index + 1}`;
  });
}

export function checkExtent({ width, height }: { width: number; height: number }, place: string): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_GRID_SIDE) return;
  throw new InputError(`${place}: it is ${width} x ${height} tiles, but the limit is 1 to ${MAX_GRID_SIDE} a side`);
}

function chunksOf(layer: Placed, map: TiledMap): Chunk[] {
  const { type, chunks, data = [], width = map.width, height = map.height, line } = layer;
  if (type !== 'tilelayer') return [];
  if (chunks || (map.infinite && data.length === 0)) return chunks ?? [];
  return [{ x: 0, y: 0, width, height, data, line }];
}

/** Unpacks every layer, once it is known that they fit the limits together. */
export async function readLayers(map: TiledMap, source: string): Promise<Layer[]> {
  const placed = flatten(map.layers);
  const labels = labelLayers(placed);
  const chunks = placed.map((layer) => chunksOf(layer, map));
  const all = chunks.flat();
  const tiles = all.reduce((sum, { width, height }) => sum + width * height, 0);
  if (tiles > MAX_TILES) {
    throw new InputError(`${source}: the layers claim ${tiles} tiles in all, over the limit of ${MAX_TILES}`);
  }

  const layers: Layer[] = [];
  for (const [index, layer] of placed.entries()) {
    const { name, groups, properties, objects, offsetx: offsetX, offsety: offsetY } = layer;
    const blocks: Block[] = [];
    for (const { x, y, width, height, data, line } of chunks[index]) {
      const chunk = layer.chunks ? `, chunk at ${x}, ${y}` : '';
      const place = `${source}: ${line ? `line ${line}: ` : ''}layer "${labels[index]}"${chunk}`;
      checkExtent({ width, height }, place);
      // Offsets of less than a tile only nudge the picture.
      blocks.push({
        x: x + Math.trunc(offsetX / map.tilewidth),
        y: y + Math.trunc(offsetY / map.tileheight),
        width,
        height,
        tiles: await decodeTiles(data, width * height, layer, place),
      });
    }
    const common = { name, groups, properties, objects, offsetX, offsetY, blocks };
    layers.push({
      ...common,
      label: labels[index],
      className: layer.class ?? '',
      hasTiles: layer.type === 'tilelayer',
    });
  }
  return layers;
}

/** Visits the cells of a layer that are not empty, in the map's own coordinates. */
export function forEachTile({ blocks }: Layer, visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, height, tiles } of blocks) {
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0; column < width; column++, index++) {
        if (tiles[index] !== 0) visit(x + column, y + row, tiles[index]);
      }
    }
  }
}
