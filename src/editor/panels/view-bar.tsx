import type { JSX } from 'preact';
import { sectorIn } from '../kinds/arena-cells.ts';
import { ZOOM_STEP } from '../keyboard.ts';
import { contains } from '../paint/sheet.ts';
import type { Workspace } from '../workspace.ts';
import { Icon } from './controls.tsx';

function Whereabouts({ workspace: { editor, cursor } }: { workspace: Workspace }): JSX.Element {
  const [sheet, spot, ink] = [editor.shown.value, cursor.value, editor.ink.value];
  const paint = 'sector' in ink ? `Sector ${ink.sector}` : ink.label;
  const parts = editor.tool.value === 'erase' || editor.tool.value === 'pan' ? [] : [paint];
  if (spot && contains(sheet, spot)) {
    const sector = sheet.sectors[sectorIn(sheet.cells[spot.y * sheet.width + spot.x])];
    parts.push(`${spot.x}, ${spot.y}${sector ? ` in ${sector.name}` : ''}`);
  }
  if (editor.stroke && ['line', 'rectangle', 'outline'].includes(editor.stroke.pen.shape)) {
    const { start, end } = editor.stroke;
    parts.push(`${Math.abs(end.x - start.x) + 1} × ${Math.abs(end.y - start.y) + 1}`);
  }
  return <p class="whereabouts">{parts.join(' · ')}</p>;
}

/** Under the grid: undo and redo, where the cursor is, and the zoom. */
export function ViewBar({ workspace }: { workspace: Workspace }): JSX.Element {
  const { editor, viewport } = workspace;
  const button = (label: string, path: string, onClick: () => void, isEnabled: boolean = true): JSX.Element => (
    <button aria-label={label} title={label} disabled={!isEnabled} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
  // The history changes whenever the drawing does.
  void editor.drawing.value;
  return (
    <div class="view-bar">
      {button('Undo', 'M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9', () => editor.undo(), editor.history.canUndo)}
      {button('Redo', 'M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3', () => editor.redo(), editor.history.canRedo)}
      <Whereabouts workspace={workspace} />
      {button('Zoom out', 'M4 10h12', () => viewport.zoom(1 / ZOOM_STEP))}
      {button('Zoom in', 'M4 10h12M10 4v12', () => viewport.zoom(ZOOM_STEP))}
      {button('Fit', 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4', () => viewport.fit())}
    </div>
  );
}
