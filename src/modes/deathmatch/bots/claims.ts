import { LOYALTY } from '../../../ai/goals.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import type { Minds } from './minds.ts';
import { MAX_MATES, REPORT, reported, type Radio } from './radio.ts';

function hasAnnounced(Radio: Radio, bot: number, kind: number, subject: number): boolean {
  return reported(Radio, bot, REPORT.goalSubject) === subject && reported(Radio, bot, REPORT.goalKind) === kind;
}

/** Whether a teammate has announced this goal. */
export function isClaimed({ Radio }: Minds, bot: number, kind: number, subject: number): boolean {
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES; slot++) {
    if (hasAnnounced(Radio, Radio.mates[slot], kind, subject)) return true;
  }
  return false;
}

/** Cuts the chance of the option being considered, if a teammate has announced it and expects more from it a second. */
export function deferToClaims({ brainOf, option, Radio }: Minds, bot: number): void {
  const { uses, taste } = brainOf[bot];
  const { kind, subject } = option;
  if (!uses.claims) return;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES; slot++) {
    const mate = Radio.mates[slot];
    if (!hasAnnounced(Radio, mate, kind, subject)) continue;
    // Two who have both announced it compare their announcements, so that they agree on which of them gives way.
    const bid = hasAnnounced(Radio, bot, kind, subject)
      ? reported(Radio, bot, REPORT.goalScore)
      : scoreTrip(option.gain, option.chance, 0, option.travelSeconds + option.waitSeconds) / LOYALTY;
    if ((reported(Radio, mate, REPORT.goalScore) - bid || bot - mate) <= 0) continue;
    option.chance /= 1 + taste.defer;
    return;
  }
}
