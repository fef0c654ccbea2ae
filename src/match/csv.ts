export type Cell = string | number;

/** A spreadsheet runs a cell that starts with one of these, quoted or not, unless an apostrophe comes first. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  return `"${FORMULA_START.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** The headings are the program's own, and so are not quoted. */
export function formatCsv(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [headings, ...rows.map((row) => row.map(formatCell))].map((row) => `${row.join(',')}\r\n`).join('');
}
