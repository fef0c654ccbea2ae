import { ITEM_KINDS, type Arena, type ItemKind } from '../../level/arena.ts';
import { areasOf } from '../../level/formats/native-arena.ts';
import { cellAt, centreX, centreY } from '../../level/grid.ts';
import { mapSectors, type SectorMap } from '../../level/sector-map.ts';
import { ITEM_COLOUR_BY_KIND, ITEM_LETTERS } from '../level-colours.ts';
import { cssColour, hueColour } from '../palette.ts';
import { CENTRED, element, escapeText, INK, MUTED, text, WALL, type Picture } from './markup.ts';

const LONGEST_SIDE = 1200;
const LARGEST_CELL = 28;
const [LEAST_NAME_SIZE, MOST_NAME_SIZE] = [7, 15];
/** The width of an average letter, in font sizes. */
const LETTER_WIDTH = 0.6;
const HUES = 9;
const LEGEND_HEIGHT = 34;
const LEGEND_STEP = 88;

/** Neighbours get different hues for as long as there are enough. */
function pickHues({ neighboursOf }: SectorMap): number[] {
  const hues: number[] = [];
  neighboursOf.forEach((neighbours, sector) => {
    const taken = new Set(neighbours.map((other) => hues[other]));
    let step = 0;
    while (step < HUES && taken.has((sector + step) % HUES)) step++;
    hues.push((sector + step) % HUES);
  });
  return hues;
}

function marker(kind: ItemKind | 'spawn', x: number, y: number, radius: number): string {
  if (kind === 'spawn') {
    return element('circle', { cx: x, cy: y, r: radius * 0.75, fill: 'none', stroke: INK, 'stroke-width': radius / 3 });
  }
  const disc = element('circle', { cx: x, cy: y, r: radius, fill: cssColour(ITEM_COLOUR_BY_KIND[kind]) });
  return (
    disc + text(ITEM_LETTERS[kind], x, y + radius * 0.48, radius * 1.4, { ...CENTRED, fill: WALL, 'font-weight': 700 })
  );
}

export function drawArena(arena: Arena): Picture {
  const { grid, sectorNames, items, spawns } = arena;
  const scale = Math.max(1, Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(grid.width, grid.height))));
  const sectors = mapSectors(arena);
  const hues = pickHues(sectors);
  const floors = areasOf(arena).map((areas, sector) => {
    const d = areas.map(([x, y, across, down]) => `M${x} ${y}h${across}v${down}h-${across}z`).join('');
    const fill = cssColour(hueColour(0.58 + (hues[sector] * 4) / HUES, 0.34, 0.38 + (hues[sector] % 3) * 0.04));
    return element('path', { d, fill }, element('title', {}, escapeText(sectorNames[sector])));
  });
  const pieces = [...spawns.map((spawn) => ({ ...spawn, kind: 'spawn' as const })), ...items];
  const marked = new Set(pieces.map(({ x, y }) => cellAt(grid, x, y)));
  const isCrowded = (cell: number): boolean => [-2, -1, 0, 1, 2].some((step) => marked.has(cell + step));
  // A name that would not fit in its sector is left to the tooltip.
  const names = sectorNames.map((name, sector) => {
    const room = Math.sqrt(sectors.cellsOf[sector].length) * scale * 0.9;
    const size = Math.min(MOST_NAME_SIZE, room / (Math.max(4, name.length) * LETTER_WIDTH));
    const middle = sectors.centreOf[sector];
    const cell = isCrowded(middle) && middle >= grid.width ? middle - grid.width : middle;
    const [x, y] = [centreX, centreY].map((centre) => centre(grid, cell) * scale);
    return size < LEAST_NAME_SIZE ? '' : text(name, x, y + size / 3, size, CENTRED);
  });
  const radius = Math.max(4, scale * 0.42);
  const markers = pieces.map(({ kind, x, y }) => marker(kind, (x + 0.5) * scale, (y + 0.5) * scale, radius));
  const [width, height] = [grid.width * scale, grid.height * scale];
  const legend = (['spawn', ...ITEM_KINDS] as const)
    .filter((kind) => pieces.some((piece) => piece.kind === kind))
    .map((kind, index) => {
      const [x, y] = [index * LEGEND_STEP, height + LEGEND_HEIGHT - 9];
      return marker(kind, x + 9, y, 9) + text(kind, x + 24, y + 4.5, 13, { fill: MUTED });
    });
  return {
    width: Math.max(width, legend.length * LEGEND_STEP),
    height: height + (legend.length > 0 ? LEGEND_HEIGHT : 0),
    caption: `${grid.width} x ${grid.height} cells, ${sectorNames.length} ${sectorNames.length === 1 ? 'sector' : 'sectors'}`,
    markup: [
      element('rect', { width, height, fill: WALL }),
      element('g', { transform: `scale(${scale})`, 'shape-rendering': 'crispEdges' }, floors.join('')),
      ...markers,
      ...names,
      ...legend,
    ].join(''),
  };
}
