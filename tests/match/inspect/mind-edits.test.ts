import { expect, test } from 'vitest';
import { plantBelief } from '../../../src/match/inspect/mind-edits.ts';
import { createTable, findRecord, valueOf } from '../../../src/memory/records.ts';

test('a planted belief holds exactly the values given, even in a mind that always misremembers', () => {
  const table = createTable({
    name: 'test',
    facts: { ammo: 'amount', kills: 'total' },
    minds: 1,
    capacity: 4,
    seed: 1,
  });
  table.misrememberChance[0] = 1;
  plantBelief(table, 0, 7, { ammo: 40, kills: 9 });
  plantBelief(table, 0, 7, { kills: 2 });
  expect([0, 1].map((column) => valueOf(table, findRecord(table, 0, 7), column))).toEqual([40, 2]);
  expect(table.misrememberChance[0]).toBe(1);
});
