import { emit } from '../../../engine/events.ts';
import { cellAt } from '../../../level/grid.ts';
import { PICKUP } from '../events.ts';
import { applyItem } from '../gear.ts';
import { ITEMS, PICKUP_CELLS } from '../tuning.ts';
import type { Rules } from './state.ts';

/** An item goes to a fighter who touches it and can use it. */
export function pickUp({ world, arena, fighters, Position, Fighter, Gear, Pad, padsNearby, isByPad }: Rules): void {
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if ((Fighter.alive[fighter] & isByPad[cellAt(arena.grid, Position.x[fighter], Position.y[fighter])]) === 0)
      continue;
    const touching = padsNearby.gatherAround(fighter, PICKUP_CELLS);
    for (let found = 0; found < touching; found++) {
      const pad = padsNearby.found[found];
      if (world.tick < Pad.readyTick[pad] || !applyItem(Gear, fighter, ITEMS[Pad.kind[pad]])) continue;
      Pad.readyTick[pad] = world.tick + Pad.respawnTicks[pad];
      emit(world.events, PICKUP, fighter, pad, Pad.kind[pad], Position.x[pad], Position.y[pad]);
    }
  }
}
