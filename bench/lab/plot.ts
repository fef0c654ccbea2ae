import type { Estimate } from '../../src/lab/statistics.ts';

export interface Plot {
  readonly title: string;
  readonly xLabel: string;
  readonly xs: readonly number[];
  /** Kill shares, one for each of `xs`. */
  readonly lines: Readonly<Record<string, readonly Estimate[]>>;
}

const BOX = { width: 720, height: 380, left: 60, right: 540, top: 50, bottom: 325 };
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7'];
const LABEL_PIXELS = 16;

/** A line chart of kill shares with their 95% intervals, as SVG. */
export function drawPlot({ title, xLabel, xs, lines }: Plot): string {
  const points = Object.values(lines).flat();
  const low = Math.floor(10 * Math.min(0.5, ...points.map(({ value, ci95 }) => value - ci95)));
  const high = Math.ceil(10 * Math.max(0.5, ...points.map(({ value, ci95 }) => value + ci95)));
  const xAt = (x: number): number =>
    Math.round(BOX.left + 20 + ((x - xs[0]) / (xs.at(-1)! - xs[0])) * (BOX.right - BOX.left - 40));
  const yAt = (share: number): number =>
    Math.round(BOX.bottom - ((10 * share - low) / (high - low)) * (BOX.bottom - BOX.top));
  const text = (x: number, y: number, anchor: string, words: string | number, extra: string = ''): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}"${extra}>${words}</text>`;

  const grid = Array.from({ length: high - low + 1 }, (_, step) => low + step).flatMap((tenths) => [
    `<path d="M${BOX.left} ${yAt(tenths / 10)}H${BOX.right}" stroke="${tenths === 5 ? '#777' : '#e2e2e2'}"/>`,
    text(BOX.left - 8, yAt(tenths / 10) + 4, 'end', `${10 * tenths}%`),
  ]);
  let labelY = 0;
  const curves = Object.entries(lines)
    .toSorted(([, a], [, b]) => b.at(-1)!.value - a.at(-1)!.value)
    .flatMap(([name, shares], index) => {
      const colour = COLOURS[index];
      // Each line is set a little aside, so that the intervals do not hide each other.
      const x = (at: number): number => xAt(xs[at]) + 4 * index - 2 * (Object.keys(lines).length - 1);
      labelY = Math.max(labelY + LABEL_PIXELS, yAt(shares.at(-1)!.value) + 4);
      return [
        `<polyline points="${shares.map(({ value }, at) => `${x(at)},${yAt(value)}`).join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
        ...shares.map(
          ({ value, ci95 }, at) =>
            `<path d="M${x(at)} ${yAt(value - ci95)}V${yAt(value + ci95)}" stroke="${colour}"/><circle cx="${x(at)}" cy="${yAt(value)}" r="3.5" fill="${colour}"/>`,
        ),
        text(BOX.right + 8, labelY, 'start', name, ` fill="${colour}"`),
      ];
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${BOX.width}" height="${BOX.height}" font-family="sans-serif" font-size="13" fill="#222">`,
    `<rect width="${BOX.width}" height="${BOX.height}" fill="#fff"/>`,
    text(BOX.left, 28, 'start', title, ' font-size="16" font-weight="bold"'),
    ...grid,
    ...xs.map((x) => text(xAt(x), BOX.bottom + 20, 'middle', x)),
    text((BOX.left + BOX.right) / 2, BOX.bottom + 42, 'middle', xLabel),
    ...curves,
    '</svg>\n',
  ].join('\n');
}
