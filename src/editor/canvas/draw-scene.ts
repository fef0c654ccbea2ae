import { BACKGROUND, cssColour, heatColour, mixColours } from '../../render/palette.ts';
import { sectorIn, WALL } from '../kinds/arena-cells.ts';
import { contains, spotOf, type Sheet } from '../paint/sheet.ts';
import { isUnfair } from '../simulation/fairness.ts';
import type { Workspace } from '../workspace.ts';
import { drawFlatCells, drawGridLines, sightOf } from './draw-cells.ts';
import { drawCursor, drawGuides, drawLabel, drawRing } from './draw-marks.ts';
import { LOOKS, type Context } from './looks.ts';

/** In a cell narrower than this many pixels, details and grid lines would be noise. */
const NEAR = 7;
/** A sector is named on the map once it covers this many pixels. */
const LABELLED_PIXELS = 2400;
const MOST_RINGS = 200;
const SHADES = 32;
const HEAT = Array.from({ length: SHADES + 1 }, (_, shade) =>
  mixColours(BACKGROUND, heatColour(shade / SHADES), Math.min(1, 0.25 + shade / 5)),
);
const PROBLEM_COLOURS = { warning: 0xffb020, error: 0xff4560 };

/** Gives each cell's colour: its own or that of the heat map, striped where it has a problem. */
function colouring({ editor, problems, heat }: Workspace, sheet: Sheet, isFar: boolean): (cell: number) => number {
  const { cells, width } = sheet;
  const colourOf = LOOKS[editor.drawing.value.kind].colouring(sheet.sectors, isFar);
  const [troubled, shares] = [problems.cells.value, heat.value];
  const stripes = [0.3, 0.45].map((share) => mixColours(BACKGROUND, PROBLEM_COLOURS.warning, share));
  const alarms = [0.55, 0.7].map((share) => mixColours(BACKGROUND, PROBLEM_COLOURS.error, share));
  return (cell) => {
    if (troubled[cell] > 0)
      return (troubled[cell] === 1 ? stripes : alarms)[((cell % width) + Math.floor(cell / width)) & 1];
    return shares && cells[cell] !== WALL ? HEAT[Math.ceil(shares[cell] * SHADES)] : colourOf(cells[cell]);
  };
}

export function drawScene(context: Context, scratch: Context, workspace: Workspace): void {
  const { editor, viewport, problems, simulation, heat, sectorPlaces } = workspace;
  const [sheet, view, cursor, ink] = [
    editor.shown.value,
    viewport.view.value,
    workspace.cursor.value,
    editor.ink.value,
  ];
  const { kind } = editor.drawing.value;
  const sight = sightOf(viewport, sheet);
  const isFar = view.cellWidth < NEAR;
  context.fillStyle = cssColour(BACKGROUND);
  context.fillRect(0, 0, viewport.width, viewport.height);
  drawFlatCells(context, scratch, view, sight, sheet.width, colouring(workspace, sheet, isFar));
  if (!isFar) {
    drawGridLines(
      context,
      view,
      sight,
      sheet.width,
      kind === 'arena' ? (cell) => sectorIn(sheet.cells[cell]) : undefined,
    );
    for (let y = sight.top; y < sight.bottom; y++) {
      for (let x = sight.left; x < sight.right; x++) {
        const [centreX, centreY] = [view.left + (x + 0.5) * view.cellWidth, view.top + (y + 0.5) * view.cellHeight];
        LOOKS[kind].drawDetail(
          context,
          sheet.cells[y * sheet.width + x],
          centreX,
          centreY,
          view.cellWidth,
          view.cellHeight,
        );
      }
    }
  }
  const pen = editor.stroke?.pen ?? editor.pen();
  drawGuides(context, view, sheet, pen);

  for (const { name, size, ...spot } of heat.value ? [] : sectorPlaces.value) {
    const isChosen = 'sector' in ink && ink.sector === name;
    const isInSight = spot.x >= sight.left && spot.x < sight.right && spot.y >= sight.top && spot.y < sight.bottom;
    if (!isInSight || (!isChosen && size * view.cellWidth ** 2 < LABELLED_PIXELS)) continue;
    drawLabel(context, view, spot, name.length > 20 ? `${name.slice(0, 19)}…` : name, isChosen ? '#ff8a3d' : '#e9eefb');
  }
  for (const { severity, code, cells } of problems.list.value.slice(0, MOST_RINGS)) {
    // Whatever covers the cell's own colour, or is too small to see, needs a ring.
    const ringed = code === 'unreachable-brick' || cells.length === 1 ? cells : [];
    for (const cell of ringed) drawRing(context, view, spotOf(sheet, cell), cssColour(PROBLEM_COLOURS[severity]));
  }
  for (const spawn of heat.value ? simulation.findings.value!.spawns.filter(isUnfair) : []) {
    drawRing(context, view, spawn, '#ff6fae');
    drawLabel(context, view, spawn, spawn.verdict, '#ff9cc7', Math.max(8, view.cellHeight / 2) + 12);
  }
  if (cursor && contains(sheet, cursor) && editor.tool.value !== 'pan') drawCursor(context, view, sheet, pen, cursor);
}
