import type { Spot } from '../../level/arena.ts';
import type { Sheet } from '../paint/sheet.ts';
import { sectorIn } from './arena-cells.ts';

export interface SectorPlace extends Spot {
  readonly name: string;
  /** In cells. */
  readonly size: number;
}

/** Where each sector's name belongs: at its cell nearest its middle. */
export function placeSectors({ width, height, cells, sectors }: Sheet): SectorPlace[] {
  if (sectors.length === 0) return [];
  const places = sectors.map(({ name }) => ({ name, size: 0, x: 0, y: 0 }));
  const [sumX, sumY] = [new Float64Array(sectors.length), new Float64Array(sectors.length)];
  const nearest = new Float64Array(sectors.length).fill(Infinity);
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
    nearest[sector] = squared;
    place.x = x;
    place.y = y;
  });
  return places;
}
