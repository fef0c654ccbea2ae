import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addStage, moveStage, removeStage, renameStage, resize } from '../../src/editor/edits.ts';
import { smoothStairs } from '../../src/editor/kinds/board.ts';
import { isPassable, MIRRORED_TILE } from '../../src/level/board.ts';
import { builtInLevel, listBuiltInLevels } from '../../src/level/built-in.ts';
import { levelFromDocument, levelToDocument } from '../../src/level/formats/native.ts';
import { blankEditor, editorOn, levelIn, paint } from '../support/editor.ts';

const documentOf = (editor) => levelToDocument(levelIn(editor));
const corner = (rows, width, height) => rows.slice(0, height).map((row) => row.slice(0, width));
const bricks = (editor, width, height) =>
  corner(documentOf(editor).stages[editor.sheetIndex.value].bricks, width, height);

describe('tools', () => {
  test('a fast brush stroke leaves no gaps, not even diagonal ones', () => {
    const editor = blankEditor('bricks');
    paint(editor, 'brush', '2 hits', [0, 0], [4, 0], [2, 2]);
    expect(bricks(editor, 5, 3)).toEqual(['22222', '...22', '..22.']);
  });

  test.each([
    ['line', ['11..', '.11.', '..11']],
    ['rectangle', ['1111', '1111', '1111']],
    ['outline', ['1111', '1..1', '1111']],
  ])('a %s follows the pointer and leaves only its last shape', (tool, rows) => {
    const editor = blankEditor('bricks');
    paint(editor, tool, '1 hit', [0, 0], [9, 9], [3, 2]);
    expect(bricks(editor, 14, 4)).toEqual([...rows, ''].map((row) => row.padEnd(14, '.')));
  });

  test('a fill stops at other bricks, and the eraser is as wide as the brush', () => {
    const editor = blankEditor('bricks');
    paint(editor, 'outline', 'Unbreakable', [0, 0], [4, 3]);
    paint(editor, 'fill', '3 hits', [1, 1]);
    editor.brushSize.value = 2;
    paint(editor, 'erase', '1 hit', [3, 2]);
    expect(bricks(editor, 6, 4)).toEqual(['#####.', '#333#.', '#33...', '###...']);
  });

  test('a dropped stroke, or one that changes nothing, is no step to undo', () => {
    const editor = blankEditor('arena');
    editor.press({ x: 5, y: 5 });
    editor.cancel();
    paint(editor, 'brush', 'Wall', [0, 0], [-5, -5]);
    expect(editor.history.canUndo).toBe(false);
    expect(documentOf(editor)).toEqual(documentOf(blankEditor('arena')));
  });

  test('an item lands where it is let go, once for each mirror image', () => {
    const editor = blankEditor('arena');
    editor.symmetry.value = 'turned';
    paint(editor, 'fill', 'Rifle', [1, 1], [2, 3]);
    expect(levelIn(editor).items).toEqual([
      { kind: 'rifle', x: 2, y: 3 },
      { kind: 'rifle', x: 37, y: 26 },
    ]);
  });
});

describe('Pong boards', () => {
  test('stair-steps become diagonals, and a square corner stays', () => {
    const editor = blankEditor('board');
    for (const step of [0, 1, 2]) paint(editor, 'line', 'Wall', [3, step], [3 + step, step]);
    paint(editor, 'brush', 'Wall', [8, 0], [8, 2], [10, 2]);
    editor.changeSheet(smoothStairs);
    expect(corner(documentOf(editor).leftHalf, 12, 3)).toEqual(['...#L...#...', '...##L..#...', '...###..###.']);
  });

  test('an odd width is refused', () => {
    expect(() => resize(blankEditor('board'), 21, 20)).toThrow('even number from 16 to 64');
  });
});

