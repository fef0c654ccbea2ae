import type { Arena } from '../arena.ts';
import { findSectors } from '../find-sectors.ts';
import { MAX_GRID_SIDE, type Grid } from '../grid.ts';
import { InputError } from '../input-error.ts';

const FLOOR = '.GS';
const WALL = '@OTW';
const HEADER_FIELD = /^\s*(height|width)\b[\s:=,;]*(.*?)[\s,;]*$/i;

export function looksLikeMovingAi(text: string): boolean {
  return /^\s*(type[\s:=,;]+octile|height[\s:=,;]+\d)/im.test(text.slice(0, 1000));
}

/** Reads the walls of a Moving AI `.map`. */
export function parseMovingAiGrid(text: string, source: string): Grid {
  const lines = text.split(/\r\n?|\n/);
  const fail = (line: number, cause: string): never => {
    throw new InputError(`${source}: line ${line + 1}: ${cause}`);
  };
  const mapLine = lines.findIndex((line) => line.trim().toLowerCase() === 'map');
  if (mapLine < 0) throw new InputError(`${source}: no "map" line after the header`);

  const [height, width] = ['height', 'width'].map((name) => {
    const line = lines.findIndex((one, at) => at < mapLine && HEADER_FIELD.exec(one)?.[1].toLowerCase() === name);
    if (line < 0) fail(mapLine, `no "${name}" line before "map"`);
    const typed = HEADER_FIELD.exec(lines[line])![2];
    const size = Number(typed);
    if (Number.isInteger(size) && size >= 1 && size <= MAX_GRID_SIDE) return size;
    return fail(line, `${name} must be a whole number from 1 to ${MAX_GRID_SIDE}, not "${typed.slice(0, 20)}"`);
  });

  const open = new Uint8Array(width * height);
  let y = 0;
  for (let line = mapLine + 1; line < lines.length; line++) {
    const row = lines[line].trim().toUpperCase();
    if (row === '') continue;
    if (y === height) fail(line, `more rows than the height of ${height}`);
    if (row.length !== width) fail(line, `the row has ${row.length} cells, but the width is ${width}`);
    for (let x = 0; x < width; x++) {
      if (FLOOR.includes(row[x])) open[y * width + x] = 1;
      else if (!WALL.includes(row[x])) fail(line, `column ${x + 1}: "${row[x]}" is not one of ${FLOOR}${WALL}`);
    }
    y++;
  }
  if (y < height) fail(lines.length - 1, `the file ends after ${y} rows, but the height is ${height}`);
  return { width, height, open };
}

export function parseMovingAi(text: string, source: string, title: string): Arena {
  return { kind: 'arena', title, ...findSectors(parseMovingAiGrid(text, source)), items: [], spawns: [] };
}
