import type { Vectors } from '../../../engine/motion.ts';
import { randomSpread } from '../../../math/random.ts';
import { HEARING } from '../tuning.ts';
import type { Perception } from './perceive.ts';
import type { Sounds } from './senses.ts';

/** The nearest sound of one kind that each bot has heard, and not seen made, since its last look. */
export interface Earshot extends Vectors {
  /** Infinity for none. */
  readonly squaredCells: Float64Array;
}

export function createEarshot(size: number): Earshot {
  return { squaredCells: new Float64Array(size).fill(Infinity), x: new Float64Array(size), y: new Float64Array(size) };
}

/** Carries this tick's sounds to those in range. Sounds are far fewer than looks, so the sound does the search. */
export function carrySounds(perception: Perception): void {
  const { world, fighters, pads, Fighter, Pad } = perception.rules;
  for (let index = 0; index < fighters.length; index++) {
    if (Fighter.lastShotTick[fighters[index]] === world.tick - 1) carry(perception, perception.shots, fighters[index]);
  }
  for (let index = 0; index < pads.length; index++) {
    const pad = pads[index];
    if (Pad.readyTick[pad] - Pad.respawnTicks[pad] === world.tick - 1) carry(perception, perception.pickups, pad);
  }
}

function carry(
  { rules: { Position, Fighter, bodies }, minds: { view } }: Perception,
  earshot: Earshot,
  source: number,
): void {
  for (let found = bodies.gatherAround(source, HEARING.rangeCells) - 1; found >= 0; found--) {
    const other = bodies.found[found];
    const dx = Position.x[source] - Position.x[other];
    const dy = Position.y[source] - Position.y[other];
    if (other === source || dx * dx + dy * dy >= earshot.squaredCells[other]) continue;
    view.placeAt(Position, other, Fighter.facing[other]);
    if (view.seesEntity(Position, source)) continue;
    earshot.squaredCells[other] = dx * dx + dy * dy;
    earshot.x[other] = Position.x[source];
    earshot.y[other] = Position.y[source];
  }
}

/** Passes a looking bot what it heard, roughly placed, and starts listening afresh. */
export function noticeSounds(perception: Perception, bot: number): void {
  notice(perception, perception.shots, perception.minds.Senses.shot, bot);
  notice(perception, perception.pickups, perception.minds.Senses.pickup, bot);
}

function notice({ minds, hearingError }: Perception, earshot: Earshot, sounds: Sounds, bot: number): void {
  sounds.heard[bot] = minds.Senses.alive[bot] & +(earshot.squaredCells[bot] < Infinity);
  earshot.squaredCells[bot] = Infinity;
  if (sounds.heard[bot] === 0) return;
  sounds.x[bot] = earshot.x[bot] + randomSpread(hearingError, bot) * HEARING.errorCells;
  sounds.y[bot] = earshot.y[bot] + randomSpread(hearingError, bot) * HEARING.errorCells;
}
