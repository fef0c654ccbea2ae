import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { canSee } from '../../../level/rays.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { ageOf, endOf, NONE } from '../../../memory/records.ts';
import { BODY, EYESIGHT } from '../tuning.ts';
import { habitualDoor, thresholdOf } from './ambush.ts';
import type { Minds } from './minds.ts';

/** A spot closer than this sweeps past too fast to aim at. */
const NEAREST_CELLS = 1.5;

/** Picks where the deciding bot should keep its aim while no enemy is in view. */
export function chooseWatch(minds: Minds, bot: number): void {
  const { terrain, Senses, Goal, Combat } = minds;
  const approach = approachOfNearestFoe(minds, bot);
  Combat.isAlert[bot] = approach === NONE ? 0 : 1;
  // On its way out of a sector, a bot looks ahead instead.
  const isStaying = terrain.sectorOf[Goal.cell[bot]] === Senses.sector[bot];
  Combat.watchCell[bot] = approach === NONE && isStaying ? usualEntrance(minds, bot) : approach;
}

function canWatch({ terrain: { grid }, Senses }: Minds, bot: number, cell: number): boolean {
  const x = centreX(grid, cell);
  const y = centreY(grid, cell);
  const cells = lengthOf(x - Senses.x[bot], y - Senses.y[bot]);
  return cells > NEAREST_CELLS && cells < EYESIGHT.rangeCells && canSee(grid, Senses.x[bot], Senses.y[bot], x, y);
}

/** Where the closest enemy lately seen, heard or reported is, or else the door by which it would come. */
function approachOfNearestFoe(minds: Minds, bot: number): number {
  const { terrain, sectors, travel, brainOf, outlook, FoeMemory } = minds;
  let nearest = NONE;
  let fewestCells = Infinity;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const age = ageOf(FoeMemory, record);
    const cell = age < brainOf[bot].taste.vigil ? outlook.foeCell[record - bot * FoeMemory.capacity] : NONE;
    if (cell === NONE) continue;
    const cells = travel.cellsTo(cell);
    if (cells >= fewestCells || cells > EYESIGHT.rangeCells + (age * BODY.cellsPerSecond) / 2) continue;
    fewestCells = cells;
    nearest = cell;
  }
  if (nearest === NONE || canWatch(minds, bot, nearest)) return nearest;
  const portal = travel.firstPortalTo(terrain.sectorOf[nearest]);
  const door = portal === NONE ? nearest : cellAt(terrain.grid, sectors.portals[portal].x, sectors.portals[portal].y);
  return portal === NONE || canWatch(minds, bot, door) ? door : NONE;
}

/** Just inside the door by which opponents mostly enter the bot's sector. */
function usualEntrance(minds: Minds, bot: number): number {
  const { terrain, sectors, Senses, Goal, Combat } = minds;
  const door = habitualDoor(minds, bot, Senses.sector[bot]);
  if (door === NONE || canWatch(minds, bot, door)) return door;
  const inward = Combat.ambushCell[bot] === NONE ? sectors.centreOf[Senses.sector[bot]] : Goal.cell[bot];
  const threshold = thresholdOf(terrain.grid, door, inward);
  return canWatch(minds, bot, threshold) ? threshold : NONE;
}
