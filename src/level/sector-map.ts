import type { Terrain } from './arena.ts';
import { centreX, centreY, openNeighbour } from './grid.ts';

/** A way between two sectors: the middle of one unbroken stretch of their border. */
export interface Portal {
  readonly x: number;
  readonly y: number;
  readonly sectors: readonly [number, number];
}

/** How the sectors lie and join. */
export interface SectorMap {
  readonly cellsOf: readonly (readonly number[])[];
  /** The floor cell nearest each sector's middle. */
  readonly centreOf: readonly number[];
  readonly portals: readonly Portal[];
  readonly portalsOf: readonly (readonly number[])[];
  readonly neighboursOf: readonly (readonly number[])[];
}

/** The cell of a list that lies nearest the list's mean position. */
export function middleCell({ grid }: Terrain, cells: readonly number[]): number {
  let [meanX, meanY] = [0, 0];
  for (const cell of cells) {
    meanX += centreX(grid, cell) / cells.length;
    meanY += centreY(grid, cell) / cells.length;
  }
  let [middle, nearest] = [cells[0], Infinity];
  for (const cell of cells) {
    const dx = centreX(grid, cell) - meanX;
    const dy = centreY(grid, cell) - meanY;
    if (dx * dx + dy * dy >= nearest) continue;
    nearest = dx * dx + dy * dy;
    middle = cell;
  }
  return middle;
}

/** Groups cells that touch by a side or a corner. */
function splitStretches(cells: Set<number>, width: number): number[][] {
  const steps = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
  const stretches: number[][] = [];
  for (const start of cells) {
    cells.delete(start);
    const stretch = [start];
    for (const cell of stretch) for (const step of steps) if (cells.delete(cell + step)) stretch.push(cell + step);
    stretches.push(stretch);
  }
  return stretches;
}

/** Visits every cell, so call it once at set-up. */
export function mapSectors(terrain: Terrain): SectorMap {
  const { grid, sectorOf, sectorNames } = terrain;
  const cellsOf = sectorNames.map((): number[] => []);
  for (let cell = 0; cell < sectorOf.length; cell++) if (sectorOf[cell] >= 0) cellsOf[sectorOf[cell]].push(cell);

  const portals: Portal[] = [];
  const portalsOf = sectorNames.map((): number[] => []);
  const neighboursOf = sectorNames.map((): number[] => []);
  cellsOf.forEach((cells, sector) => {
    const borders = new Map<number, Set<number>>();
    for (const cell of cells) {
      for (let side = 0; side < 4; side++) {
        const next = openNeighbour(grid, cell, side);
        if (next < 0 || sectorOf[next] <= sector) continue;
        borders.set(sectorOf[next], (borders.get(sectorOf[next]) ?? new Set<number>()).add(cell));
      }
    }
    for (const [other, border] of borders) {
      neighboursOf[sector].push(other);
      neighboursOf[other].push(sector);
      for (const stretch of splitStretches(border, grid.width)) {
        const middle = middleCell(terrain, stretch);
        portalsOf[sector].push(portals.length);
        portalsOf[other].push(portals.length);
        portals.push({ x: centreX(grid, middle), y: centreY(grid, middle), sectors: [sector, other] });
      }
    }
  });
  return { cellsOf, centreOf: cellsOf.map((cells) => middleCell(terrain, cells)), portals, portalsOf, neighboursOf };
}
