// How long a level takes from its bytes to the first tick of a 4 v 4 deathmatch or of Breaker, by format and size.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deflateSync } from 'node:zlib';
import { createNoise2D } from 'simplex-noise';
import { breaker, deathmatch, formatLevel, importLevel, Match, readLevel } from '../src/index.ts';
import { createStream, randomIndex } from '../src/math/random.ts';
import type { AnyGame } from '../src/match/match.ts';
import { median, startCpuClock } from './workloads/measure.ts';

type Pattern = (x: number, y: number) => boolean;

const stream = createStream(1, 'bench');
const random = (): number => randomIndex(stream, 0, 1e6) / 1e6;
const caves = createNoise2D(random);
const IS_WALL: Record<string, Pattern> = {
  rooms: (x, y) => (x % 11 === 0 && y % 11 !== 5) || (y % 11 === 0 && x % 11 !== 5),
  caves: (x, y) => caves(x / 24, y / 24) > 0.25,
  noise: () => random() < 0.35,
};

function writeFormats(side: number, isWall: Pattern): Record<string, Buffer> {
  const gids = Uint32Array.from({ length: side * side }, (_, cell) =>
    Number(isWall(cell % side, Math.floor(cell / side))),
  );
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from(gids.subarray(y * side, (y + 1) * side), (gid) => '.@'[gid]).join(''),
  );
  const map = Buffer.from(`type octile\nheight ${side}\nwidth ${side}\nmap\n${rows.join('\n')}\n`);
  const size = { width: side, height: side, tilewidth: 16, tileheight: 16 };
  const attributes = Object.entries(size).map(([key, value]) => `${key}="${value}"`);
  const tmx = (data: string): Buffer =>
    Buffer.from(`<map ${attributes.join(' ')}><layer name="Walls">${data}</layer></map>`);
  return {
    movingAi: map,
    tmxCsv: tmx(`<data encoding="csv">${gids.join()}</data>`),
    tmxZlib: tmx(`<data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>`),
    tmj: Buffer.from(JSON.stringify({ ...size, layers: [{ type: 'tilelayer', name: 'Walls', data: [...gids] }] })),
    native: Buffer.from(formatLevel(readLevel(map, 'bench.map'))),
  };
}

function writeLBreakout(stages: number): Buffer {
  const grid = (symbols: string): string[] =>
    Array.from({ length: 18 }, () =>
      Array.from({ length: 14 }, () => symbols[Math.floor(random() * symbols.length)]).join(''),
    );
  const stage = (): string[] => [
    'Level:',
    'Author',
    'Name',
    'Bricks:',
    ...grid('...abcdxE*'),
    'Bonus:',
    ...grid('....+bsl'),
  ];
  return Buffer.from(Array.from({ length: stages }, stage).flat().join('\n'));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pattern: { type: 'string', default: 'caves' },
    // The last has ten times the cells of the first.
    sides: { type: 'string', default: '512,1619' },
    runs: { type: 'string', default: '3' },
  },
});

/** Medians of processor time, in milliseconds. */
async function time(bytes: Buffer, name: string): Promise<{ readMs: number; readyMs: number }> {
  const runs: number[][] = [];
  for (let run = 0; run < Number(values.runs); run++) {
    globalThis.gc?.();
    const elapsed = startCpuClock();
    const { level } = await importLevel(bytes, name);
    const read = elapsed();
    new Match<AnyGame>(level.kind === 'bricks' ? breaker : deathmatch, { level, seed: 1 }).step();
    runs.push([read, elapsed()]);
  }
  const [readMs, readyMs] = [0, 1].map((part) => Math.round(median(runs.map((run) => run[part]))));
  return { readMs, readyMs };
}

const results: Record<string, object> = {};
for (const file of positionals) results[file] = await time(readFileSync(file), file);
for (const side of positionals.length > 0 ? [] : values.sides.split(',').map(Number)) {
  for (const [format, bytes] of Object.entries(writeFormats(side, IS_WALL[values.pattern]))) {
    results[format] = { ...results[format], [`${side} x ${side}`]: await time(bytes, format) };
  }
}
for (const stages of positionals.length > 0 ? [] : [20, 1000]) {
  results.lbreakout = { ...results.lbreakout, [`${stages} stages`]: await time(writeLBreakout(stages), 'lbreakout') };
}
console.log(JSON.stringify(results));
