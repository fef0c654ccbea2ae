import { breaker } from '../modes/breaker/mode.ts';
import { deathmatch } from '../modes/deathmatch/mode.ts';
import { pong } from '../modes/pong/mode.ts';
import { tictactoe } from '../modes/tictactoe/mode.ts';
import type { AnyMode } from './match.ts';

/** The built-in modes, in menu order. Each has its view in `modes/<name>/view/index.ts`. */
export const MODES: readonly AnyMode[] = [deathmatch, pong, breaker, tictactoe];
