import { formatPercent } from '../../../math/wording.ts';
import { namingOf } from '../../../memory/saving.ts';
import type { Inspection } from '../../../render/inspection.ts';
import { LANES } from '../bots/minds.ts';
import { POINT } from '../events.ts';
import type { Pong } from '../mode.ts';

export const inspection: Inspection<Pong> = {
  probe({ world, seats, minds: { bots, LaneMemory } }) {
    const { type, actor, subject } = world.events;
    const { misses, balls } = LaneMemory.column;
    const lanes = {
      name: 'lanes',
      table: LaneMemory,
      places: namingOf(LANES),
      describeValues: (values: ArrayLike<number>) => `${formatPercent(values[misses])} of ${values[balls]} missed`,
      isNews: (before: ArrayLike<number>, after: ArrayLike<number>) => after[misses] > before[misses],
    };
    return {
      stores: bots.some(({ remembers }) => remembers) ? [lanes] : [],
      eventsLabel: 'Points',
      describeEvent(slot) {
        if (type[slot] !== POINT) return undefined;
        const scorer = seats.find(({ entity }) => entity === actor[slot])!;
        return { text: `${scorer.name} scored`, actor: actor[slot], subject: subject[slot] };
      },
    };
  },
};
