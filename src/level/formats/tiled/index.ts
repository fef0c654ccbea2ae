import type { Arena, Terrain } from '../../arena.ts';
import { findSectors } from '../../find-sectors.ts';
import type { Grid } from '../../grid.ts';
import { InputError } from '../../input-error.ts';
import { Tally, titleOfFile, toTitle, type Imported } from '../imported.ts';
import { Companions, type ReadBeside } from './companions.ts';
import { checkMap } from './document.ts';
import { placeFurniture } from './furniture.ts';
import { checkExtent, forEachTile, readLayers, type Bounds } from './layers.ts';
import { readThings, type Thing } from './objects.ts';
import { boundsOf, Painter } from './shapes.ts';
import { readTiles } from './tilesets.ts';
import { chooseWalls, type MapParts } from './walls.ts';
import { xmlToJson } from './xml.ts';

/** Cells and edges that drawing the objects may touch: a fraction of a second. */
const MAX_PAINTING = 2 ** 24;

export interface TiledOptions {
  /** The layers that are the walls. Without any, the map must say so itself, or a `WallQuestion` is thrown. */
  readonly wallLayers?: readonly string[] | undefined;
  /** Gives the tilesets and templates that the map names. */
  readonly readBeside?: ReadBeside | undefined;
}

/** An infinite map is cut to what is drawn on it. */
function drawnBounds({ layers, source }: MapParts, solids: readonly Thing[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  for (const layer of layers) forEachTile(layer, include);
  for (const { x, y, width, height } of solids.map(({ shape }) => boundsOf(shape))) {
    include(Math.floor(x), Math.floor(y));
    include(Math.ceil(x + width) - 1, Math.ceil(y + height) - 1);
  }
  if (left > right) throw new InputError(`${source}: the map is infinite and has nothing drawn on it`);
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  checkExtent(bounds, `${source}: the drawn part of the map`);
  return bounds;
}

/** Shapes of one name make one sector; later shapes lie over earlier ones. */
function paintSectors(rooms: readonly Thing[], grid: Grid, painter: Painter, source: string): [Terrain, string[]] {
  const sectorOf = new Int32Array(grid.open.length).fill(-1);
  const numbers = new Map<string, number>();
  rooms.forEach(({ name, shape }, index) => {
    const key = name || `Sector ${index + 1}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    painter.paint(shape, sectorOf, numbers.get(key)!);
  });
  const terrain = findSectors(grid, { sectorOf, sectorNames: [...numbers.keys()] }, source);
  const [kept, bare] = [new Set(terrain.sectorNames), new Tally()];
  for (const name of numbers.keys()) if (!kept.has(name)) bare.add(name);
  return [terrain, bare.toNotes('Sectors that cover no floor are left out')];
}

/** Makes an arena of a Tiled map, given as XML text or as JSON data. */
export async function importTiled(
  content: string | object,
  source: string,
  { wallLayers = [], readBeside }: TiledOptions,
): Promise<Imported<Arena>> {
  const map = checkMap(typeof content === 'string' ? xmlToJson(content, source) : content, source);
  if (!map.infinite) checkExtent(map, `${source}: width and height`);
  const layers = await readLayers(map, source);
  const companions = new Companions(source, readBeside);
  const tiles = await readTiles(map.tilesets, companions);
  const parts = { source, layers, tiles, things: await readThings(map, layers, tiles, companions, source) };

  const walls = chooseWalls(parts, wallLayers);
  const solids = new Set(walls.chosen.flatMap(({ things }) => things));
  const bounds = map.infinite ? drawnBounds(parts, [...solids]) : { x: 0, y: 0, width: map.width, height: map.height };
  const painter = new Painter(bounds, MAX_PAINTING, () => {
    throw new InputError(`${source}: the objects cover more than the limit of ${MAX_PAINTING} cells in all`);
  });
  const grid = {
    width: bounds.width,
    height: bounds.height,
    open: new Uint8Array(bounds.width * bounds.height).fill(1),
  };
  for (const wall of walls.chosen) {
    wall.forEachTile((x, y) => {
      const cell = painter.cellAt(x, y);
      if (cell >= 0) grid.open[cell] = 0;
    });
  }
  for (const { shape } of solids) painter.paint(shape, grid.open, 0);

  const things = parts.things.filter((thing) => !solids.has(thing));
  const rooms = things.filter(({ role }) => role === 'sector');
  const [terrain, sectorNotes] = paintSectors(rooms, grid, painter, source);
  const { items, spawns, notes } = placeFurniture({ ...parts, things }, grid, painter);
  const skipped = new Tally();
  for (const { role, label } of things) if (!role) skipped.add(label);
  const titled = map.properties.find(({ name }) => /^(title|name)$/i.test(name))?.value;
  const title = (typeof titled === 'string' && toTitle(titled)) || titleOfFile(source);
  return {
    level: { kind: 'arena', title, ...terrain, items, spawns },
    notes: [...walls.notes, ...companions.toNotes(), ...sectorNotes, ...notes, ...skipped.toNotes('Objects skipped')],
    walls: { chosen: walls.chosen.map(({ name }) => name), choices: walls.choices },
  };
}
