import { Editor } from '../../src/editor/editor.ts';
import { blankDrawing, drawingOf, levelOf } from '../../src/editor/kinds/kinds.ts';
import { builtInLevel } from '../../src/level/built-in.ts';

export const blankEditor = (kind) => new Editor(blankDrawing(kind, 'Test'));
export const editorOn = (name) => new Editor(drawingOf(builtInLevel(name)));
export const levelIn = (editor) => levelOf(editor.drawing.value);

/** One stroke through the points, each `[x, y]`. The ink is a label in the palette, or `{ sector }`. */
export function paint(editor, tool, ink, ...points) {
  editor.chooseInk(editor.kind.palette.flatMap(({ inks }) => inks).find(({ label }) => label === ink) ?? ink);
  editor.tool.value = tool;
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  editor.press(first);
  for (const spot of rest) editor.drag(spot);
  editor.release();
}
