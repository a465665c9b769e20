import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  /** Shown in place of the title. */
  header?: ReactNode;
  kind?: 'number' | 'center' | 'actions';
  sorted?: 'ascending' | 'descending';
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  label: string;
  columns: readonly (Column<Row> | false)[];
  rows: readonly Row[];
  keyOf: (row: Row) => string | number;
  /** Shown in place of a table without rows. */
  empty?: ReactNode;
}

export function Table<Row>({ label, columns, rows, keyOf, empty }: Props<Row>): ReactNode {
  if (rows.length === 0) return empty;
  const shown = columns.filter((column) => column !== false);
  return (
    <div className="table card">
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(({ title, header, kind, sorted }, at) => (
              <th key={at} scope="col" data-kind={kind} aria-sort={sorted}>
                {header ?? (
                  <span className={kind === 'actions' ? 'visually-hidden' : ''}>{title}</span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {shown.map(({ kind, cell }, at) => (
                <td key={at} data-kind={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
