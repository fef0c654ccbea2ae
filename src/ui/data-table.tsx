import type { JSX } from 'preact';
import type { Table } from '../render/mode-view.ts';
import { cssColour } from '../render/palette.ts';

export function Swatch({ colour }: { colour: number }): JSX.Element {
  return <span class="swatch" style={{ background: cssColour(colour) }} />;
}

interface DataTableProps {
  table: Table;
  label: string;
  /** The heading of a column to pick out. */
  highlight?: string;
  /** Makes each row something to click, or to reach by keyboard. */
  onPick?: ((key: string) => void) | undefined;
}

export function DataTable({ table: { columns, rows }, label, highlight, onPick }: DataTableProps): JSX.Element {
  const classOf = (column: number): string | undefined => (columns[column] === highlight ? 'highlight' : undefined);
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map((heading, column) => (
            <th key={heading} scope="col" class={classOf(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, cells: [name, ...cells], colour, marked }) => (
          <tr key={key} class={marked ? 'marked' : undefined} onClick={onPick && (() => onPick(key))}>
            <th scope="row">
              {colour !== undefined && <Swatch colour={colour} />}
              {onPick ? <button class="quiet">{name}</button> : name}
            </th>
            {cells.map((cell, index) => (
              <td key={index} class={classOf(index + 1)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
