import { SingleBar } from 'cli-progress';

/** Keeps users' text from moving the cursor or recolouring the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) =>
    JSON.stringify(control)
      .slice(1, -1)
      .replace(/\p{Cc}/u, '?'),
  );
}

/** Columns of numbers are right-aligned. */
export function formatTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = headings.map((_, column) => lines.reduce((most, line) => Math.max(most, line[column].length), 0));
  const pad = (cell: string, column: number): string =>
    typeof rows[0]?.[column] === 'number' ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** Prints a result as one JSON object, or as paragraphs for a person. */
export function report(json: boolean | undefined, result: object, paragraphs: () => string[]): void {
  process.stdout.write(`${json ? JSON.stringify(result) : paragraphs().join('\n\n')}\n`);
}

/** Shows on stderr, only on a terminal, and leaves nothing behind. */
export function startProgress(total: number): SingleBar {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}
