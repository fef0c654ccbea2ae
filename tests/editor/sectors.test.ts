import { expect, test } from 'vitest';
import { renameSector } from '../../src/editor/edits.ts';
import { blankEditor, editorOn, levelIn, paint } from '../support/editor.ts';

function nameAt(editor, x, y) {
  const { grid, sectorOf, sectorNames } = levelIn(editor);
  return sectorNames[sectorOf[y * grid.width + x]];
}

function cellsOf(editor, name) {
  const { sectorOf, sectorNames } = levelIn(editor);
  return [...sectorOf.keys()].filter((cell) => sectorNames[sectorOf[cell]] === name);
}

/** Solid rock with one hall of 21 x 8 dug in it. */
function hall() {
  const editor = blankEditor('arena');
  paint(editor, 'fill', 'Wall', [5, 5]);
  paint(editor, 'rectangle', 'Floor', [1, 1], [21, 8]);
  return editor;
}

test('a room walled off from open ground becomes one sector, and distant ones stay as they were', () => {
  const editor = blankEditor('arena');
  const far = nameAt(editor, 2, 27);
  const before = cellsOf(editor, far);
  paint(editor, 'outline', 'Wall', [27, 0], [39, 12]);
  expect(cellsOf(editor, nameAt(editor, 37, 2))).toHaveLength(11 * 11);
  expect(cellsOf(editor, far)).toEqual(before);
});

test('a wall with a door splits a room, and the larger part keeps the name that it was given', () => {
  const editor = hall();
  renameSector(editor, nameAt(editor, 1, 1), '<b>Hall</b>');
  paint(editor, 'line', 'Wall', [7, 1], [7, 8]);
  paint(editor, 'erase', 'Wall', [7, 4], [7, 5]);
  expect(levelIn(editor).sectorNames).toHaveLength(2);
  expect(nameAt(editor, 20, 1)).toBe('<b>Hall</b>');
  expect(nameAt(editor, 1, 1)).not.toBe('<b>Hall</b>');
});

test('a repainted sector keeps its shape when a wall is drawn through it', () => {
  const editor = hall();
  paint(editor, 'rectangle', { sector: 'Porch' }, [0, 0], [9, 4]);
  paint(editor, 'line', 'Wall', [5, 1], [5, 8]);
  expect(cellsOf(editor, 'Porch')).toHaveLength(8 * 4);
});

test('in a designed arena, floor where a pillar stood joins its room, and a room dug in the rock is new', () => {
  const editor = editorOn('crucible');
  paint(editor, 'rectangle', 'Floor', [25, 7], [27, 8]);
  expect(nameAt(editor, 26, 7)).toBe('Furnace');
  editor.changeSheet((sheet) => editor.kind.resize(sheet, 44, 27));
  paint(editor, 'rectangle', 'Floor', [34, 2], [41, 9]);
  paint(editor, 'line', 'Floor', [32, 5], [33, 5]);
  expect(levelIn(editor).sectorNames).toEqual(['Anvil', 'Furnace', 'Quench', 'Bellows', nameAt(editor, 40, 8)]);
});

test('a name that is taken or empty is refused', () => {
  const editor = editorOn('crucible');
  expect(() => renameSector(editor, 'Anvil', 'Quench ')).toThrow('already named "Quench"');
  expect(() => renameSector(editor, 'Anvil', ' ')).toThrow('1 to 80 characters');
  expect(editor.history.canUndo).toBe(false);
});
