/** In milliseconds: the longest that each kind of wait should take. */
export const NEED = {
  /** Half of a frame at 60 a second, which leaves the rest to the browser. */
  frame: 8,
  /** A rare halt, which drops at most one frame. */
  pause: 33,
  /** A click that seems to be answered at once. */
  click: 100,
  /** A short command. */
  prompt: 250,
  /** A wait that does not break a train of thought. */
  load: 1000,
  /** One of a thousand matches in five minutes. */
  match: 300,
} as const;

export interface Timing {
  readonly action: string;
  readonly input: string;
  readonly ms: number;
  readonly needMs: number;
}

export function timing(action: string, input: string, ms: number, needMs: number): Timing {
  if (!Number.isFinite(ms)) throw new Error(`${action}, ${input}: nothing was measured`);
  return { action, input, ms, needMs };
}

function formatTime(ms: number): string {
  const [amount, unit] = ms >= 1000 ? [ms / 1000, 's'] : ms >= 0.1 ? [ms, 'ms'] : [ms * 1000, 'µs'];
  return `${Number(amount.toPrecision(2))} ${unit}`;
}

/** A Markdown table, with whatever takes the most of its need first. */
export function formatTimings(timings: readonly Timing[]): string {
  const rows = timings
    .toSorted((a, b) => b.ms / b.needMs - a.ms / a.needMs)
    .map(({ action, input, ms, needMs }) => [
      action,
      input,
      formatTime(ms),
      formatTime(needMs),
      (ms / needMs).toFixed(2),
    ]);
  return [['Action', 'Input', 'Takes', 'Needs', 'Ratio'], ['---', '---', '--:', '--:', '--:'], ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
