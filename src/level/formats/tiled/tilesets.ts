import type { Companions } from './companions.ts';
import { tilesetSchema, type Tileset } from './document.ts';
import { furnitureOf, namesWalls, solidityOf, type Furniture } from './vocabulary.ts';

/** What a tileset says of one tile. */
export interface TileMeaning {
  readonly className: string;
  readonly isSolid: boolean | undefined;
  /** Whether anything was drawn for it in Tiled's collision editor. */
  readonly hasShape: boolean;
  readonly furniture: Furniture | undefined;
}

export interface Tiles {
  /** By global id; a tile of which nothing is said has no entry. */
  readonly meanings: ReadonlyMap<number, TileMeaning>;
  /** By falling first id. A tileset that could not be read has its `source` and nothing else. */
  readonly tilesets: readonly Tileset[];
}

function meaningsOf({ firstgid, tiles, tileproperties = {} }: Tileset): [number, TileMeaning][] {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));
  for (const [id, properties] of Object.entries(tileproperties)) {
    byId.set(Number(id), { ...byId.get(Number(id)), id: Number(id), properties });
  }
  return [...byId.values()].map(({ id, type, class: named, properties, objectgroup }) => {
    const className = named || type || '';
    const isSolid = solidityOf(properties) ?? (namesWalls(className) || undefined);
    const hasShape = (objectgroup?.objects.length ?? 0) > 0;
    return [firstgid + id, { className, isSolid, hasShape, furniture: furnitureOf(properties, [className]) }];
  });
}

export async function readTiles(listed: readonly Tileset[], companions: Companions): Promise<Tiles> {
  const tilesets: Tileset[] = [];
  const seen = new Set<Tileset>();
  for (const entry of listed) {
    const external = entry.source ? await companions.read(entry.source, tilesetSchema, 'tileset') : undefined;
    // Tiled lists a file once; repeats would multiply the work that a small map can ask for.
    if (external && seen.has(external)) continue;
    if (external) seen.add(external);
    tilesets.push(external ? { ...external, source: undefined, firstgid: entry.firstgid } : entry);
  }
  tilesets.sort((a, b) => a.firstgid - b.firstgid);
  return { meanings: new Map(tilesets.flatMap(meaningsOf)), tilesets: tilesets.toReversed() };
}

export function tilesetOf({ tilesets }: Tiles, gid: number): Tileset | undefined {
  return tilesets.find(({ firstgid }) => firstgid <= gid);
}
