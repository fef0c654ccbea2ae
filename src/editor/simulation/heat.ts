import { openNeighbour, type Grid } from '../../level/grid.ts';

/** The hottest cells are few and would leave the rest looking cold, so the scale ends at this share of them. */
const TOP_OF_SCALE = 0.99;

/** Counts by cell as shares from 0 to 1, spread `passes` cells along the floor and never through a wall. */
export function heatOf(grid: Grid, counts: Float32Array, passes: number): Float32Array {
  let heat = counts;
  for (let pass = 0; pass < passes; pass++) {
    const spread = new Float32Array(heat.length);
    for (let cell = 0; cell < heat.length; cell++) {
      if (heat[cell] === 0) continue;
      spread[cell] += heat[cell] / 5;
      for (let side = 0; side < 4; side++) {
        const next = openNeighbour(grid, cell, side);
        spread[next < 0 ? cell : next] += heat[cell] / 5;
      }
    }
    heat = spread;
  }
  const warm = heat.filter((value) => value > 0).sort();
  const top = warm[Math.floor(warm.length * TOP_OF_SCALE)] ?? 1;
  return heat.map((value) => Math.min(1, value / top));
}
