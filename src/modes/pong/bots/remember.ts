import { clamp } from '../../../math/scalar.ts';
import { estimateRate, observe } from '../../../memory/observing.ts';
import { findRecord } from '../../../memory/records.ts';
import { LANES, type Minds } from './minds.ts';

/** Higher than most players miss, so that a lane that has seen few balls gets tried. */
const UNTRIED_MISS_SHARE = 0.25;
const UNTRIED_WEIGHT_BALLS = 3;

export function laneAt({ sight }: Minds, y: number): number {
  return clamp(Math.floor((y / sight.height) * LANES.length), 0, LANES.length - 1);
}

/** The share of balls to a lane that a bot expects its opponent to miss. */
export function expectedMisses({ LaneMemory }: Minds, paddle: number, lane: number): number {
  const record = findRecord(LaneMemory, paddle, lane);
  return estimateRate(LaneMemory, record, LaneMemory.column.misses, UNTRIED_MISS_SHARE, UNTRIED_WEIGHT_BALLS);
}

/** Notes where each ball reached the opponent, and whether it came back. */
export function rememberMisses(minds: Minds): void {
  const { bots, sight, Attention, LaneMemory } = minds;
  const { returns, points, metAtY } = sight.Tally;
  for (const { paddle, opponent, remembers } of bots) {
    const missed = points[paddle] > Attention.pointsSeen[paddle];
    if (!remembers || (!missed && returns[opponent] === Attention.returnsSeen[paddle])) continue;
    Attention.pointsSeen[paddle] = points[paddle];
    Attention.returnsSeen[paddle] = returns[opponent];
    LaneMemory.draft[LaneMemory.column.misses] = Number(missed);
    LaneMemory.draft[LaneMemory.column.balls] = 1;
    observe(LaneMemory, paddle, laneAt(minds, metAtY[opponent]), 1);
  }
}
