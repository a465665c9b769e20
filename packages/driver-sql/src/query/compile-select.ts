import { present, remember } from '@objectsmith/core';
import type { Fragment, Read } from '../connection.js';
import type { RowLock, Syntax } from '../dialect.js';
import type { Operand, Predicate } from './predicate.js';
import { SqlWriter } from './sql-writer.js';

/** What to read from a table, and the rows that may be read at all. Its SQL is written once. */
export interface Source {
  table: string;
  columns: readonly Operand[];
  guard: Predicate;
}

export interface Ordering {
  /** An operand, or the index of a selected column. */
  by: Operand | number;
  descending: boolean;
}

export interface Selection {
  where?: Predicate;
  /** How many of the first columns to group by. */
  groups?: number;
  orderBy?: readonly Ordering[];
  limit?: number;
  offset?: number;
  /** Reads only the rows that `BoundedRows` takes within this. */
  maxBytes?: number;
  /** Takes a lock on the selected rows, after waiting for those who hold one. */
  lock?: RowLock;
}

const written = new WeakMap<Source, Fragment>();

/** One `select` statement. */
export function compileSelect(syntax: Syntax, source: Source, selection: Selection): Read {
  const { where = true, groups = 0, orderBy = [], limit, offset = 0, lock } = selection;
  const writer = new SqlWriter(syntax);
  let sql = writer.embed(remember(written, source, () => compileSource(syntax, source)));
  if (where !== true) sql += ` and ${writer.predicate(where)}`;
  if (groups > 0) {
    const keys = source.columns.slice(0, groups).map((by, at) => writer.textKeys(by) ?? at + 1);
    sql += ` group by ${keys.flat().join()}`;
  }
  if (orderBy.length > 0) {
    const terms = orderBy.map(({ by, descending }) => {
      if (typeof by !== 'number') return writer.ordering(by, descending);
      const keys = writer.textKeys(present(source.columns[by], 'the sorted column')) ?? [by + 1];
      return keys.map((key) => `${key} ${syntax.direction(descending, true)}`).join();
    });
    sql += ` order by ${terms.join()}`;
  }
  if (limit !== undefined) {
    sql += writer.embed({ sql: ' limit ? offset ?', params: [limit, offset] });
  }
  if (lock) sql += syntax.locks[lock];
  return { sql, params: writer.params, maxBytes: selection.maxBytes };
}

function compileSource(syntax: Syntax, { table, columns, guard }: Source): Fragment {
  const writer = new SqlWriter(syntax);
  const list = columns.map((operand, at) => `${writer.operand(operand)} as c${at}`).join();
  return {
    sql: `select ${list} from ${syntax.quote(table)} t0 where ${writer.predicate(guard)}`,
    params: writer.params,
  };
}
