import type { Terrain } from '../../../level/arena.ts';
import { PING_KINDS } from '../buttons.ts';

/** The last ping that each bot heard from a person on its team. */
export interface Tips {
  /** An index into `PING_KINDS`. */
  readonly kind: Uint8Array;
  readonly cell: Int32Array;
  readonly teller: Int32Array;
  /** It stands until this tick; 0 once the bot has been to look. */
  readonly untilTick: Int32Array;
}

/** In units of strength: enough to outweigh any ordinary errand. */
export const WARNED_DANGER = 3;

export function createTips(size: number): Tips {
  return {
    kind: new Uint8Array(size),
    cell: new Int32Array(size),
    teller: new Int32Array(size),
    untilTick: new Int32Array(size),
  };
}

/** Whether a standing ping warns the bot of a cell's sector. */
export function isWarnedOff(Tip: Tips, { sectorOf }: Terrain, tick: number, bot: number, cell: number): boolean {
  if (tick >= Tip.untilTick[bot] || PING_KINDS[Tip.kind[bot]] !== 'danger') return false;
  return sectorOf[cell] === sectorOf[Tip.cell[bot]];
}
