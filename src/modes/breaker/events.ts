/** The ball `actor` bounced off an outer wall or an unbreakable brick at x, y. */
export const BOUNCE = 1;
/** The ball `actor` met the paddle at x, y. */
export const PADDLE_HIT = 2;
/** The ball `actor`, at x, y, took a hit off the brick in slot `subject`, which needs `value` more. */
export const BRICK_HIT = 3;
/** The brick in slot `subject`, which was a `value`, broke at x, y, struck by the ball `actor` or by a blast. */
export const BRICK_BROKEN = 4;
/** The explosive that stood at x, y went off. */
export const BLAST = 5;
/** The paddle caught a drop of kind `value` at x, y. */
export const CATCH = 6;
/** The ball `actor` fell out at x, y; `value` is 1 if that cost a life. */
export const BALL_LOST = 7;
/** Stage `value`, from 0, was cleared. */
export const CLEARED = 8;
/** The ball leaves in `value` seconds; 0 is the launch itself. */
export const COUNT = 9;
