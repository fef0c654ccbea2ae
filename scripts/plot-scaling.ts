// Draws docs/figures/scaling.svg from the table of workloads in docs/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';

const BOX = { width: 720, height: 380, left: 70, right: 540, top: 50, bottom: 325 };
const MICROSECONDS = [0.05, 0.1, 0.2, 0.5, 1, 2, 5];

const page = readFileSync(new URL('../docs/performance.md', import.meta.url), 'utf8');
const rows = [...page.matchAll(/^\| (patrol|deathmatch), (\d+) bots *\| *([\d.]+) *\| *([\d.]+)/gm)];
const crowds = [...new Set(rows.map((row) => Number(row[2])))];
const costsOf = (workload: string, column: number): number[] =>
  rows.filter((row) => row[1] === workload).map((row) => Number(row[column]));
const lines = [
  { name: 'Grudge, whole game', colour: '#009e73', costs: costsOf('deathmatch', 3) },
  { name: 'Yuka, patrol', colour: '#d55e00', costs: costsOf('patrol', 4) },
  { name: 'Grudge, patrol', colour: '#0072b2', costs: costsOf('patrol', 3) },
];

const along = (value: number, scale: number[], from: number, to: number): number =>
  Math.round(from + ((to - from) * Math.log(value / scale[0])) / Math.log(scale.at(-1)! / scale[0]));
const xAt = (bots: number): number => along(bots, crowds, BOX.left + 15, BOX.right - 15);
const yAt = (cost: number): number => along(cost, MICROSECONDS, BOX.bottom, BOX.top);
const text = (x: number, y: number, anchor: string, words: string | number, extra: string = ''): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}" ${extra}>${words}</text>`;

const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" width="${BOX.width}" height="${BOX.height}" font-family="sans-serif" font-size="13" fill="#222">`,
  `<rect width="${BOX.width}" height="${BOX.height}" fill="#fff"/>`,
  text(BOX.left, 28, 'start', 'Time for one bot for one tick', 'font-size="16" font-weight="bold"'),
  ...MICROSECONDS.flatMap((cost) => [
    `<path d="M${BOX.left} ${yAt(cost)}H${BOX.right}" stroke="#e2e2e2"/>`,
    text(BOX.left - 8, yAt(cost) + 4, 'end', `${cost} µs`),
  ]),
  ...crowds.map((bots) => text(xAt(bots), BOX.bottom + 20, 'middle', bots)),
  text((BOX.left + BOX.right) / 2, BOX.bottom + 42, 'middle', 'Bots'),
  ...lines.flatMap(({ name, colour, costs }) => [
    `<polyline points="${costs.map((cost, at) => `${xAt(crowds[at])},${yAt(cost)}`).join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
    text(BOX.right + 8, yAt(costs.at(-1)!) + 4, 'start', name, `fill="${colour}"`),
  ]),
  '</svg>\n',
];
writeFileSync(new URL('../docs/figures/scaling.svg', import.meta.url), svg.join('\n'));
