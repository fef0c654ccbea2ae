import classic from '../../levels/classic.json' with { type: 'json' };
import court from '../../levels/court.json' with { type: 'json' };
import diamond from '../../levels/diamond.json' with { type: 'json' };
import gates from '../../levels/gates.json' with { type: 'json' };
import hourglass from '../../levels/hourglass.json' with { type: 'json' };
import lanes from '../../levels/lanes.json' with { type: 'json' };
import pinball from '../../levels/pinball.json' with { type: 'json' };
import posts from '../../levels/posts.json' with { type: 'json' };

/** Level documents by name, the default first. */
export const BUILT_IN_BOARDS = { posts, diamond, hourglass, lanes, gates, pinball, court };
export const BUILT_IN_BRICK_SETS = { classic };
