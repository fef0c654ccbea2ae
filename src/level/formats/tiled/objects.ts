import { InputError } from '../../input-error.ts';
import { toTitle } from '../imported.ts';
import { besideFile, type Companions } from './companions.ts';
import { templateSchema, type TiledMap, type TiledObject } from './document.ts';
import type { Layer } from './layers.ts';
import { outlineOf, type Shape } from './shapes.ts';
import { TILE_BITS } from './tile-data.ts';
import { readTiles, tilesetOf, type Tiles } from './tilesets.ts';
import { furnitureOf, namesSector, namesWalls, solidityOf, type Furniture } from './vocabulary.ts';

/** Corners and properties, of which a template lends its own to every object made from it. */
const MAX_OBJECT_PARTS = 1_000_000;

/** An object with its template and its tile looked up. */
export interface Thing {
  readonly layer: Layer;
  readonly name: string;
  /** What to call it in a note. */
  readonly label: string;
  readonly shape: Shape;
  /** False for a caption, or for something marked as passable. */
  readonly isSolid: boolean | undefined;
  readonly role: Furniture | 'sector' | undefined;
  /** Whether the role comes from the object, and not just from the name of its layer. */
  readonly hasOwnRole: boolean;
}

function describe(object: TiledObject, tiles: Tiles, layer: Layer, map: TiledMap): Thing {
  const gid = (object.gid ?? 0) & TILE_BITS;
  const tile = tiles.meanings.get(gid);
  const tileset = gid === 0 ? undefined : tilesetOf(tiles, gid);
  const size = gid === 0 || object.width ? {} : tileSize(tileset, map);
  const offset = { x: layer.offsetX, y: layer.offsetY };
  const scale = { x: map.tilewidth, y: map.tileheight };
  const shape = outlineOf({ ...object, ...size }, tileset?.objectalignment, offset, scale);
  const name = toTitle(object.name ?? '');
  const className = toTitle(object.class || object.type || tile?.className || '');
  const common = { layer, name, shape, label: className || name || (gid === 0 ? 'unnamed' : 'unnamed tile') };
  if (object.text !== undefined)
    return { ...common, label: 'text', isSolid: false, role: undefined, hasOwnRole: false };

  const layerNames = [layer.className, layer.name];
  const canBeSector = shape.closed && gid === 0;
  // A room may well be called "Rifle range" or "North wall".
  if (canBeSector && (namesSector(className) || (className === '' && layerNames.some(namesSector)))) {
    return { ...common, isSolid: undefined, role: 'sector', hasOwnRole: namesSector(className) };
  }
  const isSolid = solidityOf(object.properties) ?? ([className, name].some(namesWalls) || tile?.isSolid);
  const own = furnitureOf(object.properties, [className, name]) ?? tile?.furniture;
  const role = own ?? (canBeSector && layerNames.some(namesSector) ? 'sector' : furnitureOf([], layerNames));
  return { ...common, isSolid, role, hasOwnRole: own !== undefined };
}

/** Old maps give no size for a tile object. */
function tileSize(tileset: ReturnType<typeof tilesetOf>, map: TiledMap): { width: number; height: number } {
  return { width: tileset?.tilewidth ?? map.tilewidth, height: tileset?.tileheight ?? map.tileheight };
}

export async function readThings(
  map: TiledMap,
  layers: readonly Layer[],
  mapTiles: Tiles,
  companions: Companions,
  source: string,
): Promise<Thing[]> {
  const tilesByTemplate = new Map<string, Tiles>();
  const applyTemplate = async (own: TiledObject, path: string): Promise<[TiledObject, Tiles]> => {
    const template = await companions.read(path, templateSchema, 'template');
    if (!template) return [own, mapTiles];
    const { object, tileset } = template;
    const merged = { ...object, ...own, properties: [...object.properties, ...own.properties] };
    if (own.gid !== undefined || !tileset?.source) return [merged, mapTiles];
    if (!tilesByTemplate.has(path)) {
      tilesByTemplate.set(
        path,
        await readTiles([{ ...tileset, source: besideFile(path, tileset.source) }], companions),
      );
    }
    return [merged, tilesByTemplate.get(path)!];
  };

  const things: Thing[] = [];
  let parts = 0;
  for (const layer of layers) {
    for (const own of layer.objects) {
      const [object, tiles] = own.template ? await applyTemplate(own, own.template) : [own, mapTiles];
      parts += object.properties.length + ((object.polygon ?? object.polyline)?.length ?? 0);
      if (parts > MAX_OBJECT_PARTS) {
        throw new InputError(`${source}: the objects are over the limit of ${MAX_OBJECT_PARTS} corners and properties`);
      }
      things.push(describe(object, tiles, layer, map));
    }
  }
  return things;
}
