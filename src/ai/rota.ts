/** Bots dealt over the ticks of a period, so that periodic work costs the same on every tick. */
export type Rota = readonly Int32Array[];

/** Each tick gets a run of neighbouring ids, whose components lie side by side in memory. */
export function createRota(bots: Int32Array, periodTicks: number): Rota {
  const startOf = (phase: number): number => Math.ceil((phase * bots.length) / periodTicks);
  return Array.from({ length: periodTicks }, (_, phase) => bots.slice(startOf(phase), startOf(phase + 1)));
}

/** The turns of both rotas. The slower one's period is a multiple of the faster one's. */
export function joinRotas(faster: Rota, slower: Rota): Rota {
  return slower.map((bots, phase) => Int32Array.from([...dueOn(faster, phase), ...bots]));
}

export function dueOn(rota: Rota, tick: number): Int32Array {
  return rota[tick % rota.length];
}
