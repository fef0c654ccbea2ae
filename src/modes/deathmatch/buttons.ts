// The bits of `Command.buttons` above those for firing, sprinting and drawing a weapon.

/** The ticks by which the player saw the others in the past. A server writes it. */
export const LAG_SHIFT = 4;
export const LAG_MASK = 31 << LAG_SHIFT;
/** 1 + an index into `PING_KINDS`, or 0. */
export const PING_SHIFT = 9;
export const PING_MASK = 3 << PING_SHIFT;
/** How many cells along the aim the ping lies. */
export const PING_CELLS_SHIFT = 11;
const MAX_PING_CELLS = 31;

export const PING_KINDS = ['enemies', 'supplies', 'danger'] as const;
export type PingKind = (typeof PING_KINDS)[number];

export function pingButtons(kind: PingKind, cells: number): number {
  const distance = Math.min(MAX_PING_CELLS, Math.round(cells));
  return ((PING_KINDS.indexOf(kind) + 1) << PING_SHIFT) | (distance << PING_CELLS_SHIFT);
}
