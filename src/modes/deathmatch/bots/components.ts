import { NONE } from '../../../memory/records.ts';

/** Stocked pads that one visit's log can tell apart. */
export const MAX_FINDS = 8;

/** The log of the sector that a bot is in, which becomes part of its `RoomMemory` when it leaves or dies. */
export interface Visits {
  /** NONE between lives. */
  readonly sector: Int32Array;
  readonly sinceTick: Int32Array;
  readonly kills: Int32Array;
  readonly damage: Int32Array;
  readonly enemySeconds: Float64Array;
  readonly surveyed: Uint8Array;
  readonly findCount: Uint8Array;
  readonly findCell: Int32Array;
  readonly findKind: Uint8Array;
}

export function createVisits(size: number): Visits {
  return {
    sector: new Int32Array(size).fill(NONE),
    sinceTick: new Int32Array(size),
    kills: new Int32Array(size),
    damage: new Int32Array(size),
    enemySeconds: new Float64Array(size),
    surveyed: new Uint8Array(size),
    findCount: new Uint8Array(size),
    findCell: new Int32Array(size * MAX_FINDS),
    findKind: new Uint8Array(size * MAX_FINDS),
  };
}

/** The few seconds of attention that every bot has, whatever its brain. */
export interface Combat {
  /** The enemy being fought or searched for, as last seen. */
  readonly target: Int32Array;
  readonly targetDeaths: Int32Array;
  readonly inView: Uint8Array;
  readonly seenTick: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly velocityX: Float64Array;
  readonly velocityY: Float64Array;
  readonly strength: Float64Array;
  /** The tick from which the bot has reacted to the target. */
  readonly readyTick: Int32Array;
  readonly aimError: Int32Array;
  /** Where it looks when no target is in view. */
  readonly gaze: Uint16Array;
  /** A hit or a shot holds its gaze until this tick. */
  readonly startledUntilTick: Int32Array;
  readonly noiseCell: Int32Array;
  readonly noiseUntilTick: Int32Array;
  /** Where it expects an enemy to appear, or NONE, and whether one is known to be about. */
  readonly watchCell: Int32Array;
  readonly isAlert: Uint8Array;
  /** Where it lies in wait until its goal is due, or NONE. */
  readonly ambushCell: Int32Array;
}

export function createCombat(size: number): Combat {
  return {
    target: new Int32Array(size),
    targetDeaths: new Int32Array(size),
    inView: new Uint8Array(size),
    seenTick: new Int32Array(size),
    x: new Float64Array(size),
    y: new Float64Array(size),
    velocityX: new Float64Array(size),
    velocityY: new Float64Array(size),
    strength: new Float64Array(size),
    readyTick: new Int32Array(size),
    aimError: new Int32Array(size),
    gaze: new Uint16Array(size),
    startledUntilTick: new Int32Array(size),
    noiseCell: new Int32Array(size),
    noiseUntilTick: new Int32Array(size),
    watchCell: new Int32Array(size).fill(NONE),
    isAlert: new Uint8Array(size),
    ambushCell: new Int32Array(size).fill(NONE),
  };
}

/** What overrides the way to the goal: a straight dash in a fight, or a detour out of a jam. */
export interface Footwork {
  readonly untilTick: Int32Array;
  readonly detourUntilTick: Int32Array;
  /** Where and when the bot last made headway. */
  readonly anchorX: Float64Array;
  readonly anchorY: Float64Array;
  readonly anchorTick: Int32Array;
}

export function createFootwork(size: number): Footwork {
  return {
    untilTick: new Int32Array(size),
    detourUntilTick: new Int32Array(size),
    anchorX: new Float64Array(size),
    anchorY: new Float64Array(size),
    anchorTick: new Int32Array(size),
  };
}

/** Where a brain that makes its own plans wants its bot. */
export interface Errands {
  /** NONE for nowhere. */
  readonly cell: Int32Array;
  /** Its score against the bot's instincts. */
  readonly urgency: Float64Array;
  /** For a fixed round: the stop that is next, and when the bot will leave it. */
  readonly stop: Int32Array;
  readonly leaveTick: Int32Array;
}

export function createErrands(size: number): Errands {
  return {
    cell: new Int32Array(size).fill(NONE),
    urgency: new Float64Array(size),
    stop: new Int32Array(size),
    leaveTick: new Int32Array(size),
  };
}
