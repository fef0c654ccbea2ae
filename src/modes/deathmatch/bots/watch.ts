import { hasRoute } from '../../../ai/routes.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { canSee } from '../../../level/rays.ts';
import { lengthOf } from '../../../math/scalar.ts';
import { ageOf, endOf, NONE } from '../../../memory/records.ts';
import { BODY, EYESIGHT } from '../tuning.ts';
import type { Minds } from './minds.ts';
import { spotAt } from './opponent-places.ts';
import { expectedCell } from './remember-foes.ts';
import { heatOf } from './remember-opponents.ts';

/** A spot closer than this sweeps past too fast to aim at. */
const NEAREST_CELLS = 1.5;
/** About two recent passes. */
const HABITUAL_HEAT = 1.5;

/** Picks where the deciding bot should keep its aim while no enemy is in view. */
export function chooseWatch(minds: Minds, bot: number): void {
  const { Combat } = minds;
  const approach = approachOfNearestFoe(minds, bot);
  Combat.isAlert[bot] = approach === NONE ? 0 : 1;
  Combat.watchCell[bot] = approach === NONE ? habitualDoor(minds, bot) : approach;
}

function canWatch({ terrain: { grid }, Senses }: Minds, bot: number, cell: number): boolean {
  const x = centreX(grid, cell);
  const y = centreY(grid, cell);
  const cells = lengthOf(x - Senses.x[bot], y - Senses.y[bot]);
  return cells > NEAREST_CELLS && cells < EYESIGHT.rangeCells && canSee(grid, Senses.x[bot], Senses.y[bot], x, y);
}

/** Where the closest enemy lately seen, heard or reported is, or else the door by which it would come. */
function approachOfNearestFoe(minds: Minds, bot: number): number {
  const { terrain, sectors, travel, brainOf, FoeMemory } = minds;
  let nearest = NONE;
  let fewestCells = Infinity;
  for (let record = bot * FoeMemory.capacity, end = endOf(FoeMemory, bot); record < end; record++) {
    const age = ageOf(FoeMemory, record);
    const cell = age < brainOf[bot].taste.vigil ? expectedCell(minds, record) : NONE;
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

/** The door into the bot's sector by which opponents come most. */
function habitualDoor(minds: Minds, bot: number): number {
  const { terrain, sectors, Senses, Route, DoorMemory } = minds;
  let door = NONE;
  // On the move, it takes a real habit to be worth looking away from the way ahead.
  let hottest = hasRoute(Route, bot) ? HABITUAL_HEAT : 0;
  for (let record = bot * DoorMemory.capacity, end = endOf(DoorMemory, bot); record < end; record++) {
    const crossing = spotAt(DoorMemory.place[record]);
    const portal = sectors.portals[crossing >> 1];
    if (portal.sectors[crossing & 1] !== Senses.sector[bot]) continue;
    const heat = heatOf(DoorMemory, record);
    const cell = cellAt(terrain.grid, portal.x, portal.y);
    if (heat <= hottest || !canWatch(minds, bot, cell)) continue;
    hottest = heat;
    door = cell;
  }
  return door;
}
