/** Bots dealt over the ticks of a period, so that periodic work costs the same on every tick. */
export type Rota = readonly Int32Array[];

export function createRota(bots: Int32Array, periodTicks: number): Rota {
  return Array.from({ length: periodTicks }, (_, phase) => bots.filter((_bot, index) => index % periodTicks === phase));
}

export function dueOn(rota: Rota, tick: number): Int32Array {
  return rota[tick % rota.length];
}
