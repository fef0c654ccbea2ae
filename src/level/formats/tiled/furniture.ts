import type { ItemSpot, Spot } from '../../arena.ts';
import type { Grid } from '../../grid.ts';
import { InputError } from '../../input-error.ts';
import { Tally } from '../imported.ts';
import { MOST } from './document.ts';
import { forEachTile } from './layers.ts';
import { middleOf, type Painter } from './shapes.ts';
import type { Furniture } from './vocabulary.ts';
import type { MapParts } from './walls.ts';

interface Piece {
  readonly kind: Furniture;
  readonly cell: number;
}

function findPieces({ source, layers, tiles, things }: MapParts, painter: Painter): Piece[] {
  const pieces: Piece[] = [];
  const add = (kind: Furniture | undefined, x: number, y: number): void => {
    if (kind && pieces.push({ kind, cell: painter.cellAt(x, y) }) > MOST.objects) {
      throw new InputError(`${source}: over the limit of ${MOST.objects} items and spawns`);
    }
  };
  for (const { role, shape } of things) if (role !== 'sector') add(role, middleOf(shape).x, middleOf(shape).y);
  if ([...tiles.meanings.values()].some(({ furniture }) => furniture)) {
    for (const layer of layers) forEachTile(layer, (x, y, gid) => add(tiles.meanings.get(gid)?.furniture, x, y));
  }
  return pieces;
}

/** The items and spawns that objects and tiles stand for. */
export function placeFurniture(
  parts: MapParts,
  grid: Grid,
  painter: Painter,
): { items: ItemSpot[]; spawns: Spot[]; notes: string[] } {
  const pieces = findPieces(parts, painter);
  const [items, spawns, misplaced]: [ItemSpot[], Spot[], Tally] = [[], [], new Tally()];
  for (const { kind, cell } of pieces) {
    const spot = { x: cell % grid.width, y: Math.floor(cell / grid.width) };
    if (cell < 0) misplaced.add(`${kind} outside the map`);
    else if (grid.open[cell] === 0) misplaced.add(`${kind} in a wall`);
    else if (kind === 'spawn') spawns.push(spot);
    else items.push({ kind, ...spot });
  }
  return { items, spawns, notes: misplaced.toNotes('Left out') };
}
