/** Bytes held on the heap and in typed arrays, once the garbage is gone. Needs `--expose-gc`. */
export function heldBytes(): number {
  // Twice, because typed arrays' memory is released one collection late.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Builds something, and says how long that took and how much it holds. */
export function measureSetup<T>(build: () => T): { built: T; setupMs: number; setupKb: number } {
  const before = heldBytes();
  const start = performance.now();
  const built = build();
  const setupMs = performance.now() - start;
  return { built, setupMs, setupKb: (heldBytes() - before) / 1024 };
}

/** Microseconds a call. */
export function timeCalls(count: number, call: () => void): number {
  const start = performance.now();
  for (let done = 0; done < count; done++) call();
  return ((performance.now() - start) * 1000) / count;
}

/** Prints one line of JSON, fractions to four digits. */
export function printResult(result: object): void {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && value % 1 !== 0 ? Number(value.toPrecision(4)) : value;
  console.log(JSON.stringify(result, round));
}
