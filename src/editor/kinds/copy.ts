import { createStream, randomIndex } from '../../math/random.ts';
import type { Drawing, Sheet } from '../paint/sheet.ts';
import { sectorIn, WALL, withSector } from './arena-cells.ts';

/**
 * The same arena with its sectors in another order. Memories are filed under the walls and sectors, order included,
 * so the bots cannot confuse a copy with its original even where only the items differ.
 */
function shuffleSectors(sheet: Sheet, seed: number): Sheet {
  const random = createStream(seed, 'sector order');
  const order = [...sheet.sectors.keys()];
  // Sattolo's shuffle, which leaves nothing in its place.
  for (let last = order.length - 1; last > 0; last--) {
    const other = randomIndex(random, 0, last);
    [order[last], order[other]] = [order[other], order[last]];
  }
  const sectors = [...sheet.sectors];
  order.forEach((to, from) => (sectors[to] = sheet.sectors[from]));
  return {
    ...sheet,
    sectors,
    cells: sheet.cells.map((value) => (value === WALL ? WALL : withSector(value, order[sectorIn(value)]))),
  };
}

export function copyDrawing(drawing: Drawing, title: string, seed: number): Drawing {
  return {
    ...drawing,
    title,
    sheets: drawing.kind === 'arena' ? [shuffleSectors(drawing.sheets[0], seed)] : drawing.sheets,
  };
}
