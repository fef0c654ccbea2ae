import { countOf } from '../../../math/wording.ts';
import { InputError } from '../../input-error.ts';
import { WallQuestion, type WallChoice } from '../wall-question.ts';
import { forEachTile, type Layer } from './layers.ts';
import type { Thing } from './objects.ts';
import { tilesetOf, type Tiles } from './tilesets.ts';
import { mentionsWalls, namesWalls, solidityOf } from './vocabulary.ts';

/** Collision shapes on fewer of the tiles above the ground than this more likely belong to props than to walls. */
const LEAST_SHAPED_SHARE = 0.25;

/** Something that could be taken as the walls: a layer, or the tiles and objects that are marked in some way. */
export interface WallSource {
  readonly name: string;
  readonly layer?: Layer;
  readonly tileCount: number;
  readonly things: readonly Thing[];
  forEachTile(visit: (x: number, y: number) => void): void;
}

export interface Walls {
  readonly chosen: readonly WallSource[];
  readonly choices: readonly WallChoice[];
  readonly notes: readonly string[];
}

export interface MapParts {
  readonly source: string;
  readonly layers: readonly Layer[];
  readonly tiles: Tiles;
  readonly things: readonly Thing[];
}

function wallSource(
  name: string,
  layers: readonly Layer[],
  isWall: (gid: number) => boolean,
  things: readonly Thing[],
): WallSource {
  const visitAll = (visit: (x: number, y: number) => void): void => {
    for (const layer of layers) forEachTile(layer, (x, y, gid) => isWall(gid) && visit(x, y));
  };
  let tileCount = 0;
  visitAll(() => tileCount++);
  return { name, tileCount, things, forEachTile: visitAll };
}

function listSources({ layers, tiles, things }: MapParts): {
  all: WallSource[];
  marked: WallSource;
  shaped: WallSource;
} {
  const solidsByLayer = new Map(layers.map((layer): [Layer, Thing[]] => [layer, []]));
  for (const thing of things) {
    if (thing.isSolid ?? (!thing.hasOwnRole && thing.shape.points.length > 1))
      solidsByLayer.get(thing.layer)!.push(thing);
  }
  const ofTiles = (name: string, gids: Set<number>, solids: Thing[]): WallSource =>
    wallSource(name, gids.size > 0 ? layers : [], (gid) => gids.has(gid), solids);
  const meanings = [...tiles.meanings];
  const marked = ofTiles(
    '@marked',
    new Set(meanings.filter(([, { isSolid }]) => isSolid).map(([gid]) => gid)),
    things.filter(({ isSolid }) => isSolid),
  );
  const shaped = ofTiles(
    '@shapes',
    new Set(
      meanings.filter(([, tile]) => tile.hasShape && tile.isSolid !== false && !tile.furniture).map(([gid]) => gid),
    ),
    [],
  );
  const ofLayers = layers.map((layer) => ({
    ...wallSource(layer.label, [layer], () => true, solidsByLayer.get(layer)!),
    layer,
  }));
  return { all: [...ofLayers, ...[marked, shaped].filter(isFilled)], marked, shaped };
}

function isFilled({ tileCount, things }: WallSource): boolean {
  return tileCount + things.length > 0;
}

/** A layer without an empty cell. */
function isGround({ layer, tileCount }: WallSource): boolean {
  return tileCount === layer?.blocks.reduce((sum, { tiles }) => sum + tiles.length, 0);
}

function toChoice({ name, layer, tileCount, things }: WallSource): WallChoice {
  if (layer) return { name, holds: layer.hasTiles ? countOf(tileCount, 'tile') : countOf(things.length, 'shape') };
  const how = name === '@marked' ? 'marked as solid' : 'with a collision shape';
  const parts = [tileCount && countOf(tileCount, 'tile'), things.length && countOf(things.length, 'object')];
  return { name, holds: `${parts.filter(Boolean).join(' and ')} ${how}` };
}

