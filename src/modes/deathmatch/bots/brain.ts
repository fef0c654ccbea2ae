import type { Minds } from './minds.ts';

/** The parts of a bot's memory, each of which can be switched off. */
export const FACULTIES = ['items', 'timers', 'enemies', 'share', 'explore', 'claims'] as const;
export type Faculty = (typeof FACULTIES)[number];

/** What a bot keeps, and where it thinks of going. The body, the aim and the fighting are the same for all brains. */
export interface Brain {
  readonly uses: Readonly<Record<Faculty, boolean>>;
  /** These two override the difficulty's. */
  readonly forgetPerMinute: number | undefined;
  readonly misrememberChance: number | undefined;
  /** Calls `offer` for each thing that the bot could do. It changes nothing else, so it can be asked again. */
  propose(minds: Minds, bot: number): void;
}
