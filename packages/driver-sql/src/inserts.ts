import { remember } from '@objectsmith/core';
import { batches } from './batches.js';
import type { SqlValue, Write } from './connection.js';
import type { Syntax } from './dialect.js';

/** By their lists of columns and their numbers of rows. Finding a prepared statement by a text that was just built is slow. */
const texts = new WeakMap<Syntax, WeakMap<readonly string[], Map<number, string>>>();

/** Few statements that insert rows, each with a value for every column. A list of `columns` is of one table. */
export function* insertsOf(
  syntax: Syntax,
  table: string,
  columns: readonly string[],
  rows: Iterable<readonly SqlValue[]>,
  mayWait?: boolean,
): Generator<Write> {
  const known = remember(
    remember(texts, syntax, () => new WeakMap()),
    columns,
    () => new Map(),
  );
  for (const batch of batches(rows, (row) => row)) {
    const sql = remember(known, batch.length, () => textOf(syntax, table, columns, batch.length));
    const [only] = batch;
    const isOne = only && batch.length === 1;
    const params = isOne ? only : ([] as SqlValue[]).concat(...batch);
    yield { sql, params, mayWait, isUncounted: true, version: isOne ? columns : undefined };
  }
}

function textOf(syntax: Syntax, table: string, columns: readonly string[], rows: number): string {
  const { quickInsert = 'insert' } = syntax;
  const marks = `(${columns.map(() => '?').join()})`;
  const names = columns.map((name) => syntax.quote(name)).join();
  return `${quickInsert} into ${syntax.quote(table)} (${names}) values ${Array(rows).fill(marks).join()}`;
}
