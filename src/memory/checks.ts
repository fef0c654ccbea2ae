/** For any fact, weight or time: far beyond real ones, and far below where sums of them overflow. */
const LARGEST = 1e15;
const LONGEST_NAME = 200;

/** A value as it would be typed, cut short, for a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

export function refuse(what: string, expected: string, value: unknown): never {
  throw new TypeError(`${what} must be ${expected}, but is ${show(value)}`);
}

export function isNumber(value: unknown, low: number = -LARGEST, high: number = LARGEST): value is number {
  return typeof value === 'number' && value >= low && value <= high;
}

export function refuseNumber(what: string, value: unknown, low: number = -LARGEST, high: number = LARGEST): never {
  return refuse(what, `a number from ${low} to ${high}`.replaceAll(String(LARGEST), '1e15'), value);
}

export function checkNumber(what: string, value: unknown, low?: number, high?: number): void {
  if (!isNumber(value, low, high)) refuseNumber(what, value, low, high);
}

export function checkWhole(what: string, value: unknown, low: number, high: number): void {
  if (!isNumber(value, low, high) || value % 1 !== 0) refuse(what, `a whole number from ${low} to ${high}`, value);
}

export function checkName(what: string, value: unknown): void {
  if (typeof value === 'string' && value.length > 0 && value.length <= LONGEST_NAME) return;
  refuse(what, `a string of 1 to ${LONGEST_NAME} characters`, value);
}

export function checkObject(what: string, value: unknown): asserts value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(what, 'an object', value);
}

export function checkList(what: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(what, 'a list', value);
}

export function checkChoice(what: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string)) refuse(what, `one of ${choices.join(', ')}`, value);
}

/** A misspelt option would otherwise be ignored in silence. */
export function checkOptions(caller: string, options: unknown, names: readonly string[]): void {
  checkObject(`${caller}: the argument`, options);
  for (const name in options) if (!names.includes(name)) checkChoice(`${caller}: an option`, name, names);
}
