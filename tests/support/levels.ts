import fc from 'fast-check';
import { expect } from 'vitest';
import { importLevel, InputError } from '../../src/index.ts';

export const open = (content, options = {}, name = 'test') => importLevel(Buffer.from(content), name, options);

export function rowsOf({ grid }) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from(grid.open.subarray(y * grid.width, (y + 1) * grid.width), (cell) => '#.'[cell]).join(''),
  );
}

export function gridOf(width, height, isOpen) {
  const cells = Uint8Array.from({ length: width * height }, (_, cell) =>
    isOpen(cell % width, Math.floor(cell / width)),
  );
  return { width, height, open: cells };
}

export const movingAiOf = (rows) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n').replaceAll('#', '@')}\n`;

/** A map of 4 x 3 tiles, each 10 pixels square, unless `attributes` says otherwise. */
export function tmxOf(body, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 4, height: 3, tilewidth: 10, tileheight: 10, ...attributes };
  const written = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${written.join(' ')}>\n${body}\n</map>\n`;
}

export const csvLayer = (name, gids, inner = '') =>
  `<layer name="${name}">${inner}<data encoding="csv">\n${gids}\n</data></layer>`;

export function lbreakoutLevel(name, bricks, bonuses = []) {
  const grid = (rows) => Array.from({ length: 18 }, (_, y) => (rows[y] ?? '').padEnd(14, '.'));
  return ['Level:', 'Test author', name, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(bonuses), ''].join('\n');
}

export async function expectInputError(reading, message) {
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
}

const SPLICES = ['', '0', '-1', '1e9', '99999', '0.5', '\n', '"', '<', '/>', '{', '[]', 'null', ',', ' ', 'é', '\0'];

/** A file with a few stretches replaced, a line repeated or its end cut off. */
export function mutationsOf(text) {
  const tokens = text.split(/\b/);
  const edit = fc.tuple(fc.nat(tokens.length - 1), fc.nat(2), fc.constantFrom(...SPLICES, ...new Set(tokens)));
  const spliced = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const mutated = [...tokens];
    for (const [at, length, token] of edits) mutated.splice(at, length, token);
    return mutated.join('');
  });
  const cut = fc.nat(text.length).map((length) => text.slice(0, length));
  const repeated = fc.nat(200).map((line) =>
    text
      .split('\n')
      .flatMap((row, at) => (at === line ? [row, row] : [row]))
      .join('\n'),
  );
  return fc.oneof({ arbitrary: spliced, weight: 8 }, cut, repeated);
}
