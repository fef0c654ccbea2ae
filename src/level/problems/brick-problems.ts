import { Brick, type BrickStage } from '../bricks.ts';
import { findRegions } from '../grid.ts';
import { countOf, placeOf, type Problem } from './problem.ts';

const isBreakable = (brick: number): boolean => brick !== Brick.none && brick !== Brick.unbreakable;

/** The breakable bricks that a ball from below cannot get at, grouped by the cage that holds them. */
function findCages({ width, height, bricks }: BrickStage): number[][] {
  const open = new Uint8Array(width * (height + 1)).map((_, cell) => Number(bricks[cell] !== Brick.unbreakable));
  const { regionOf, sizes } = findRegions({ width, height: height + 1, open });
  const below = regionOf[width * height];
  const cages = sizes.map((): number[] => []);
  bricks.forEach((brick, cell) => isBreakable(brick) && regionOf[cell] !== below && cages[regionOf[cell]].push(cell));
  return cages.filter((cells) => cells.length > 0);
}

export function findStageProblems(stage: BrickStage): Problem[] {
  if (!stage.bricks.some(isBreakable)) {
    return [{ severity: 'warning', code: 'no-bricks', message: 'There is no brick to break.', cells: [] }];
  }
  return findCages(stage).map((cells) => ({
    severity: 'warning',
    code: 'unreachable-brick',
    message: `${countOf(cells.length, 'brick')} at ${placeOf(cells[0], stage.width)} cannot be hit: unbreakable bricks are in the way.`,
    cells,
  }));
}
