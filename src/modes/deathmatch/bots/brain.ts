import type { StoreName } from './memories.ts';
import type { Minds } from './minds.ts';
import type { Taste } from './taste.ts';

/** The parts of a bot's memory, each of which can be switched off. `habits` is the lasting half of `enemies`. */
export const FACULTIES = ['items', 'timers', 'enemies', 'habits', 'share', 'explore', 'claims'] as const;
export type Faculty = (typeof FACULTIES)[number];

/** The "few seconds" that even a brain with no memory keeps in mind. */
export const ATTENTION_SECONDS = 5;

/** An item's place, given to a baseline brain rather than seen. */
export interface ChartedItem {
  readonly cell: number;
  readonly kind: number;
}

/** What a bot keeps, and where it thinks of going. The body, the aim and the fighting are the same for all brains. */
export interface Brain {
  readonly name: string;
  readonly uses: Readonly<Record<Faculty, boolean>>;
  readonly taste: Taste;
  /** The stores that hold only the last `ATTENTION_SECONDS`. */
  readonly fleeting: readonly StoreName[];
  /** The stores that it tells its teammates of. */
  readonly tells: readonly StoreName[];
  /** Whether it tells them old records as well as news. */
  readonly retells: boolean;
  /** Whether it takes memories from match to match. */
  readonly lasting: boolean;
  readonly chart: readonly ChartedItem[];
  /** These two override the difficulty's. */
  readonly forgetPerMinute: number | undefined;
  readonly misrememberChance: number | undefined;
  /** For a brain that makes its own plans: called at each look, dead or alive, to set the bot's `Errand`. */
  readonly plan: ((minds: Minds, bot: number) => void) | undefined;
  /** Calls `offer` for each thing that the bot could do. It changes nothing else, so it can be asked again. */
  propose(minds: Minds, bot: number): void;
}
