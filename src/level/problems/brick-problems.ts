import { countOf } from '../../math/wording.ts';
import { Brick, isBreakable, type BrickStage } from '../bricks.ts';
import { findRegions } from '../grid.ts';
import { placeOf, type Problem } from './problem.ts';

/** The breakable bricks that neither a ball from below nor a blast can get at, grouped by the cage that holds them. */
function findCages({ width, height, bricks }: BrickStage, fieldWidth: number): number[][] {
  // A stage stands in the middle of a field as wide as the widest of its set, with an open row below.
  const slotOf = (cell: number): number =>
    Math.floor(cell / width) * fieldWidth + ((fieldWidth - width) >> 1) + (cell % width);
  const open = new Uint8Array(fieldWidth * (height + 1)).fill(1);
  bricks.forEach((brick, cell) => (open[slotOf(cell)] = Number(brick !== Brick.unbreakable)));
  const { regionOf, sizes } = findRegions({ width: fieldWidth, height: height + 1, open });
  const breakable = [...bricks.keys()].filter((cell) => isBreakable(bricks[cell]));
  const broken = new Set(breakable.filter((cell) => regionOf[slotOf(cell)] === regionOf[fieldWidth * height]));
  for (const cell of broken) {
    if (bricks[cell] !== Brick.explosive) continue;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) broken.add(y * width + x);
    }
  }
  const cages = sizes.map((): number[] => []);
  for (const cell of breakable) if (!broken.has(cell)) cages[regionOf[slotOf(cell)]].push(cell);
  return cages.filter((cells) => cells.length > 0);
}

export function fieldWidthOf(stages: readonly { width: number }[]): number {
  return Math.max(...stages.map(({ width }) => width));
}

export function findStageProblems(stage: BrickStage, fieldWidth: number): Problem[] {
  if (!stage.bricks.some(isBreakable)) {
    return [{ severity: 'warning', code: 'no-bricks', message: 'There is no brick to break.', cells: [] }];
  }
  return findCages(stage, fieldWidth).map((cells) => ({
    severity: 'warning',
    code: 'unreachable-brick',
    message: `${countOf(cells.length, 'brick')} at ${placeOf(cells[0], stage.width)} cannot be hit: unbreakable bricks are in the way.`,
    cells,
  }));
}
