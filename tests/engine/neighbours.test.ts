import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Viewpoint } from '../../src/ai/sight.ts';
import { Buckets } from '../../src/engine/buckets.ts';
import { Contacts } from '../../src/engine/contacts.ts';
import { createVectors } from '../../src/engine/motion.ts';
import { degrees } from '../../src/math/angle.ts';
import { gridOf } from '../support/levels.ts';

const grid = gridOf(61, 40, (x, y) => (x * 7 + y * 3) % 23 !== 0);
const within = (most) => fc.integer({ min: 0, max: most * 100 - 1 }).map((hundredths) => hundredths / 100);
const spot = fc.tuple(within(grid.width), within(grid.height));
const crowd = fc.array(spot, { minLength: 1, maxLength: 120, size: 'max' });

function place(spots) {
  const Position = createVectors(spots.length + 1);
  spots.forEach(([x, y], index) => ([Position.x[index + 1], Position.y[index + 1]] = [x, y]));
  return { Position, entities: spots.map((_, index) => index + 1) };
}

function file(buckets, entities) {
  buckets.clear();
  for (const entity of entities) buckets.add(entity);
  return buckets;
}

const listed = ({ found }, count) => [...found.subarray(0, count)];
const ascending = (list) => list.toSorted((a, b) => a - b);

test('buckets find what is in range, in the same order whatever moves went before', () => {
  fc.assert(
    fc.property(crowd, fc.array(fc.tuple(fc.nat(), spot, spot, within(30))), (spots, moves) => {
      const { Position, entities } = place(spots);
      const kept = new Buckets(grid, Position, spots.length);
      for (const [pick, to, [x, y], radius] of moves) {
        const mover = entities[pick % entities.length];
        [Position.x[mover], Position.y[mover]] = to;
        const present = pick % 5 === 0 ? entities.filter((entity) => entity !== mover) : entities;
        const fresh = file(new Buckets(grid, Position, spots.length), present);
        const found = listed(kept, file(kept, present).gather(x, y, radius));
        expect(found).toEqual(listed(fresh, fresh.gather(x, y, radius)));
        expect(ascending(found)).toEqual(
          present.filter((entity) => (Position.x[entity] - x) ** 2 + (Position.y[entity] - y) ** 2 <= radius ** 2),
        );
      }
    }),
  );
});

test('a view gathers exactly those that it sees one by one', () => {
  const eyesight = fc.record({
    rangeCells: within(30),
    coneAngle: fc.integer({ min: 1, max: 180 }).map(degrees),
    touchCells: within(3),
  });
  fc.assert(
    fc.property(crowd, eyesight, fc.nat(65_535), (spots, sight, facing) => {
      const { Position, entities } = place(spots);
      const buckets = file(new Buckets(grid, Position, spots.length), entities);
      const view = new Viewpoint(grid, sight);
      view.placeAt(Position, 1, facing);
      expect(ascending(listed(buckets, view.gather(buckets)))).toEqual(
        entities.filter((entity) => view.seesEntity(Position, entity)),
      );
    }),
    { numRuns: 400 },
  );
});

test('contacts name each pair within a cell exactly once', () => {
  const huddle = fc.array(fc.tuple(within(7), within(5)), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(huddle, (spots) => {
      const { Position, entities } = place(spots);
      const contacts = new Contacts({ width: 7, height: 5 }, Position, spots.length + 1);
      for (const entity of entities) contacts.add(entity);
      contacts.clear();
      for (const entity of entities) {
        const isClose = (other) =>
          Math.hypot(Position.x[other] - Position.x[entity], Position.y[other] - Position.y[entity]) < 1;
        expect(ascending(listed(contacts, contacts.add(entity))).filter(isClose)).toEqual(
          entities.slice(0, entity - 1).filter(isClose),
        );
      }
    }),
  );
});
