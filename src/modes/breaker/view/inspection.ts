import type { Inspection } from '../../../render/inspection.ts';
import { DROP_LOOKS } from '../../../render/level-colours.ts';
import { BALL_LOST, CATCH, CLEARED } from '../events.ts';
import type { Breaker } from '../mode.ts';

function describe(type: number, value: number): string | undefined {
  if (type === CLEARED) return `Cleared stage ${value + 1}`;
  if (type === CATCH) return `Caught ${DROP_LOOKS[value].label}`;
  return type === BALL_LOST && value === 1 ? 'Lost a life' : undefined;
}

export const inspection: Inspection<Breaker> = {
  probe: ({ world: { events }, state: { paddle } }) => ({
    describeEvent(slot) {
      const text = describe(events.type[slot], events.value[slot]);
      return text === undefined ? undefined : { text, actor: paddle };
    },
  }),
};
