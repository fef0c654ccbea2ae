import { randomSpread } from '../../../math/random.ts';
import { HEARING } from '../tuning.ts';
import type { Perception } from './perceive.ts';

/** The nearest shot that each bot has heard, and not seen, since its last look. */
export interface Earshot {
  /** Infinity for none. */
  readonly squaredCells: Float64Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
}

export function createEarshot(size: number): Earshot {
  return { squaredCells: new Float64Array(size).fill(Infinity), x: new Float64Array(size), y: new Float64Array(size) };
}

/** Carries each of this tick's shots to those in range. Shots are far fewer than looks, so the shot does the search. */
export function carryShots(perception: Perception): void {
  const { world, fighters, Fighter } = perception.rules;
  for (let index = 0; index < fighters.length; index++) {
    if (Fighter.lastShotTick[fighters[index]] === world.tick - 1) carryShot(perception, fighters[index]);
  }
}

function carryShot(
  { rules: { Position, Fighter, bodies }, minds: { view }, Earshot }: Perception,
  shooter: number,
): void {
  const x = Position.x[shooter];
  const y = Position.y[shooter];
  for (let found = bodies.gatherAround(shooter, HEARING.rangeCells) - 1; found >= 0; found--) {
    const other = bodies.found[found];
    const squared =
      (x - Position.x[other]) * (x - Position.x[other]) + (y - Position.y[other]) * (y - Position.y[other]);
    if (other === shooter || squared >= Earshot.squaredCells[other]) continue;
    view.placeAt(Position, other, Fighter.facing[other]);
    if (view.seesEntity(Position, shooter)) continue;
    Earshot.squaredCells[other] = squared;
    Earshot.x[other] = x;
    Earshot.y[other] = y;
  }
}

/** Passes a looking bot the shot that it heard, roughly placed, and starts listening afresh. */
export function noticeShot({ minds: { Senses }, Earshot, hearingError }: Perception, bot: number): void {
  Senses.heardShot[bot] = Senses.alive[bot] & +(Earshot.squaredCells[bot] < Infinity);
  Earshot.squaredCells[bot] = Infinity;
  if (Senses.heardShot[bot] === 0) return;
  Senses.heardX[bot] = Earshot.x[bot] + randomSpread(hearingError, bot) * HEARING.errorCells;
  Senses.heardY[bot] = Earshot.y[bot] + randomSpread(hearingError, bot) * HEARING.errorCells;
}
