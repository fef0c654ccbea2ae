import type { Vectors } from '../engine/motion.ts';
import type { Terrain } from '../level/arena.ts';
import { cellAt, centreX, centreY } from '../level/grid.ts';
import type { SectorMap } from '../level/sector-map.ts';
import { MinHeap } from '../math/min-heap.ts';
import { lengthOf } from '../math/scalar.ts';

const USUAL_NEAREST_SECTORS = 32;
/** How much longer than a straight line a walk beyond the nearest sectors is taken to be. */
const DETOUR = 1.4;

/**
 * Estimates walking distances from one point to everywhere, from door to door. The sectors around the point have
 * ranks, from 0 for its own, in order of distance; all others share the rank `nearbyCount`.
 */
export class Travel {
  /** By rank: the sector, and the rank of the one from which the walk enters it. */
  readonly nearby: Int32Array;
  readonly before: Int32Array;
  nearbyCount: number = 0;
  startCell: number = 0;
  private readonly terrain: Terrain;
  private readonly frontier: MinHeap = new MinHeap();
  /** A sector's exits are those from `firstExit[sector]` up to the next sector's first. */
  private readonly firstExit: Int32Array;
  private readonly Exit: { x: Float32Array; y: Float32Array; into: Int32Array; portal: Int32Array };
  /** By sector: the survey that last reached it, or 1 more once it has its rank, and the best way in so far. */
  private readonly Reached: { mark: Int32Array; cells: Float64Array; exit: Int32Array; rank: Int32Array };
  /** By rank: where the walk enters, by which portal, and after how many cells. */
  private readonly Entry: { x: Float64Array; y: Float64Array; cells: Float64Array; portal: Int32Array };
  private survey: number = 0;

  /** Measures the `nearest` sectors from each starting point; the bound keeps a decision's cost the same on any map. */
  constructor(terrain: Terrain, { portals, portalsOf }: SectorMap, nearest: number = USUAL_NEAREST_SECTORS) {
    const count = portalsOf.length;
    const portal = Int32Array.from(portalsOf.flat());
    this.terrain = terrain;
    this.nearby = new Int32Array(nearest);
    this.before = new Int32Array(nearest);
    this.firstExit = new Int32Array(count + 1);
    portalsOf.forEach((exits, sector) => (this.firstExit[sector + 1] = this.firstExit[sector] + exits.length));
    this.Exit = {
      x: Float32Array.from(portal, (index) => portals[index].x),
      y: Float32Array.from(portal, (index) => portals[index].y),
      into: Int32Array.from(
        portalsOf.flatMap((exits, from) => exits.map((index) => portals[index].sectors.find((side) => side !== from)!)),
      ),
      portal,
    };
    this.Reached = {
      mark: new Int32Array(count),
      cells: new Float64Array(count),
      exit: new Int32Array(count),
      rank: new Int32Array(count),
    };
    this.Entry = {
      x: new Float64Array(nearest),
      y: new Float64Array(nearest),
      cells: new Float64Array(nearest),
      portal: new Int32Array(nearest).fill(-1),
    };
  }

  startFrom({ x, y }: Vectors, entity: number): void {
    this.Entry.x[0] = x[entity];
    this.Entry.y[0] = y[entity];
    this.startCell = cellAt(this.terrain.grid, x[entity], y[entity]);
    this.rankSectors();
  }

  rankOf(sector: number): number {
    return this.Reached.mark[sector] === this.survey + 1 ? this.Reached.rank[sector] : this.nearbyCount;
  }

  isNearby(sector: number): boolean {
    return this.rankOf(sector) < this.nearbyCount;
  }

  /** The portal by which the walk to a sector leaves the starting one; -1 for that one, and for one not nearby. */
  firstPortalTo(sector: number): number {
    let rank = this.rankOf(sector) % this.nearbyCount;
    while (this.before[rank] > 0) rank = this.before[rank];
    return this.Entry.portal[rank];
  }

  cellsTo(cell: number): number {
    const { Entry, nearbyCount } = this;
    const { grid, sectorOf } = this.terrain;
    const rank = this.rankOf(sectorOf[cell]);
    const from = rank < nearbyCount ? rank : 0;
    const cells =
      Entry.cells[from] + lengthOf(centreX(grid, cell) - Entry.x[from], centreY(grid, cell) - Entry.y[from]);
    return rank < nearbyCount ? cells : Math.max(cells * DETOUR, Entry.cells[rank - 1]);
  }

  private rankSectors(): void {
    const { frontier, Exit, Reached, Entry } = this;
    this.survey = (this.survey + 2) | 0;
    this.nearbyCount = frontier.size = 0;
    this.enter(this.terrain.sectorOf[this.startCell]);
    while (frontier.size > 0 && this.nearbyCount < this.nearby.length) {
      const sector = frontier.pop();
      if (Reached.mark[sector] !== this.survey) continue;
      const rank = this.nearbyCount;
      const exit = Reached.exit[sector];
      this.before[rank] = Reached.rank[sector];
      Entry.x[rank] = Exit.x[exit];
      Entry.y[rank] = Exit.y[exit];
      Entry.cells[rank] = Reached.cells[sector];
      Entry.portal[rank] = Exit.portal[exit];
      this.enter(sector);
    }
  }

  /** Gives a sector the next rank. Until a neighbour has one of its own, it holds the rank that it is entered from. */
  private enter(sector: number): void {
    const { survey, firstExit, Exit, Reached, Entry } = this;
    const rank = this.nearbyCount++;
    this.nearby[rank] = sector;
    Reached.mark[sector] = survey + 1;
    Reached.rank[sector] = rank;
    for (let exit = firstExit[sector]; exit < firstExit[sector + 1]; exit++) {
      const next = Exit.into[exit];
      if (Reached.mark[next] === survey + 1) continue;
      const cells = Entry.cells[rank] + lengthOf(Exit.x[exit] - Entry.x[rank], Exit.y[exit] - Entry.y[rank]);
      if (Reached.mark[next] === survey && Reached.cells[next] <= cells) continue;
      Reached.mark[next] = survey;
      Reached.cells[next] = cells;
      Reached.exit[next] = exit;
      Reached.rank[next] = rank;
      this.frontier.push(next, cells);
    }
  }
}
