import { remember } from '@objectsmith/core';
import type { Appendix, SqlValue } from '../connection.js';
import { snakeCase, type Column, type Table } from './define-table.js';

const inserted = new WeakMap<
  object,
  Pick<Appendix, 'into'> & { given: [string, Column<unknown>][] }
>();

/** New rows as they are stored. A `seq` column numbers itself. */
export function appendixOf<Row>(table: Table<Row>, rows: readonly Omit<Row, 'seq'>[]): Appendix {
  const { into, given } = remember(inserted, table, () => {
    const own = Object.entries<Column<unknown>>(table.columns).filter(([key]) => key !== 'seq');
    return { into: { table: table.name, columns: own.map(([key]) => snakeCase(key)) }, given: own };
  });
  const valuesOf = (row: Record<string, unknown>): SqlValue[] =>
    given.map(([key, column]) => encode(row[key] ?? null, column));
  return { into, rows: rows.map(valuesOf) };
}

export function encode(value: unknown, { type }: Column<unknown>): SqlValue {
  if (value === null) return null;
  if (type === 'json') return JSON.stringify(value);
  return type === 'boolean' ? Number(value) : (value as SqlValue);
}

export function decode(value: SqlValue, { type }: Column<unknown>): unknown {
  if (value === null) return null;
  if (type === 'json') return JSON.parse(String(value));
  return type === 'boolean' ? value === 1 : value;
}
