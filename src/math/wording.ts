/** "1 cell", "2 cells" */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "42%", from a share of 1. */
export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "3:07", from whole seconds. */
export function formatMinutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
