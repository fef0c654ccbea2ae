import { ITEM_KINDS, type Arena } from '../../level/arena.ts';
import { MAX_GRID_SIDE } from '../../level/grid.ts';
import { findArenaProblems } from '../../level/problems/arena-problems.ts';
import { cropOrExtend, drawSheet } from '../paint/sheet.ts';
import type { Paint } from '../paint/stroke.ts';
import {
  arenaFromSheet,
  bare,
  FLOOR,
  layoutOf,
  sectorIn,
  sheetFromArena,
  SPAWN,
  WALL,
  withItem,
  withSector,
} from './arena-cells.ts';
import { dropEmptySectors, findAllSectors, settleSectors } from './arena-sectors.ts';
import type { Ink, Kind } from './kind.ts';

const BLANK = { width: 40, height: 30 };

const ink = (label: string, apply: (value: number) => number): Ink => ({
  label,
  apply,
  sample: apply(WALL),
  shadeOf: (value) => value & FLOOR,
});
const stamp = (label: string, put: (floor: number) => number): Ink => ({
  ...ink(label, (value) => put(bare(value) | FLOOR)),
  isStamp: true,
});

/** Gives floor to a sector. Its fill takes over one other sector. */
export function sectorPaint(sector: number): Paint {
  return { apply: (value) => (value === WALL ? WALL : withSector(value, sector)), shadeOf: sectorIn };
}

export const arenaKind: Kind<Arena> = {
  noun: 'arena',
  limits: { minWidth: 4, maxWidth: MAX_GRID_SIDE, minHeight: 4, maxHeight: MAX_GRID_SIDE },
  symmetries: ['none', 'across', 'down', 'turned', 'quarters'],
  margin: 0,
  palette: [
    { label: 'Ground', inks: [ink('Wall', () => WALL), ink('Floor', (value) => value | FLOOR)] },
    {
      label: 'Things',
      inks: [
        stamp('Spawn', (floor) => floor | SPAWN),
        ...ITEM_KINDS.map((kind, item) =>
          stamp(kind[0].toUpperCase() + kind.slice(1), (floor) => withItem(floor, item)),
        ),
      ],
    },
  ],
  eraser: ink('Eraser', (value) => bare(value) | FLOOR),
  blankSheet() {
    const { width, height } = BLANK;
    const isInside = (x: number, y: number): boolean => x > 0 && y > 0 && x < width - 1 && y < height - 1;
    return findAllSectors(drawSheet(width, height, (x, y) => (isInside(x, y) ? FLOOR : WALL)));
  },
  toSheets: (arena) => [sheetFromArena(arena)],
  toLevel: ([sheet], title) => arenaFromSheet(sheet, title),
  settle: settleSectors,
  resize: (sheet, width, height) => dropEmptySectors(cropOrExtend(sheet, width, height, WALL)),
  findProblems: (sheet) => findArenaProblems(layoutOf(sheet)),
};
