import { cellAt, centreX, centreY, isOpen, type Grid } from '../../../level/grid.ts';
import { canSee } from '../../../level/rays.ts';
import { lengthOf, lerp } from '../../../math/scalar.ts';
import { ageOf, endOf, findRecord, NONE, valueOf } from '../../../memory/records.ts';
import { BODY } from '../tuning.ts';
import { FETCH, STALK } from './goal-kinds.ts';
import type { Minds } from './minds.ts';
import { secondsTo } from './offer.ts';
import { spotAt } from './opponent-places.ts';
import { heatOf } from './remember-opponents.ts';

/** A door is a habit when it has this share of the passes into its sector, with `PRIOR_PASSES` more at no door. */
const HABITUAL_SHARE = 0.45;
const PRIOR_PASSES = 1;
/** How far from the door a bot lies in wait. */
const NEAREST_CELLS = 2;
const FARTHEST_CELLS = 4;
const THRESHOLD_CELLS = 1.5;
/** The cosine of the angle off an incomer's heading beyond which the bot goes unseen. */
const UNSEEN_COSINE = 0.5;
/** The share of an item's window that a bot in ambush lets pass before it goes to look. */
const LATENESS = 0.3;
const MARGIN_SECONDS = 0.6;

/** The cell of the door by which opponents mostly enter a sector, or NONE. */
export function habitualDoor(
  { terrain, sectors, outlook: { doorHeat }, DoorMemory }: Minds,
  bot: number,
  sector: number,
): number {
  let total = PRIOR_PASSES;
  for (let record = bot * DoorMemory.capacity, end = endOf(DoorMemory, bot); record < end; record++) {
    const crossing = spotAt(DoorMemory.place[record]);
    if (sectors.portals[crossing >> 1].sectors[crossing & 1] !== sector) continue;
    const heat = heatOf(DoorMemory, record);
    doorHeat[crossing >> 1] += heat;
    total += heat;
  }
  let door = NONE;
  let hottest = HABITUAL_SHARE * total;
  for (const portal of sectors.portalsOf[sector]) {
    if (doorHeat[portal] > hottest) door = cellAt(terrain.grid, sectors.portals[portal].x, sectors.portals[portal].y);
    hottest = Math.max(hottest, doorHeat[portal]);
    doorHeat[portal] = 0;
  }
  return door;
}

/** A cell with a view of a door, but out of the view of one who comes through it toward `lure`; or NONE. */
function flankOf({ terrain: { grid, sectorOf } }: Minds, door: number, lure: number): number {
  const doorX = centreX(grid, door);
  const doorY = centreY(grid, door);
  const aheadX = centreX(grid, lure) - doorX;
  const aheadY = centreY(grid, lure) - doorY;
  let flank = NONE;
  let lowest = UNSEEN_COSINE * lengthOf(aheadX, aheadY);
  for (let dy = -FARTHEST_CELLS; dy <= FARTHEST_CELLS; dy++) {
    for (let dx = -FARTHEST_CELLS; dx <= FARTHEST_CELLS; dx++) {
      const cell = door + dy * grid.width + dx;
      if (!isOpen(grid, Math.floor(doorX) + dx, Math.floor(doorY) + dy) || sectorOf[cell] !== sectorOf[lure]) continue;
      const cells = lengthOf(dx, dy);
      const ahead = (dx * aheadX + dy * aheadY) / cells;
      if (cells < NEAREST_CELLS || cells > FARTHEST_CELLS || ahead >= lowest) continue;
      if (!seesThreshold(grid, cell, door, lure)) continue;
      lowest = ahead;
      flank = cell;
    }
  }
  return flank;
}

/** The first step from a door toward a cell: the door itself may be hidden in the thickness of its wall. */
export function thresholdOf(grid: Grid, door: number, toward: number): number {
  const dx = centreX(grid, toward) - centreX(grid, door);
  const dy = centreY(grid, toward) - centreY(grid, door);
  const scale = THRESHOLD_CELLS / Math.max(THRESHOLD_CELLS, lengthOf(dx, dy));
  return cellAt(grid, centreX(grid, door) + dx * scale, centreY(grid, door) + dy * scale);
}

function seesThreshold(grid: Grid, cell: number, door: number, lure: number): boolean {
  const threshold = thresholdOf(grid, door, lure);
  return canSee(grid, centreX(grid, cell), centreY(grid, cell), centreX(grid, threshold), centreY(grid, threshold));
}

/** How long the bot's goal can wait for it. */
function secondsInHand({ Goal, ItemMemory }: Minds, bot: number): number {
  if (Goal.kind[bot] === STALK) return Infinity;
  const record = Goal.kind[bot] === FETCH ? findRecord(ItemMemory, bot, Goal.cell[bot]) : NONE;
  if (record === NONE) return 0;
  const backFrom = valueOf(ItemMemory, record, ItemMemory.column.backFrom);
  if (backFrom === 0) return 0;
  return lerp(backFrom, valueOf(ItemMemory, record, ItemMemory.column.backBy), LATENESS) - ageOf(ItemMemory, record);
}

/** Picks where the deciding bot should spend any time that it has in hand: beside the door that opponents use. */
export function chooseAmbush(minds: Minds, bot: number): void {
  const { terrain, brainOf, Goal, Combat } = minds;
  const { grid, sectorOf } = terrain;
  const lure = Goal.cell[bot];
  Combat.ambushCell[bot] = NONE;
  const inHand = brainOf[bot].uses.habits && brainOf[bot].uses.timers ? secondsInHand(minds, bot) - MARGIN_SECONDS : 0;
  const door = inHand > secondsTo(minds, lure) ? habitualDoor(minds, bot, sectorOf[lure]) : NONE;
  const flank = door === NONE ? NONE : flankOf(minds, door, lure);
  if (flank === NONE) return;
  const back = lengthOf(centreX(grid, flank) - centreX(grid, lure), centreY(grid, flank) - centreY(grid, lure));
  if (secondsTo(minds, flank) + back / BODY.cellsPerSecond < inHand) Combat.ambushCell[bot] = flank;
}
