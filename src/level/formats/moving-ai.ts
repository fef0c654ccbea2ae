import type { Arena } from '../arena.ts';
import { findSectors } from '../find-sectors.ts';
import { MAX_GRID_SIDE, type Grid } from '../grid.ts';
import { InputError } from '../input-error.ts';
import { titleOfFile } from './imported.ts';
import { splitLines } from './lines.ts';

const FLOOR = '.GS';
const WALL = '@OTW';
/** By character code, in either letter case: 1 for floor, 0 for wall and -1 for neither. */
const TERRAIN = new Int8Array(128).map((_, code) => {
  const symbol = String.fromCharCode(code).toUpperCase();
  return FLOOR.includes(symbol) ? 1 : WALL.includes(symbol) ? 0 : -1;
});
const LONGEST_HEADER = 100;
const HEADER_FIELD = /^\s*(height|width)\b[\s:=,;]*(.*?)[\s,;]*$/i;

export function looksLikeMovingAi(text: string): boolean {
  return /^[ \t]*(type[\s:=,;]+octile|height[\s:=,;]+\d)/im.test(text.slice(0, 1000));
}

/** Reads the walls of a Moving AI `.map`. */
export function parseMovingAiGrid(text: string, source: string): Grid {
  const lines = splitLines(text, source);
  const fail = (line: number, cause: string): never => {
    throw new InputError(`${source}: line ${line + 1}: ${cause}`);
  };
  const mapLine = lines.findIndex((line) => line.trim().toLowerCase() === 'map');
  if (mapLine < 0) throw new InputError(`${source}: no "map" line after the header`);

  const [height, width] = ['height', 'width'].map((name) => {
    const line = lines.findIndex(
      (one, at) => at < mapLine && HEADER_FIELD.exec(one.slice(0, LONGEST_HEADER))?.[1].toLowerCase() === name,
    );
    if (line < 0) fail(mapLine, `no "${name}" line before "map"`);
    const typed = HEADER_FIELD.exec(lines[line].slice(0, LONGEST_HEADER))![2];
    const size = Number(typed);
    if (Number.isInteger(size) && size >= 1 && size <= MAX_GRID_SIDE) return size;
    return fail(line, `${name} must be a whole number from 1 to ${MAX_GRID_SIDE}, not "${typed.slice(0, 20)}"`);
  });

  const open = new Uint8Array(width * height);
  let y = 0;
  for (let line = mapLine + 1; line < lines.length; line++) {
    const row = lines[line].trim();
    if (row === '') continue;
    if (y === height) fail(line, `more rows than the height of ${height}`);
    if (row.length !== width) fail(line, `the row has ${row.length} cells, but the width is ${width}`);
    for (let x = 0; x < width; x++) {
      const terrain = TERRAIN[row.charCodeAt(x)];
      if (!(terrain >= 0)) fail(line, `column ${x + 1}: "${row[x]}" is not one of ${FLOOR}${WALL}`);
      open[y * width + x] = terrain;
    }
    y++;
  }
  if (y < height) fail(lines.length - 1, `the file ends after ${y} rows, but the height is ${height}`);
  return { width, height, open };
}

export function parseMovingAi(text: string, source: string): Arena {
  const terrain = findSectors(parseMovingAiGrid(text, source), undefined, source);
  return { kind: 'arena', title: titleOfFile(source), ...terrain, items: [], spawns: [] };
}
