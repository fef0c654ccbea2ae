// Trigonometry from + - * / alone, because Math.sin and its kin give different bits in different engines.

/** Angles are whole 65,536ths of a turn, from +x toward +y. */
export const FULL_TURN = 65536;
export const HALF_TURN = 32768;
export const QUARTER_TURN = 16384;
export const RADIANS_PER_UNIT = Math.PI / HALF_TURN;

/** Turns degrees into an angle. */
export function degrees(amount: number): number {
  return Math.round((amount * FULL_TURN) / 360);
}

/** The shortest signed turn from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return ((to - from) << 16) >> 16;
}

export function turnToward(from: number, to: number, limit: number): number {
  return (from + Math.max(-limit, Math.min(limit, turnBetween(from, to)))) & (FULL_TURN - 1);
}

/** Within 1e-9 of the true sine. */
export function sine(angle: number): number {
  let folded = turnBetween(0, angle);
  if (folded > QUARTER_TURN) folded = HALF_TURN - folded;
  else if (folded < -QUARTER_TURN) folded = -HALF_TURN - folded;
  const x = folded * RADIANS_PER_UNIT;
  const xx = x * x;
  const tail = 1 / 362880 - xx * (1 / 39916800 - xx * (1 / 6227020800));
  return x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * tail))));
}

/** Of an angle in 65,536ths of a turn. Unlike `Math.cos`, it gives the same bits in every engine. */
export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}

/** The direction of a vector, to within one unit; 0 for the zero vector. */
export function angleOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const ratio = across > down ? down / across : across / down;
  const square = ratio * ratio;
  // The minimax polynomial of Abramowitz and Stegun, formula 4.4.49.
  const radians =
    ratio * (0.999866 + square * (-0.3302995 + square * (0.180141 + square * (-0.085133 + square * 0.0208351))));
  let angle = (radians / RADIANS_PER_UNIT + 0.5) | 0;
  if (down > across) angle = QUARTER_TURN - angle;
  if (x < 0) angle = HALF_TURN - angle;
  return (y < 0 ? -angle : angle) & (FULL_TURN - 1);
}
