import {
  Brick,
  BRICK_LIMITS,
  BrickColour,
  Drop,
  MOST_HITS,
  type BrickSet,
  type BrickStage,
} from '../../level/bricks.ts';
import { fieldWidthOf, findStageProblems } from '../../level/problems/brick-problems.ts';
import { cropOrExtend, drawSheet, type Sheet } from '../paint/sheet.ts';
import type { Ink, Kind } from './kind.ts';

// A stage's cell is one number, with four bits each for the brick, its drop and its colour. Drafts store it as it is.

export const brickIn = (value: number): number => value & 15;
export const dropIn = (value: number): number => (value >> 4) & 15;
export const colourIn = (value: number): number => value >> 8;
const cellOf = (brick: number, drop: number, colour: number): number => brick | (drop << 4) | (colour << 8);

const DROP_LABELS: Record<keyof typeof Drop, string> = {
  none: 'No drop',
  wide: 'Wide paddle',
  multiball: 'Multiball',
  slow: 'Slow ball',
  fire: 'Fireball',
  life: 'Extra life',
  points: 'Bonus',
};

const ink = (label: string, apply: (value: number) => number): Ink => ({
  label,
  apply,
  sample: apply(1),
  shadeOf: brickIn,
});
const brickInk = (label: string, brick: number): Ink =>
  ink(label, (value) => (brick === Brick.unbreakable ? brick : cellOf(brick, dropIn(value), colourIn(value))));
/** Changes breakable bricks alone. */
const coating = (label: string, coat: (value: number) => number): Ink =>
  ink(label, (value) => (brickIn(value) === Brick.none || brickIn(value) === Brick.unbreakable ? value : coat(value)));

function stageOf({ name, author, width, height, cells }: Sheet): BrickStage {
  const layer = (read: (value: number) => number): Uint8Array => Uint8Array.from(cells, read);
  return { name, author, width, height, bricks: layer(brickIn), drops: layer(dropIn), colours: layer(colourIn) };
}

function sheetOf({ name, author, width, height, bricks, drops, colours }: BrickStage): Sheet {
  const cells = Int32Array.from(bricks, (brick, cell) => cellOf(brick, drops[cell], colours[cell]));
  return { name, author, width, height, cells, sectors: [] };
}

export const bricksKind: Kind<BrickSet> = {
  noun: 'Breaker set',
  limits: BRICK_LIMITS,
  symmetries: ['none', 'across', 'down', 'turned', 'quarters'],
  margin: 0,
  palette: [
    {
      label: 'Bricks, by hits',
      isCompact: true,
      inks: [
        ...Array.from({ length: MOST_HITS }, (_, index) =>
          brickInk(index === 0 ? '1 hit' : `${index + 1} hits`, index + 1),
        ),
        brickInk('Explosive', Brick.explosive),
        brickInk('Unbreakable', Brick.unbreakable),
      ],
    },
    {
      label: 'Drops',
      isCompact: true,
      inks: Object.entries(Drop).map(([name, drop]) =>
        coating(DROP_LABELS[name as keyof typeof Drop], (value) => cellOf(brickIn(value), drop, colourIn(value))),
      ),
    },
    {
      label: 'Colours',
      isCompact: true,
      inks: Object.entries(BrickColour).map(([name, colour]) =>
        coating(colour === BrickColour.byHits ? 'Colour by hits' : `Colour ${name}`, (value) =>
          cellOf(brickIn(value), dropIn(value), colour),
        ),
      ),
    },
  ],
  eraser: ink('Eraser', () => Brick.none),
  blankSheet: () => ({ ...drawSheet(14, 14, () => Brick.none), name: 'Untitled' }),
  toSheets: ({ stages }) => stages.map(sheetOf),
  toLevel: (sheets, title) => ({ kind: 'bricks', title, stages: sheets.map(stageOf) }),
  resize: (sheet, width, height) => cropOrExtend(sheet, width, height, Brick.none),
  findProblems: (sheet, all) => findStageProblems(stageOf(sheet), fieldWidthOf(all)),
};
