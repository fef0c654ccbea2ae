import { findRegions, isOpen, type Grid } from './grid.ts';

const WIDEST_DOOR = 4;
const DEEPEST_DOOR = 8;
const WIDEST_PILLAR = 4;

/** The grid without its small free-standing blocks, whose gaps to the walls would pass for doors. */
function withoutPillars(grid: Grid): Grid {
  const { width, height } = grid;
  const { regionOf, sizes } = findRegions({ width, height, open: grid.open.map((open) => 1 - open) });
  const open = grid.open.slice();
  const visited = new Uint8Array(sizes.length);
  for (let corner = 0; corner < open.length; corner++) {
    const block = regionOf[corner];
    if (block < 0 || visited[block] === 1) continue;
    visited[block] = 1;
    let across = 1;
    let down = 1;
    while (across <= WIDEST_PILLAR && regionOf[corner + across] === block) across++;
    while (down <= WIDEST_PILLAR && regionOf[corner + down * width] === block) down++;
    const [left, top] = [corner % width, Math.floor(corner / width)];
    const isPillar = Math.max(across, down) <= WIDEST_PILLAR && across * down === sizes[block];
    const inside = left > 0 && top > 0 && left + across < width && top + down < height;
    // A thin block is more likely a piece of wall between two doors.
    if (!isPillar || !inside || (across === 1) !== (down === 1)) continue;
    for (let row = 0; row < down; row++) open.fill(1, corner + row * width, corner + row * width + across);
  }
  return { width, height, open };
}

/** Marks the gaps in walls that run along one axis. `cellOf` maps (along, across) to a cell. */
function markDoors(lanes: Grid, cellOf: (along: number, across: number) => number, doors: Uint8Array): void {
  const widens = (start: number, end: number, across: number): boolean => {
    for (let along = start; along < end; along++) if (!isOpen(lanes, along, across)) return false;
    return isOpen(lanes, start - 1, across) || isOpen(lanes, end, across);
  };
  const leadsToRoom = (start: number, end: number, across: number, step: number): boolean => {
    for (let depth = 1; depth <= DEEPEST_DOOR; depth++) {
      const next = across + depth * step;
      if (widens(start, end, next)) return widens(start, end, next + step);
      // A deep passage must be narrow, or a small room between two doors would count as one.
      if (!isOpen(lanes, start, next) || (end - start > 2 && depth > 1)) return false;
    }
    return false;
  };
  for (let across = 0; across < lanes.height; across++) {
    for (let start = 0, end = 0; start < lanes.width; start = ++end) {
      while (isOpen(lanes, end, across)) end++;
      if (end === start || end - start > WIDEST_DOOR) continue;
      if (!leadsToRoom(start, end, across, -1) || !leadsToRoom(start, end, across, 1)) continue;
      for (let along = start; along < end; along++) doors[cellOf(along, across)] = 1;
    }
  }
}

/** 1 for each floor cell in a narrow gap that opens out on both sides. */
export function findDoorways(grid: Grid): Uint8Array {
  const { width, height, open } = withoutPillars(grid);
  const doors = new Uint8Array(open.length);
  const turned = open.map((_, cell) => open[(cell % height) * width + ((cell / height) | 0)]);
  markDoors({ width, height, open }, (x, y) => y * width + x, doors);
  markDoors({ width: height, height: width, open: turned }, (y, x) => y * width + x, doors);
  return doors;
}
