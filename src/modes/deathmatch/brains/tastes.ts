import type { Taste } from '../bots/taste.ts';

const START: Taste = {
  deny: 0.3,
  stocked: 1,
  doubt: 12,
  shun: 20,
  defer: 5,
  curiosity: 0.3,
  skim: 0.4,
  onward: 0.3,
  patrol: 0.1,
  loot: 0.2,
  hunt: 0.6,
  trail: 4,
  vigil: 4,
  stalk: 0.5,
  company: 0.15,
  backup: 0.5,
  cohesion: 0.5,
  fear: 3,
  caution: 0.5,
  wariness: 2,
};
const LONE = { company: 0, backup: 0, cohesion: 0 };

export const TASTES = {
  memory: START,
  amnesiac: { ...START, company: 0.3 },
  classic: { ...START, company: 0.3 },
  sighting: { ...START, ...LONE, curiosity: 0 },
  danger: { ...START, ...LONE, curiosity: 0 },
} as const satisfies Record<string, Taste>;
