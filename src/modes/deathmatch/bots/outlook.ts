import { ITEM_KINDS } from '../../../level/arena.ts';
import type { SectorMap } from '../../../level/sector-map.ts';

/**
 * Working space: how things stand for the deciding bot, worked out once for all of its options. Most lists go by a
 * sector's rank in `Travel`, so each has one more entry, for everywhere beyond the nearby sectors.
 */
export class Outlook {
  /** Its own strength, and that with what it counts of its nearby teammates'. */
  ownStrength: number = 0.5;
  strength: number = 0.5;
  /** By kind of item. */
  readonly ownGains: Float64Array = new Float64Array(ITEM_KINDS.length);
  /** Its `RoomMemory` record of the sector, or NONE. */
  readonly room: Int32Array;
  /** From that record: how long since anyone looked, where 1 is long enough, and how many enemies usually show. */
  readonly neglect: Float64Array;
  readonly traffic: Float64Array;
  /** How many enemies it expects there, and their strengths added up. */
  readonly foes: Float64Array;
  readonly threat: Float64Array;
  /** The odds of dying in a crossing of the sector. */
  readonly risk: Float64Array;
  /** The chance of living through the walk there, and the kills to be expected on it. */
  readonly survival: Float64Array;
  readonly kills: Float64Array;
  /** By foe record, from its first: where it expects that enemy, or NONE. */
  readonly foeCell: Int32Array;
  /** By portal. Zero outside a decision. */
  readonly doorHeat: Float64Array;
  /** By sector, near or far: its share of the bot's sightings, plus that of its deaths. Zero outside a decision. */
  readonly menace: Float64Array;

  constructor(nearby: number, foes: number, { portals, centreOf }: SectorMap) {
    const byRank = (): Float64Array => new Float64Array(nearby + 1);
    this.room = new Int32Array(nearby + 1);
    this.neglect = byRank();
    this.traffic = byRank();
    this.foes = byRank();
    this.threat = byRank();
    this.risk = byRank();
    this.survival = byRank();
    this.kills = byRank();
    this.foeCell = new Int32Array(foes);
    this.doorHeat = new Float64Array(portals.length);
    this.menace = new Float64Array(centreOf.length);
  }
}
