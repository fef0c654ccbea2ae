import { expect, test } from 'vitest';
import { createEventRing, emit, followEvents } from '../../src/engine/events.ts';

test('each reader gets every event once, and one that falls behind gets the latest', () => {
  const ring = createEventRing(4);
  const [prompt, late] = [followEvents(ring), followEvents(ring)];
  const seen = { prompt: [], late: [] };
  for (let value = 1; value <= 6; value++) {
    emit(ring, 1, 0, 0, value, 0, 0);
    prompt((slot) => seen.prompt.push(ring.value[slot]));
  }
  late((slot) => seen.late.push(ring.value[slot]));
  expect(seen).toEqual({ prompt: [1, 2, 3, 4, 5, 6], late: [3, 4, 5, 6] });
});
