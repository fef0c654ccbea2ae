import type { Terrain } from '../level/arena.ts';
import { cellAt, centreX, centreY } from '../level/grid.ts';
import type { SectorMap } from '../level/sector-map.ts';
import { MinHeap } from '../math/min-heap.ts';
import { lengthOf } from '../math/scalar.ts';

const USUAL_NEAREST_SECTORS = 32;
/** How much longer than a straight line a walk beyond the nearest sectors is taken to be. */
const DETOUR = 1.4;

/** Estimates walking distances from one point to everywhere, from door to door. */
export class Travel {
  /** The sectors around the starting point, nearest first; the first is its own. */
  readonly nearby: Int32Array;
  nearbyCount: number = 0;
  private readonly terrain: Terrain;
  private readonly sectors: SectorMap;
  private readonly frontier: MinHeap = new MinHeap();
  /** A crossing is `portal * 2 + side`: a portal passed into the sector on that side. */
  private readonly crossingCells: Float64Array;
  private readonly crossingMark: Uint32Array;
  private readonly entryPortal: Int32Array;
  private readonly entryCells: Float64Array;
  private readonly sectorMark: Uint32Array;
  private survey: number = 0;
  private fromX: number = 0.5;
  private fromY: number = 0.5;

  /** Measures the `nearest` sectors from each starting point; the bound keeps a decision's cost the same on any map. */
  constructor(terrain: Terrain, sectors: SectorMap, nearest: number = USUAL_NEAREST_SECTORS) {
    const count = terrain.sectorNames.length;
    this.nearby = new Int32Array(nearest);
    this.terrain = terrain;
    this.sectors = sectors;
    this.crossingCells = new Float64Array(sectors.portals.length * 2);
    this.crossingMark = new Uint32Array(sectors.portals.length * 2);
    this.entryPortal = new Int32Array(count);
    this.entryCells = new Float64Array(count);
    this.sectorMark = new Uint32Array(count);
  }

  startFrom(x: number, y: number): void {
    const { frontier, sectors } = this;
    this.survey++;
    this.fromX = x;
    this.fromY = y;
    this.nearbyCount = frontier.size = 0;
    this.enter(this.terrain.sectorOf[cellAt(this.terrain.grid, x, y)], -1, x, y, 0);
    while (frontier.size > 0 && this.nearbyCount < this.nearby.length) {
      const crossing = frontier.pop();
      const portal = sectors.portals[crossing >> 1];
      const sector = portal.sectors[crossing & 1];
      if (!this.isNearby(sector)) this.enter(sector, crossing >> 1, portal.x, portal.y, this.crossingCells[crossing]);
    }
  }

  isNearby(sector: number): boolean {
    return this.sectorMark[sector] === this.survey;
  }

  /** The sector from which the walk enters this one; -1 for the starting one, and for one not nearby. */
  sectorBefore(sector: number): number {
    if (!this.isNearby(sector) || this.entryPortal[sector] < 0) return -1;
    const { sectors } = this.sectors.portals[this.entryPortal[sector]];
    return sectors[0] === sector ? sectors[1] : sectors[0];
  }

  /** The portal by which the walk to a sector leaves the starting one; -1 for that one, and for one not nearby. */
  firstPortalTo(sector: number): number {
    let portal = -1;
    for (let at = sector; this.sectorBefore(at) >= 0; at = this.sectorBefore(at)) portal = this.entryPortal[at];
    return portal;
  }

  cellsTo(cell: number): number {
    const { grid, sectorOf } = this.terrain;
    const sector = sectorOf[cell];
    const x = centreX(grid, cell);
    const y = centreY(grid, cell);
    if (this.isNearby(sector) && this.entryPortal[sector] >= 0) {
      const portal = this.sectors.portals[this.entryPortal[sector]];
      return this.entryCells[sector] + lengthOf(x - portal.x, y - portal.y);
    }
    const straight = lengthOf(x - this.fromX, y - this.fromY);
    if (this.isNearby(sector)) return straight;
    return Math.max(straight * DETOUR, this.entryCells[this.nearby[this.nearbyCount - 1]]);
  }

  private enter(sector: number, through: number, x: number, y: number, cells: number): void {
    const { sectors, crossingCells, crossingMark, survey } = this;
    this.sectorMark[sector] = survey;
    this.entryPortal[sector] = through;
    this.entryCells[sector] = cells;
    this.nearby[this.nearbyCount++] = sector;
    const exits = sectors.portalsOf[sector];
    for (let index = 0; index < exits.length; index++) {
      const portal = sectors.portals[exits[index]];
      const side = portal.sectors[0] === sector ? 1 : 0;
      if (this.isNearby(portal.sectors[side])) continue;
      const crossing = exits[index] * 2 + side;
      const reached = cells + lengthOf(portal.x - x, portal.y - y);
      if (crossingMark[crossing] === survey && crossingCells[crossing] <= reached) continue;
      crossingMark[crossing] = survey;
      crossingCells[crossing] = reached;
      this.frontier.push(crossing, reached);
    }
  }
}
