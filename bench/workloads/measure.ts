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

/** Starts a clock of CPU milliseconds, on which other programs on the machine count for little. */
export function startCpuClock(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

export function cpuMilliseconds(work: () => void): number {
  const elapsed = startCpuClock();
  work();
  return elapsed();
}

/** Of an even count, the higher of the middle two, so that it is always a value that was measured. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints one line of JSON, fractions to four digits. */
export function printResult(result: object): void {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && value % 1 !== 0 ? Number(value.toPrecision(4)) : value;
  console.log(JSON.stringify(result, round));
}