const quote = (sources: readonly WallSource[]): string =>
  sources
    .slice(0, 10)
    .map(({ name }) => `"${name}"`)
    .join(', ');

/** The layer with a label, or else all the layers that the name, path or group fits in any letter case. */
function findNamed(sources: readonly WallSource[], wanted: string): WallSource[] {
  const exact = sources.filter(({ name }) => name === wanted);
  if (exact.length > 0) return exact;
  const typed = wanted.trim().toLowerCase();
  return sources.filter(({ name, layer }) => {
    const path = layer ? [...layer.groups, layer.name] : [];
    const names = [name, ...path, ...path.map((_, depth) => path.slice(0, depth + 1).join('/'))];
    return names.some((one) => one.toLowerCase() === typed);
  });
}

function usesMissingTileset({ layers, tiles }: MapParts): string | undefined {
  if (!tiles.tilesets.some(({ source }) => source)) return undefined;
  const used = new Set<number>();
  for (const layer of layers) forEachTile(layer, (_x, _y, gid) => used.size < 100_000 && used.add(gid));
  return [...used].map((gid) => tilesetOf(tiles, gid)?.source).find(Boolean);
}

/** What the walls are made of: the layers asked for, or else what the map leaves no doubt about. */
export function chooseWalls(parts: MapParts, wanted: readonly string[]): Walls {
  const { all, marked, shaped } = listSources(parts);
  if (all.length === 0) throw new InputError(`${parts.source}: the map has no tile or object layers`);
  const choices = all.map(toChoice);
  const ask = (reason: string): never => {
    throw new WallQuestion(parts.source, reason, choices);
  };
  if (wanted.length > 0) {
    const chosen = wanted.flatMap((name) => {
      const found = findNamed(all, name);
      return found.length > 0 ? found : ask(`there is no layer "${name.slice(0, 80)}"`);
    });
    return { chosen: [...new Set(chosen)], choices, notes: [] };
  }

  const layers = all.filter(({ layer }) => layer && solidityOf(layer.properties) !== false);
  const named = layers.filter(({ layer }) => namesWalls(layer!.name) || namesWalls(layer!.className));
  const flagged = layers.filter(({ layer }) => solidityOf(layer!.properties) || layer!.groups.some(namesWalls));
  const decide = (): WallSource[] => {
    for (const hasTiles of [true, false]) {
      const found = named.filter((source) => source.layer!.hasTiles === hasTiles && isFilled(source));
      if (found.length > 1) ask(`${quote(found)} could each be the walls`);
      if (found.length === 1) return found;
    }
    if (flagged.some(isFilled)) return flagged.filter(isFilled);
    const missing = usesMissingTileset(parts);
    if (missing) ask(`no layer is named like walls, and the tileset ${missing.slice(-100)} is not there to mark them`);
    if (isFilled(marked)) return [marked];
    const aboveGround = layers.reduce((sum, source) => sum + (isGround(source) ? 0 : source.tileCount), 0);
    if (isFilled(shaped) && shaped.tileCount >= aboveGround * LEAST_SHAPED_SHARE) return [shaped];
    return named.length > 0 ? named : ask('no layer is named like walls, and no tile is marked as solid');
  };
  const chosen = decide();
  const rivals = all.filter(
    (source) =>
      !chosen.includes(source) &&
      isFilled(source) &&
      (source === marked || flagged.includes(source) || mentionsWalls(source.name)),
  );
  const describe = (source: WallSource): string => `"${source.name}" (${toChoice(source).holds})`;
  const others = rivals.length > 0 ? ` Other wall layers to choose: ${quote(rivals)}.` : '';
  const isPlain = rivals.length === 0 && chosen.length === 1 && named.includes(chosen[0]);
  return {
    chosen,
    choices,
    notes: isPlain ? [] : [`The walls are ${chosen.slice(0, 10).map(describe).join(', ')}.${others}`],
  };
}
