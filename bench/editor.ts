// The editor's work for a stroke, in the page and its worker together: the median CPU milliseconds of each action.
import { Editor } from '../src/editor/editor.ts';
import { FLOOR, WALL } from '../src/editor/kinds/arena-cells.ts';
import { findAllSectors } from '../src/editor/kinds/arena-sectors.ts';
import { placeSectors } from '../src/editor/kinds/sector-places.ts';
import { packDrawing } from '../src/editor/paint/packing.ts';
import { drawSheet } from '../src/editor/paint/sheet.ts';
import { readFlags } from './workloads/inputs.ts';
import { cpuMilliseconds, median } from './workloads/measure.ts';

const { size, runs } = readFlags({ size: 256, runs: 21 });

// Rooms of 15 x 15 with a door in each wall. No sector is pinned, so every change of walls finds some afresh.
const isWall = (along: number, across: number): boolean => along % 16 === 0 && across % 16 !== 7 && across % 16 !== 8;
const sheet = findAllSectors(drawSheet(size, size, (x, y) => (isWall(x, y) || isWall(y, x) ? WALL : FLOOR)));
const editor = new Editor({ kind: 'arena', title: 'Rooms', sheets: [sheet] });
const [wall, floor] = editor.kind.palette[0].inks;
const samples: Record<string, number[]> = {};

function time(name: string, action: () => void): void {
  (samples[name] ??= []).push(cpuMilliseconds(action));
}

/** All that is done when a stroke ends: sectors, history, problems, labels, and packing for storage. */
function finish(): void {
  editor.release();
  editor.kind.findProblems(editor.sheet.value, editor.drawing.value.sheets);
  placeSectors(editor.sheet.value);
  packDrawing(editor.drawing.value);
}

for (let run = 0; run < runs; run++) {
  editor.chooseInk(wall);
  editor.tool.value = 'brush';
  editor.brushSize.value = 3;
  editor.press({ x: 3, y: 3 + run });
  for (let x = 6; x <= 42; x += 3) time('brushMoveMs', () => editor.drag({ x, y: 3 + run + (x >> 2) }));
  time('strokeEndMs', finish);
  time('undoMs', () => editor.undo());

  editor.tool.value = 'rectangle';
  editor.press({ x: 0, y: 0 });
  time('wholeGridRectangleMoveMs', () => editor.drag({ x: size - 1, y: size - 1 }));
  editor.cancel();

  editor.tool.value = 'fill';
  time('fillWithWallMs', () => (editor.press({ x: 1, y: 1 }), finish()));
  editor.chooseInk(floor);
  time('fillWithFloorMs', () => (editor.press({ x: 1, y: 1 }), finish()));
  editor.undo();
  editor.undo();
}

const medians = Object.entries(samples).map(([name, list]) => [name, Number(median(list).toPrecision(2))]);
console.log(JSON.stringify({ size, sectors: sheet.sectors.length, ...Object.fromEntries(medians) }));
