import { clamp } from '../math/scalar.ts';
import { LARGEST_BRUSH, type ToolName } from './editor.ts';
import type { Workspace } from './workspace.ts';

export const TOOL_KEYS: Readonly<Record<ToolName, string>> = {
  brush: 'B',
  line: 'L',
  rectangle: 'R',
  outline: 'O',
  fill: 'F',
  erase: 'E',
  pan: 'H',
};
export const PLAY_TEST_KEY = 'T';
export const ZOOM_STEP = 1.4;

const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LEAP_CELLS = 5;
const PAN_PIXELS = 60;

/** By its letter or, on a layout without Latin letters, by position. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
}

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('input:not([type=radio], [type=range], [type=checkbox]), select, dialog *')
  );
}

export function isPlayTestKey(event: KeyboardEvent): boolean {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  return isPlain && !isTyping(event) && letterOf(event) === PLAY_TEST_KEY;
}

/** The keys that act on the cursor, while the grid has the focus. Gives whether it was one of them. */
function steer({ editor, viewport, cursor }: Workspace, event: KeyboardEvent): boolean {
  const { width, height } = editor.sheet.value;
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  const [paints, erases] = [
    event.key === ' ' || event.key === 'Enter',
    event.key === 'Delete' || event.key === 'Backspace',
  ];
  if (!paints && !erases && dx === 0 && dy === 0) return false;
  if (editor.tool.value === 'pan') {
    viewport.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
    return true;
  }
  const from = cursor.value ?? viewport.spotAt(viewport.width / 2, viewport.height / 2);
  const cells = event.shiftKey ? LEAP_CELLS : 1;
  const spot = (cursor.value = {
    x: clamp(from.x + dx * cells, 0, width - 1),
    y: clamp(from.y + dy * cells, 0, height - 1),
  });
  viewport.reveal(spot);
  if (!paints && !erases) editor.drag(spot);
  else if (event.repeat) return true;
  else if (editor.stroke) editor.release();
  else editor.press(spot, erases);
  return true;
}

/** A line or rectangle that has not yet moved stays anchored until the next press, so no key need be held. */
function lift({ editor }: Workspace, { key }: KeyboardEvent): void {
  if (![' ', 'Enter', 'Delete', 'Backspace'].includes(key) || !editor.stroke) return;
  const { pen, start, end } = editor.stroke;
  const staysAnchored = ['line', 'rectangle', 'outline'].includes(pen.shape) && start.x === end.x && start.y === end.y;
  if (!staysAnchored) editor.release();
}

/** Gives whether the key was a shortcut. */
function takeShortcut({ editor, viewport }: Workspace, event: KeyboardEvent): boolean {
  const { key } = event;
  const letter = letterOf(event);
  const tool = (Object.keys(TOOL_KEYS) as ToolName[]).find((name) => TOOL_KEYS[name] === letter);
  const inks = editor.kind.palette.flatMap((group) => group.inks);
  const stepInk = (step: number): void =>
    editor.chooseInk(inks.at((inks.findIndex((ink) => ink === editor.ink.value) + step) % inks.length)!);
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'Y' || (letter === 'Z' && event.shiftKey)) editor.redo();
    else if (letter === 'Z') editor.undo();
    else return false;
  } else if (tool) editor.tool.value = tool;
  else if (/^[1-9]$/.test(key) && Number(key) <= inks.length) editor.chooseInk(inks[Number(key) - 1]);
  else if (key === ',' || key === '.') stepInk(key === '.' ? 1 : -1);
  else if (key === '[' || key === ']')
    editor.brushSize.value = clamp(editor.brushSize.value + (key === ']' ? 1 : -1), 1, LARGEST_BRUSH);
  else if (key === '+' || key === '=' || key === '-') viewport.zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
  else if (key === '0') viewport.fit();
  else if (key === 'Escape') editor.cancel();
  else return false;
  return true;
}

export function listenToKeys(workspace: Workspace, onPlayTest: () => void, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    if (isTyping(event) || event.altKey) return;
    if (isPlayTestKey(event)) return onPlayTest();
    const isOnGrid = event.target instanceof HTMLCanvasElement || event.target === document.body;
    if (takeShortcut(workspace, event) || (isOnGrid && steer(workspace, event))) event.preventDefault();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => lift(workspace, event), { signal });
  addEventListener('blur', () => workspace.editor.release(), { signal });
}
