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
/** The person `actor` pinged x, y in the sector `subject`, with the kind `value` of `PING_KINDS`. */
export const PING = 6;
/** The bot `actor` made the packed call `value` about x, y in the sector `subject`. */
export const CALL_OUT = 7;
/** The bot `actor` made the packed remark `value` to the person `subject`, about the sector whose centre is x, y. */
export const REMARK = 10;

// A remote player is told these two in place of a SHOT by someone out of sight.

/** Weapon `value` was fired somewhere near x, y. */
export const HEARD_SHOT = 8;
/** A shot of weapon `value` came into sight at x, y, and flew `subject` tenths of a cell at the angle `actor`. */
export const STRAY_SHOT = 9;

/** Told in place of a PICKUP out of sight: something was taken near x, y. */
export const HEARD_PICKUP = 11;
