import { emit } from '../../../engine/events.ts';
import { NOBODY } from '../../../engine/world.ts';
import { Brick, Drop, isBreakable } from '../../../level/bricks.ts';
import { BLAST, BRICK_BROKEN, BRICK_HIT } from '../events.ts';
import { FUSE_TICKS, POINTS, STALL } from '../tuning.ts';
import { hitsNeeded, isCaged, setBrick, slotX, slotY } from './field.ts';
import { isInPlay, type Rules } from './state.ts';

function releaseDrop({ drops, Falling, Slot, court, field }: Rules, slot: number): void {
  if (Slot.drop[slot] === Drop.none) return;
  const drop = drops.find((each) => Falling.kind[each] === Drop.none);
  if (drop === undefined) return;
  Falling.kind[drop] = Slot.drop[slot];
  court.Position.x[drop] = slotX(field, slot);
  court.Position.y[drop] = slotY(field, slot);
}

/** Removes a brick, however many hits it still needs. */
export function breakBrick(rules: Rules, slot: number, ball: number): void {
  const { world, field, court, Run, Slot, paddle } = rules;
  const brick = field.bricks[slot];
  setBrick(field, slot, Brick.none);
  court.Ahead.known.fill(0);
  emit(world.events, BRICK_BROKEN, ball, slot, brick, slotX(field, slot), slotY(field, slot));
  if (brick === Brick.unbreakable) return;
  Run.score[paddle] += POINTS.broken + POINTS.hit * hitsNeeded(brick);
  Run.bricksLeft[paddle]--;
  Run.bricksBroken[paddle]++;
  Run.ticksSinceDamage[paddle] = Run.isWrecking[paddle] = 0;
  releaseDrop(rules, slot);
  if (brick !== Brick.explosive) return;
  Slot.fuse[slot] = FUSE_TICKS;
  Run.fusesLit[paddle]++;
}

export function hitBrick(rules: Rules, slot: number, ball: number): void {
  const { world, field, court, Run, paddle } = rules;
  if (hitsNeeded(field.bricks[slot]) === 1) return breakBrick(rules, slot, ball);
  Run.score[paddle] += POINTS.hit;
  Run.ticksSinceDamage[paddle] = Run.isWrecking[paddle] = 0;
  emit(world.events, BRICK_HIT, ball, slot, --field.bricks[slot], court.Position.x[ball], court.Position.y[ball]);
}

function blast(rules: Rules, slot: number): void {
  const { field } = rules;
  const { columns, rows, bricks } = field;
  const column = slot % columns;
  const row = Math.floor(slot / columns);
  emit(rules.world.events, BLAST, NOBODY, slot, 0, slotX(field, slot), slotY(field, slot));
  for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
      if (isBreakable(bricks[y * columns + x])) breakBrick(rules, y * columns + x, NOBODY);
    }
  }
}

export function burnFuses(rules: Rules): void {
  const { Run, Slot, paddle } = rules;
  for (let slot = 0; Run.fusesLit[paddle] > 0 && slot < Slot.fuse.length; slot++) {
    if (Slot.fuse[slot] === 0 || --Slot.fuse[slot] > 0) continue;
    Run.fusesLit[paddle]--;
    blast(rules, slot);
  }
}

/** Lets the balls through unbreakable bricks when the stage could otherwise go on for ever. */
export function watchForStall(rules: Rules): void {
  const { Run, paddle, field } = rules;
  if (!isInPlay(rules)) return;
  const ticks = ++Run.ticksSinceDamage[paddle];
  if (ticks === STALL.wreckAfterTicks || (ticks === STALL.wreckCageAfterTicks && isCaged(field))) {
    Run.isWrecking[paddle] = Number(field.bricks.includes(Brick.unbreakable));
  }
}
