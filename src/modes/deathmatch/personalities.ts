import { power } from '../../math/scalar.ts';
import type { Brain } from './bots/brain.ts';
import type { Taste } from './bots/taste.ts';
import type { Skill } from './tuning.ts';

/** How one bot differs from its team's brain. None sees, moves or aims any better than another. */
export interface Personality {
  readonly label: string;
  /** Factors on the brain's taste. */
  readonly taste: Readonly<Partial<Record<keyof Taste, number>>>;
  /** A factor on how fast it forgets. */
  readonly forgetting: number;
  /** Whether it tells its team old records as well as news. */
  readonly retells: boolean;
}

const USUAL = { taste: {}, forgetting: 1, retells: false };

/** Seats take these in turn. So the first has a gossip beside it, and a bold and a vengeful bot against it. */
export const PERSONALITIES = {
  bold: {
    ...USUAL,
    label: 'Bold',
    taste: { nerve: 3, zeal: 2, hunt: 8, trail: 8, chase: 2, noise: 30, prudence: 0.1, fear: 0.2, wariness: 0.2 },
  },
  vengeful: { ...USUAL, label: 'Vengeful', forgetting: 0.5, taste: { stalk: 12, prudence: 0.3, vigil: 5 } },
  forgetful: { ...USUAL, label: 'Forgetful', forgetting: 8 },
  timid: {
    ...USUAL,
    label: 'Timid',
    taste: { nerve: 0.4, flight: 30, hunt: 0.3, chase: 0.3, trail: 4, fear: 3, caution: 3 },
  },
  gossip: { ...USUAL, label: 'Gossip', retells: true },
} as const satisfies Record<string, Personality>;

export type PersonalityName = keyof typeof PERSONALITIES;
export const PERSONALITY_NAMES = Object.keys(PERSONALITIES) as PersonalityName[];

export function withPersonality(brain: Brain, name: PersonalityName | undefined, skill: Skill): Brain {
  if (name === undefined) return brain;
  const { taste, forgetting, retells }: Personality = PERSONALITIES[name];
  const weights = Object.entries(brain.taste).map(([key, weight]) => [key, weight * (taste[key as keyof Taste] ?? 1)]);
  return {
    ...brain,
    retells,
    taste: Object.fromEntries(weights) as Taste,
    forgetPerMinute: 1 - power(1 - (brain.forgetPerMinute ?? skill.forgetPerMinute), forgetting),
  };
}
