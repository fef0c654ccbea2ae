/** Working space: how things stand for the deciding bot, worked out once for all of its options. */
export interface Outlook {
  /** Its own, with what it counts of its nearby teammates'. */
  strength: number;
  /** Where it expects the enemies that it knows of, and their strengths, less for older news. */
  threatCount: number;
  readonly threatX: Float64Array;
  readonly threatY: Float64Array;
  readonly threat: Float64Array;
  /** By sector: how much opponents haunt it, and have killed the bot there. Zero outside a decision. */
  readonly menace: Float64Array;
  /** By nearby sector: the menace of all the sectors on the way there, added up. */
  readonly exposure: Float64Array;
  /** By portal. Zero outside a decision. */
  readonly doorHeat: Float64Array;
}

export function createOutlook(foes: number, sectors: number, portals: number): Outlook {
  return {
    strength: 0.5,
    threatCount: 0,
    threatX: new Float64Array(foes),
    threatY: new Float64Array(foes),
    threat: new Float64Array(foes),
    menace: new Float64Array(sectors),
    exposure: new Float64Array(sectors),
    doorHeat: new Float64Array(portals),
  };
}
