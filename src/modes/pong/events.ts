/** The ball bounced off the wall above or below the board at x, y. */
export const OUTER_WALL = 1;
/** The ball bounced off one of the board's own walls at x, y. */
export const INNER_WALL = 2;
/** The paddle `actor` met the ball at x, y, for the rally's hit number `value`. */
export const PADDLE_HIT = 3;
/** `actor` scored against `subject`, with the ball at x, y. */
export const POINT = 4;
/** `actor` serves in `value` seconds; 0 is the serve itself. */
export const COUNT = 5;
/** A ball that was getting nowhere was turned at x, y. */
export const NUDGE = 6;
/** A ball that stayed caught was taken from x, y, to be served again. */
export const LET = 7;
