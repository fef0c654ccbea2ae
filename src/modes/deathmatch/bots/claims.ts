import { LOYALTY } from '../../../ai/goals.ts';
import { scoreTrip } from '../../../memory/scoring.ts';
import type { Minds } from './minds.ts';
import { MAX_MATES, REPORT, reported } from './radio.ts';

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
    if (reported(Radio, mate, REPORT.goalSubject) !== subject || reported(Radio, mate, REPORT.goalKind) !== kind)
      continue;
    const isOutbid = reported(Radio, mate, REPORT.goalScore) > LOYALTY * scoreTrip(expectedGain, 1, 0, seconds);
    if (isOutbid) return 1 / (1 + taste.defer);
  }
  return 1;
}
