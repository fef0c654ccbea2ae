import type { Seat } from '../../../engine/mode.ts';
import { NOBODY } from '../../../engine/world.ts';

/** The teammates on a bot's channel. A team that does not fit on one is retuned as it moves: see `tuneRadios`. */
export const MAX_MATES = 4;

/** A bot's report on itself: where it is, how strong, and what it has claimed. */
export const REPORT = {
  alive: 0,
  cell: 1,
  strength: 2,
  goalKind: 3,
  goalSubject: 4,
  goalCell: 5,
  goalScore: 6,
} as const;
export const REPORT_WIDTH = Object.keys(REPORT).length;

export interface Radio {
  /** From `bot * MAX_MATES`, padded with NOBODY. A bot's mates hear it. */
  readonly mates: Int32Array;
  /** 1 for a bot whose team is too large for one channel. */
  readonly isLocal: Uint8Array;
  /** 1 for a bot that says nothing: it has no teammate, or a person has taken its seat. */
  readonly isMuted: Uint8Array;
  /** Reports on their way, and reports that have arrived, from `speaker * REPORT_WIDTH`. */
  readonly posted: Float64Array;
  readonly heard: Float64Array;
}

export function createRadio(seats: readonly Seat[]): Radio {
  const size = seats.length + 1;
  const mates = new Int32Array(size * MAX_MATES).fill(NOBODY);
  const [isLocal, isMuted] = [new Uint8Array(size), new Uint8Array(size)];
  const teams: number[][] = [];
  for (const { entity, team, human } of seats) if (!human) (teams[team] ??= []).push(entity);
  teams.forEach((team) => {
    team.forEach((bot, place) => {
      isMuted[bot] = Number(team.length === 1);
      isLocal[bot] = Number(team.length > MAX_MATES + 1);
      if (isLocal[bot] === 1) return;
      const around = [1, -1, 2, -2].map((offset) => team[(place + offset + 2 * team.length) % team.length]);
      mates.set(
        [...new Set(around)].filter((mate) => mate !== bot),
        bot * MAX_MATES,
      );
    });
  });
  return {
    mates,
    isLocal,
    isMuted,
    posted: new Float64Array(size * REPORT_WIDTH),
    heard: new Float64Array(size * REPORT_WIDTH),
  };
}

/** A field of the last report heard from a bot's mate; 0 for NOBODY. */
export function reported(Radio: Radio, mate: number, field: number): number {
  return Radio.heard[mate * REPORT_WIDTH + field];
}
