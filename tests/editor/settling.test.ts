import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resize, retitle } from '../../src/editor/edits.ts';
import { blankEditor, paint } from '../support/editor.ts';

const spot = fc.tuple(fc.nat(39), fc.nat(29));
const stroke = fc
  .tuple(fc.constantFrom('brush', 'outline', 'fill'), fc.constantFrom('Wall', 'Floor', { sector: 'Mine' }), spot, spot)
  .map((pen) => (editor) => paint(editor, ...pen));
const edit = fc.constantFrom(
  (editor) => editor.undo(),
  (editor) => editor.redo(),
  (editor) => editor.cancel(),
  (editor) => retitle(editor, 'Other'),
  (editor) => resize(editor, 36, 28),
);

test('strokes settled aside give the same drawing and history, however late the answers come or if they fail', async () => {
  const step = fc.tuple(fc.oneof(stroke, stroke, edit), fc.constantFrom('waits', 'answers', 'fails'));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const [plain, aside] = [blankEditor('arena'), blankEditor('arena')];
      const asked = [];
      aside.settleAside = (before, after) =>
        new Promise((resolve, fails) =>
          asked.push({ answers: () => resolve(aside.kind.settle(before, after)), fails }),
        );
      for (const [act, worker] of steps) {
        act(plain);
        act(aside);
        await asked.at(0)?.[worker]?.(asked.shift());
      }
      for (const { answers } of asked) await answers();
      do {
        expect(JSON.stringify(aside.drawing.value)).toBe(JSON.stringify(plain.drawing.value));
        expect(aside.history.canUndo).toBe(plain.history.canUndo);
      } while (plain.history.canUndo && [plain.undo(), aside.undo()]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
