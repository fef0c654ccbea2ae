import type { Spot } from '../../level/arena.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bare, sectorIn } from './arena-cells.ts';

export interface SectorPlace extends Spot {
  readonly name: string;
  /** In cells. */
  readonly size: number;
}

/** In squared cells from the middle. */
const HIDING_COST = 16;

/** Where each sector's name belongs: near its middle, and clear of items and spawns. */
export function placeSectors({ width, height, cells, sectors }: Sheet): SectorPlace[] {
  if (sectors.length === 0) return [];
  const places = sectors.map(({ name }) => ({ name, size: 0, x: 0, y: 0 }));
  const [sumX, sumY] = [new Float64Array(sectors.length), new Float64Array(sectors.length)];
  const nearest = new Float64Array(sectors.length).fill(Infinity);
  const hidesSomething = (cell: number): boolean => {
    for (let near = Math.max(0, cell - 2); near <= cell + 2 && near < cells.length; near++)
      if (cells[near] !== bare(cells[near])) return true;
    return false;
  };
  const eachFloorCell = (visit: (sector: number, x: number, y: number) => void): void => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        if (sectorIn(cells[y * width + x]) >= 0) visit(sectorIn(cells[y * width + x]), x, y);
    }
  };
  eachFloorCell((sector, x, y) => {
    places[sector].size++;
    sumX[sector] += x;
    sumY[sector] += y;
  });
  eachFloorCell((sector, x, y) => {
    const place = places[sector];
    const squared = (x - sumX[sector] / place.size) ** 2 + (y - sumY[sector] / place.size) ** 2;
    if (squared >= nearest[sector]) return;
    const cost = squared + (hidesSomething(y * width + x) ? HIDING_COST : 0);
    if (cost >= nearest[sector]) return;
    nearest[sector] = cost;
    place.x = x;
    place.y = y;
  });
  return places;
}
