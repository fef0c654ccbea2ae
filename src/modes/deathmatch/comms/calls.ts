/** What a bot can tell its team. */
export const CALL_KINDS = [
  'enemy',
  'retreat',
  'trail',
  'item',
  'itemDue',
  'itemOfOld',
  'supplies',
  'haunt',
  'coming',
] as const;

/** The record behind a call-out, as much of it as is spoken. */
export interface Call {
  readonly kind: (typeof CALL_KINDS)[number];
  /** An index into `ITEMS`, or a fighter; 0 for a fighter who goes unnamed. */
  readonly about: number;
  /** Since the record's look or, for `itemDue`, until the item is back. MOST_SECONDS stands for that or more. */
  readonly seconds: number;
  /** Who saw it, if not the speaker. */
  readonly witness: number;
}

export const MOST_SECONDS = 63;

// An event's value holds 24 bits exactly. A fighter whose number does not fit goes unnamed.

export function packCall({ kind, about, seconds, witness }: Call): number {
  const whole = Math.min(MOST_SECONDS, Math.round(seconds));
  return (
    CALL_KINDS.indexOf(kind) | (whole << 4) | ((about < 128 ? about : 0) << 10) | ((witness < 128 ? witness : 0) << 17)
  );
}

export function unpackCall(value: number): Call {
  return { kind: CALL_KINDS[value & 15], seconds: (value >> 4) & 63, about: (value >> 10) & 127, witness: value >> 17 };
}

/** What a bot can say to a person. The first two are greetings; the others follow a kill. */
const REMARK_KINDS = ['knowsScore', 'knowsHaunt', 'won', 'avenged', 'lost'] as const;

export interface Remark {
  readonly kind: (typeof REMARK_KINDS)[number];
  /** From the bot's record of the person. */
  readonly killedMe: number;
  readonly killedByMe: number;
}

const MOST_KILLS = 1023;

export function packRemark({ kind, killedMe, killedByMe }: Remark): number {
  const whole = (kills: number): number => Math.min(MOST_KILLS, Math.round(kills));
  return REMARK_KINDS.indexOf(kind) | (whole(killedMe) << 3) | (whole(killedByMe) << 13);
}

export function unpackRemark(value: number): Remark {
  return { kind: REMARK_KINDS[value & 7], killedMe: (value >> 3) & MOST_KILLS, killedByMe: value >> 13 };
}
