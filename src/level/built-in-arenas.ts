import citadel from '../../levels/citadel.json' with { type: 'json' };
import crucible from '../../levels/crucible.json' with { type: 'json' };
import depot from '../../levels/depot.json' with { type: 'json' };
import foundry from '../../levels/foundry.json' with { type: 'json' };
import station from '../../levels/station.json' with { type: 'json' };

/** Level documents by name, the default first. */
export const BUILT_IN_ARENAS = { depot, crucible, foundry, station, citadel };
