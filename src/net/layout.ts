import type { ColumnGroup } from '../engine/netplay.ts';

/** One entity's columns of one group. Slot `at` is 1 while the viewer knows them, and their values follow it. */
export interface Row {
  readonly group: ColumnGroup;
  readonly entity: number;
  readonly at: number;
}

/** Numbers every value that can be sent, alike on the server and on each page. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly slots: number;
}

export function layOut(groups: readonly ColumnGroup[]): Layout {
  const rows: Row[] = [];
  let slots = 0;
  for (const group of groups) {
    for (const entity of group.entities) {
      rows.push({ group, entity, at: slots });
      slots += 1 + group.columns.length;
    }
  }
  return { rows, slots };
}

/** Fills every slot from the game, in whole steps. */
export function capture({ rows }: Layout, slots: Float64Array): void {
  for (const { group, entity, at } of rows) {
    let slot = at;
    slots[slot] = 1;
    for (const { values, steps = 1, censor } of group.columns) {
      slots[++slot] = Math.round((censor ? censor(entity) : values[entity]) * steps);
    }
  }
}
