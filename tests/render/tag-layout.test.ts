import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TagLayout } from '../../src/render/tag-layout.ts';

const BOUNDS = { top: 40, right: 400, bottom: 300 };
const between = (min, max) => fc.integer({ min, max });
const label = fc.record({ x: between(0, 400), y: between(0, 340), width: between(10, 120), height: between(10, 40) });

test('labels never overlap or leave the free part of the screen, and the first always finds room', () => {
  const lay = (labels, drop) => {
    const layout = new TagLayout();
    const boxes = labels.map((box, index) => layout.place(String(index), box, drop, BOUNDS));
    expect(boxes[0]).toBeDefined();
    const edges = boxes
      .filter(Boolean)
      .map(({ x, y, width, height }) => [x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
    edges.forEach(([left, top, right, bottom], index) => {
      expect(Math.min(left, top - BOUNDS.top, BOUNDS.right - right, BOUNDS.bottom - bottom)).toBeGreaterThan(-1e-9);
      expect(edges.slice(0, index).filter(([l, t, r, b]) => l < right && left < r && t < bottom && top < b)).toEqual(
        [],
      );
    });
  };
  fc.assert(fc.property(fc.array(label, { minLength: 1, maxLength: 40 }), fc.constantFrom(0, -20, 15), lay));
});
