import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import type { Arena, ItemKind, ItemSpot, Spot } from '../../../level/arena.ts';
import { cellAt, centreX, centreY } from '../../../level/grid.ts';
import { lengthOf } from '../../../math/scalar.ts';
import type { Minds } from '../bots/minds.ts';
import { USUAL_URGENCY } from './propose.ts';

export const MAX_ROUTES = 9;
/** What a player goes round collecting. It camps at the last. */
const SHOPPING: readonly ItemKind[] = ['rifle', 'armour', 'ammo', 'mega', 'heavy'];
const CAMP_TICKS = 6 * TICKS_PER_SECOND;
const ARRIVED_CELLS = 0.6;

/** The cells of a round of items, each the nearest of its kind to the last. It shuns those of lower-numbered routes. */
export function layRoute({ grid, items, spawns }: Arena, route: number): number[] {
  const used = new Set<ItemSpot>();
  let stops: ItemSpot[] = [];
  for (let laid = 0; laid < route; laid++) {
    let from: Spot = spawns[0];
    stops = SHOPPING.flatMap((kind) => {
      const away = ({ x, y }: Spot): number => lengthOf(x - from.x, y - from.y);
      const choices = items.filter((item) => item.kind === kind);
      const stop = choices
        .toSorted((a, b) => Number(used.has(a)) - Number(used.has(b)) || away(a) - away(b))
        .slice(0, 1);
      from = stop[0] ?? from;
      return stop;
    });
    for (const stop of stops) used.add(stop);
  }
  return (stops.length > 1 ? stops : [...items, ...spawns].slice(0, SHOPPING.length)).map(({ x, y }) =>
    cellAt(grid, x, y),
  );
}

/** Walks the round, camps at its end, and starts it again after each death. */
export function walkRoute(stops: readonly number[], minds: Minds, bot: number): void {
  const { clock, terrain, paths, Senses, Goal, Errand } = minds;
  if (Senses.alive[bot] === 0) {
    Errand.stop[bot] = Errand.leaveTick[bot] = 0;
    return;
  }
  const { grid } = terrain;
  const cell = stops[Errand.stop[bot]];
  const away = lengthOf(centreX(grid, cell) - Senses.x[bot], centreY(grid, cell) - Senses.y[bot]);
  const isDone = away < ARRIVED_CELLS || !paths.connects(cellAt(grid, Senses.x[bot], Senses.y[bot]), cell);
  if (isDone && Errand.leaveTick[bot] === 0) {
    Errand.leaveTick[bot] = clock.tick + (Errand.stop[bot] === stops.length - 1 ? CAMP_TICKS : 0);
  }
  if (Errand.leaveTick[bot] > 0 && clock.tick >= Errand.leaveTick[bot]) {
    Errand.stop[bot] = (Errand.stop[bot] + 1) % stops.length;
    Errand.leaveTick[bot] = Goal.reviewTick[bot] = 0;
  }
  Errand.cell[bot] = stops[Errand.stop[bot]];
  Errand.urgency[bot] = USUAL_URGENCY;
}
