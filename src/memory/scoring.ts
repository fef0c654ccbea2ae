/** Added to every trip, so that a trifle underfoot does not outrank a prize next door. */
export const SETTLING_SECONDS = 3;

/** What going somewhere is worth a second: the expected gain, less the danger, over the time it takes. */
export function scoreTrip(gain: number, chance: number, danger: number, seconds: number): number {
  return (gain * chance - danger) / (seconds + SETTLING_SECONDS);
}