test('stages are added, moved and removed, and undo turns back to the stage that it changes', () => {
  const editor = blankEditor('bricks');
  paint(editor, 'brush', '5 hits', [0, 0]);
  paint(editor, 'brush', 'Multiball', [0, 0], [3, 0]);
  addStage(editor, true);
  renameStage(editor, ' Twin ');
  moveStage(editor, 0);
  expect(documentOf(editor).stages.map(({ name, drops }) => [name, drops[0].slice(0, 4)])).toEqual([
    ['Twin', 'm...'],
    ['Untitled', 'm...'],
  ]);
  editor.turnTo(1);
  removeStage(editor);
  editor.undo();
  expect(editor.sheet.value.name).toBe('Untitled');
});

test.each(listBuiltInLevels())('$name comes out of the editor as it went in', ({ name }) => {
  const sorted = ({ items = [], spawns = [], ...rest }) => ({
    ...rest,
    spots: [...items, ...spawns].map((spot) => JSON.stringify(spot)).sort(),
  });
  expect(sorted(documentOf(editorOn(name)))).toEqual(sorted(levelToDocument(builtInLevel(name))));
});

const point = fc.tuple(fc.integer({ min: -2, max: 41 }), fc.integer({ min: -2, max: 31 }));
const actions = fc.array(
  fc.record({
    tool: fc.constantFrom('brush', 'line', 'rectangle', 'outline', 'fill', 'erase', 'resize'),
    ink: fc.nat(),
    size: fc.integer({ min: 1, max: 4 }),
    points: fc.array(point, { minLength: 1, maxLength: 3 }),
  }),
  { maxLength: 10 },
);

function act(editor, { tool, ink, size, points }) {
  if (tool === 'resize') return resize(editor, 16 + 2 * size, 10 + (ink % 12));
  const inks = editor.kind.palette.flatMap((group) => group.inks);
  if (editor.drawing.value.kind === 'arena')
    inks.push(inks[0], inks[0], inks[1], { sector: 'Atrium' }, { sector: 'Mine' });
  editor.brushSize.value = size;
  editor.symmetry.value = editor.kind.symmetries[(ink >> 4) % editor.kind.symmetries.length];
  paint(editor, tool, inks[ink % inks.length], ...points);
}

describe.each(['arena', 'board', 'bricks'])('any painting of kind %s', (kind) => {
  test('can be undone to the start and redone to the end', () => {
    fc.assert(
      fc.property(actions, (list) => {
        const editor = blankEditor(kind);
        const start = documentOf(editor);
        for (const action of list) act(editor, action);
        const end = documentOf(editor);
        while (editor.history.canUndo) editor.undo();
        expect(documentOf(editor)).toEqual(start);
        while (editor.history.canRedo) editor.redo();
        expect(documentOf(editor)).toEqual(end);
      }),
      { numRuns: 30 },
    );
  });

  test('makes a file that reads back the same', () => {
    fc.assert(
      fc.property(actions, (list) => {
        const editor = blankEditor(kind);
        for (const action of list) act(editor, action);
        fc.pre(
          !editor.kind
            .findProblems(editor.sheet.value, editor.drawing.value.sheets)
            .some(({ code }) => ['unreachable-goal', 'no-floor'].includes(code)),
        );
        expect(levelFromDocument(documentOf(editor), 'test')).toEqual(levelIn(editor));
      }),
      { numRuns: 60 },
    );
  });
});

test('diagonals keep any board mirrored, and as passable as it was', () => {
  fc.assert(
    fc.property(actions, (list) => {
      const editor = blankEditor('board');
      for (const action of list) act(editor, action);
      const wasPassable = isPassable(levelIn(editor));
      editor.changeSheet(smoothStairs);
      const { width, tiles } = levelIn(editor);
      expect(tiles.map((_, cell) => MIRRORED_TILE[tiles[cell + width - 1 - 2 * (cell % width)]])).toEqual(tiles);
      expect(isPassable(levelIn(editor))).toBe(wasPassable);
    }),
  );
});
