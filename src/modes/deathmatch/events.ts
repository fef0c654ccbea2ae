/** A shot by `actor` with weapon `value` ended at x, y, in the fighter `subject` if it hit. */
export const SHOT = 1;
/** `actor` did `value` damage to `subject`, who stood at x, y. */
export const HURT = 2;
/** `actor` killed `subject` at x, y with weapon `value`. */
export const KILL = 3;
/** `actor` took the item of kind `value` from the pad `subject` at x, y. */
export const PICKUP = 4;
/** `actor` entered the arena at x, y. */
export const SPAWN = 5;
