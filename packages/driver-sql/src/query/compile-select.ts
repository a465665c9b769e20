import { present, remember } from '@objectsmith/core';
import type { Fragment, Read, SqlValue } from '../connection.js';
import type { RowLock, Syntax } from '../dialect.js';
import { isLight } from './light-work.js';
import { and, conjunctsOf, type Operand, type Predicate } from './predicate.js';
import { SqlWriter } from './sql-writer.js';
import { countOfWays, firstOfOwners, fork, idsOfWays } from './ways.js';

/** What to read from a table, and the rows that may be read at all. Its SQL is written once. */
export interface Source {
  table: string;
  columns: readonly Operand[];
  guard: Predicate;
  /** With this, a server may keep the read of one row, or of a page, prepared: see `Fragment`. */
  version?: object;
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

type Written = Record<'head' | 'guard' | 'byId', Fragment> & {
  /** The start of a pass through its table, up to the first test. */
  from: string;
  /** Whether its guard and columns take little work for a row. */
  isPlain: boolean;
  /** Whether every way of its guard has an index and few values. */
  isNarrow: boolean;
};

const written = new WeakMap<Source, Written>();

/** One `select` statement. */
export function compileSelect(syntax: Syntax, source: Source, selection: Selection): Read {
  const { groups = 0, orderBy = [], limit, offset = 0, lock, maxBytes } = selection;
  const { head, from, guard, byId, isNarrow, isPlain } = remember(written, source, () =>
    compileSource(syntax, source),
  );
  const isPage =
    limit !== undefined && orderBy.length > 0 && groups === 0 && !isTotal(source.columns) && !lock;
  const [where, onlyIf] = apart(selection.where ?? true, isPage && syntax.limitIf !== undefined);
  const id = soleIdOf(where);
  const isSingle = id !== undefined;
  if (isSingle && groups === 0 && limit === undefined) {
    const sql = lock ? byId.sql + syntax.locks[lock] : byId.sql;
    return { sql, params: [...byId.params, id], maxBytes, isSingle, id, version: source.version };
  }
  const writer = new SqlWriter(syntax);
  const sorted = orderBy.map(({ by }) => by);
  // One row that is found by its id needs no stopping.
  const pulse = isSingle ? '' : writer.pulseFor(isPlain && isLight(where, sorted));
  const matches = (): string =>
    amongIds(writer, syntax, source, where) ??
    from + pulse + writer.embed(guard) + (where === true ? '' : ` and ${writer.predicate(where)}`);
  const order = (): string => orderOf(writer, syntax, source, orderBy);
  const page = (): string => (limit === undefined ? '' : writer.page(limit, offset, onlyIf));

  let sql = writer.embed(head);
  const version = isPage ? source.version : undefined;
  const forked = isNarrow && !isSingle && !lock && !idsIn(where) && fork(and(source.guard, where));
  const isWorkedOut = source.columns.some(({ kind }) => kind !== 'column' && kind !== 'start');
  if (forked) {
    const first = (): string => (isPage ? order() + writer.page(limit + offset) : '');
    const route = { writer, syntax, table: source.table, pulse };
    const by = isPage ? orderBy[0]?.by : undefined;
    const whole = isWorkedOut || offset > 0 ? undefined : firstOfOwners(route, forked, first, by);
    sql += ` from ${whole ?? `(${idsOfWays(route, forked, first, by)}) page cross join ${syntax.quote(source.table)} t0 where t0.id = page.id`}`;
  } else if (isPage && isWorkedOut) {
    // Databases work out the columns of rows that they then skip or sort away, so the page is found first.
    sql += ` from (select t0.id${matches()}${order()}${page()}) page`;
    // With a plain join, and a limit that it cannot foresee, SQLite may walk the whole table for its order.
    sql += ` cross join ${syntax.quote(source.table)} t0 where t0.id = page.id${order()}`;
    return { sql, params: writer.params, maxBytes, version, needsOwnPlan: true };
  } else sql += matches();
  sql += groupingOf(writer, source.columns, groups);
  sql += order() + page() + (lock ? syntax.locks[lock] : '');
  return { sql, params: writer.params, maxBytes, isSingle, version, needsOwnPlan: true };
}

/** What groups by so many of the first columns. */
export function groupingOf(writer: SqlWriter, columns: readonly Operand[], groups: number): string {
  const keys = columns.slice(0, groups).map((by, at) => writer.textKeys(by) ?? at + 1);
  return groups > 0 ? ` group by ${keys.flat().join()}` : '';
}

/** The count of a guard's rows that pass `where`, if the guard has several ways to them. */
export function compileCountOfWays(
  syntax: Syntax,
  table: string,
  guard: Predicate,
  where: Predicate,
): Read | undefined {
  const forked = fork(and(guard, where));
  if (!forked) return undefined;
  const writer = new SqlWriter(syntax);
  const pulse = writer.pulseFor(isLight(guard) && isLight(where));
  const sum = countOfWays({ writer, syntax, table, pulse }, forked, where !== true);
  return { sql: `select ${sum} as c0`, params: writer.params };
}

/** The tests of each row, and those that hold for all rows or for none. */
function apart(where: Predicate, splits: boolean): [Predicate, Predicate] {
  const tests = splits ? conjunctsOf(where) : [];
  if (!tests.some(isOfNoRow)) return [where, true];
  return [and(...tests.filter((test) => !isOfNoRow(test))), and(...tests.filter(isOfNoRow))];
}

function isOfNoRow(test: Predicate): boolean {
  if (typeof test === 'boolean') return false;
  return test.kind === 'not' ? isOfNoRow(test.of) : test.kind === 'exists';
}

function isTotal(columns: readonly Operand[]): boolean {
  return columns.some(({ kind }) => kind === 'aggregate');
}

/** The one id that a test asks for, if that is all it does. */
function soleIdOf(where: Predicate): SqlValue | undefined {
  if (typeof where === 'boolean' || where.kind !== 'compare') return undefined;
  const { subject, comparison, other } = where;
  const isId = subject.kind === 'column' && subject.name === 'id' && comparison === '=';
  return isId && other.kind === 'value' ? other.value : undefined;
}

/** The `from` and `where` of a query for a list of ids, where the database has to be made to go by those. */
function amongIds(
  writer: SqlWriter,
  syntax: Syntax,
  { table, guard }: Source,
  where: Predicate,
): string | undefined {
  const ids = idsIn(where);
  if (!ids || !syntax.unindexed) return undefined;
  const others = and(guard, ...testsOf(where).filter((test) => test !== ids));
  return ` from ${syntax.quote(table)} t0 where ${writer.pulse}${writer.predicate(ids)} and ${syntax.unindexed(writer.predicate(others))}`;
}

function testsOf(where: Predicate): readonly Predicate[] {
  return typeof where === 'object' && where.kind === 'and' ? where.of : [where];
}

function idsIn(where: Predicate): Predicate | undefined {
  return testsOf(where).find(isIdList);
}

function isIdList(test: Predicate): boolean {
  if (typeof test === 'boolean' || test.kind !== 'in') return false;
  return test.subject.kind === 'column' && test.subject.name === 'id';
}

function orderOf(
  writer: SqlWriter,
  syntax: Syntax,
  source: Source,
  orderBy: readonly Ordering[],
): string {
  const terms = orderBy.map(({ by, descending }) => {
    if (typeof by !== 'number') return writer.ordering(by, descending);
    const keys = writer.textKeys(present(source.columns[by], 'the sorted column')) ?? [by + 1];
    return keys.map((key) => `${key} ${syntax.direction(descending, true)}`).join();
  });
  return terms.length > 0 ? ` order by ${terms.join()}` : '';
}

function compileSource(syntax: Syntax, { table, columns, guard }: Source): Written {
  const [first, second] = [new SqlWriter(syntax), new SqlWriter(syntax, !isTotal(columns))];
  const list = columns.map((operand, at) => `${first.operand(operand)} as c${at}`).join();
  const [from, test] = [` from ${syntax.quote(table)} t0 where `, second.predicate(guard)];
  const ways = fork(guard)?.ways;
  return {
    isNarrow: ways?.rest === false && ways.many.length === 0,
    isPlain: isLight(guard, columns),
    head: { sql: `select ${list}`, params: first.params },
    from,
    guard: { sql: test, params: second.params },
    // It lacks the id. Finding a prepared statement by a text that was just built is slow.
    byId: {
      sql: `select ${list}${from}${test} and t0.${syntax.quote('id')} = ?`,
      params: [...first.params, ...second.params],
    },
  };
}
