import { MAX_GRID_SIDE } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { baseName } from './imported.ts';
import { splitLines } from './lines.ts';

/** One path to find, from a Moving AI `.scen` file. */
export interface Scenario {
  readonly bucket: number;
  /** The map's file name, without folders. */
  readonly map: string;
  readonly width: number;
  readonly height: number;
  readonly startX: number;
  readonly startY: number;
  readonly goalX: number;
  readonly goalY: number;
  /** Octile, without cutting corners, and rounded. It means nothing if the start or the goal is a wall. */
  readonly length: number;
}

const NUMBERS = ['width', 'height', 'start x', 'start y', 'goal x', 'goal y', 'length'];
const LONGEST_ROW = 1000;

function parseRow(row: string, place: string): Scenario {
  const fields = row.length > LONGEST_ROW ? [] : row.split(/[\s;]+/);
  if (fields.length < NUMBERS.length + 2) {
    throw new InputError(`${place}: expected bucket, map, ${NUMBERS.join(', ')}, separated by tabs or spaces`);
  }
  const read = (text: string, name: string, below: number): number => {
    const value = (name === 'length' ? /^\d+(\.\d*)?(e[-+]?\d+)?$/i : /^\d+$/).test(text) ? Number(text) : NaN;
    if (value < below) return value;
    const bound = below === Infinity ? '' : ` below ${below}`;
    throw new InputError(`${place}: ${name} must be a number from 0${bound}, not "${text.slice(0, 20)}"`);
  };
  // A map's name may hold spaces, so the numbers are counted from the end.
  const numbers = fields.splice(-NUMBERS.length);
  const [width, height] = [0, 1].map((index) => read(numbers[index], NUMBERS[index], MAX_GRID_SIDE + 1));
  const [startX, startY, goalX, goalY, length] = [width, height, width, height, Infinity].map((below, index) =>
    read(numbers[index + 2], NUMBERS[index + 2], below),
  );
  const bucket = read(fields[0], 'bucket', Infinity);
  return { bucket, map: baseName(fields.slice(1).join(' ')), width, height, startX, startY, goalX, goalY, length };
}

/** Reads the path problems of a Moving AI `.scen` file. `source` names the file in an `InputError`. */
export function parseScenarios(text: string, source: string): Scenario[] {
  const lines = splitLines(text, source).map((line) => line.trim());
  const header = lines.findIndex((line) => /^version\b/i.test(line));
  if (header < 0) throw new InputError(`${source}: not a Moving AI scenario file: no "version 1" line`);
  if (!/^version[\s:=]+1(\.0+)?[\s;,]*$/i.test(lines[header])) {
    throw new InputError(`${source}: line ${header + 1}: only version 1 is known, not "${lines[header].slice(0, 20)}"`);
  }
  return lines.flatMap((row, index) =>
    index <= header || row === '' ? [] : [parseRow(row, `${source}: line ${index + 1}`)],
  );
}
