// What a bot can be doing. Each comment says what the goal's subject is.

/** An enemy in view. */
export const FIGHT = 1;
/** The enemy to get away from. */
export const RETREAT = 2;
/** The enemy just lost from view. */
export const SEARCH = 3;
/** Nothing: the goal's cell is where a shot was heard. */
export const INVESTIGATE = 4;
/** The cell of a pad, seen now or remembered. */
export const FETCH = 5;
/** A sector remembered for its supplies, though not where in it they lie. */
export const RESUPPLY = 6;
/** A remembered enemy, or GUNFIRE. */
export const HUNT = 7;
/** A sector not yet looked over. */
export const EXPLORE = 8;
/** A known sector, in the hope of enemies. */
export const PATROL = 9;
/** A teammate. */
export const REGROUP = 10;
/** A landmark's cell, for want of anything better. */
export const WANDER = 11;
/** The place of a haunt record: an opponent, and a sector where it spends its time. */
export const STALK = 12;
/** The cell to which a brain that makes its own plans has sent the bot. */
export const ERRAND = 13;
/** The person who pinged the goal's cell. */
export const HEED = 14;
