import { LOYALTY } from '../../../ai/goals.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import type { Minds } from './minds.ts';
import { MAX_MATES, REPORT, reported, type Radio } from './radio.ts';

function hasAnnounced(Radio: Radio, bot: number, kind: number, subject: number): boolean {
  return reported(Radio, bot, REPORT.goalSubject) === subject && reported(Radio, bot, REPORT.goalKind) === kind;
}

/** 1, or much less if a teammate has announced the same goal and expects more from it a second than this bot does. */
export function shareLeft(
  { brainOf, Radio }: Minds,
  bot: number,
  kind: number,
  subject: number,
  expectedGain: number,
  seconds: number,
): number {
  const { uses, taste } = brainOf[bot];
  if (!uses.claims) return 1;
  for (let slot = bot * MAX_MATES; slot < (bot + 1) * MAX_MATES; slot++) {
    const mate = Radio.mates[slot];
    if (!hasAnnounced(Radio, mate, kind, subject)) continue;
    // Two who have both announced it compare their announcements, so that they agree on which of them gives way.
    const bid = hasAnnounced(Radio, bot, kind, subject)
      ? reported(Radio, bot, REPORT.goalScore)
      : scoreTrip(expectedGain, 1, 0, seconds) / LOYALTY;
    if ((reported(Radio, mate, REPORT.goalScore) - bid || bot - mate) > 0) return 1 / (1 + taste.defer);
  }
  return 1;
}
