import type { Terrain } from '../level/arena.ts';
import { centreX, centreY } from '../level/grid.ts';
import { middleCell, type SectorMap } from '../level/sector-map.ts';
import type { Viewpoint } from './sight.ts';

/** A sector counts as looked over once a landmark in each of its quarters has been seen. */
export const QUARTERS = 4;
/** A set of quarters has one bit for each. */
export const ALL_QUARTERS = (1 << QUARTERS) - 1;

/** The cell in the middle of each quarter, at `sector * QUARTERS + quarter`. */
export function placeLandmarks(terrain: Terrain, { cellsOf, centreOf }: SectorMap): Int32Array {
  const { grid } = terrain;
  const landmarks = new Int32Array(cellsOf.length * QUARTERS);
  cellsOf.forEach((cells, sector) => {
    const centre = centreOf[sector];
    const quarters: number[][] = [[], [], [], []];
    for (const cell of cells) {
      const right = centreX(grid, cell) > centreX(grid, centre) ? 1 : 0;
      quarters[right + (centreY(grid, cell) > centreY(grid, centre) ? 2 : 0)].push(cell);
    }
    quarters.forEach((part, quarter) => {
      landmarks[sector * QUARTERS + quarter] = part.length > 0 ? middleCell(terrain, part) : centre;
    });
  });
  return landmarks;
}

/** Adds to a set of quarters those whose landmarks are in view. */
export function surveyQuarters(landmarks: Int32Array, view: Viewpoint, sector: number, seen: number): number {
  let quarters = seen;
  for (let quarter = 0; quarter < QUARTERS; quarter++) {
    if (quarters & (1 << quarter)) continue;
    if (view.seesCell(landmarks[sector * QUARTERS + quarter])) quarters |= 1 << quarter;
  }
  return quarters;
}

/** The landmark of the first quarter missing from an incomplete set. */
export function unseenLandmark(landmarks: Int32Array, sector: number, seen: number): number {
  return landmarks[sector * QUARTERS + 31 - Math.clz32(~seen & (seen + 1))];
}
