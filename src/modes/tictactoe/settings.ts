import * as z from 'zod/mini';
import { OPPONENTS } from './opponents.ts';

export const MAX_GAMES = 1_000_000;

export const tictactoeSettings = z.strictObject({
  /** Who plays against the learner. */
  rival: z._default(z.enum(['human', ...OPPONENTS]), 'adversary'),
  /** The rival's mark; X moves first. `both` swaps every game, starting with X. */
  side: z._default(z.enum(['both', 'x', 'o']), 'both'),
  games: z._default(z.int().check(z.minimum(1), z.maximum(MAX_GAMES)), 200),
  /** Whether bots pause before a move, and the board after a game, for someone to follow. */
  paced: z._default(z.boolean(), false),
});

export type TictactoeSettings = z.infer<typeof tictactoeSettings>;
