/** A measured figure and the half-width of its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly ci95: number;
}

const T_95_FROM_ONE_DEGREE = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Student's two-sided 95% point. Past the table, a series that is within 0.003 of it. */
function studentT95(degrees: number): number {
  return T_95_FROM_ONE_DEGREE[degrees - 1] ?? 1.96 + (2.372 + (2.823 + 2.556 / degrees) / degrees) / degrees;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The half-width for an estimate to whose error each independent sample adds its term. Infinite for one sample. */
export function marginOf(errorTerms: readonly number[]): number {
  const count = errorTerms.length;
  if (count < 2) return Infinity;
  return studentT95(count - 1) * Math.sqrt((sum(errorTerms.map((term) => term * term)) * count) / (count - 1));
}

/** The ratio of two totals over independent samples, with the interval of the delta method. */
export function estimateRatio(parts: readonly number[], wholes: readonly number[]): Estimate {
  const whole = sum(wholes);
  const value = sum(parts) / whole;
  return { value, ci95: marginOf(parts.map((part, sample) => (part - value * wholes[sample]) / whole)) };
}
