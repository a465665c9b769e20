import { groupBy } from '@objectsmith/core';
import type { SqlValue } from '../connection.js';
import { and, column, compare, or, type Predicate } from '../query/predicate.js';
import type { Store } from '../store.js';
import { snakeCase, type Column, type Table } from './define-table.js';
import type { Where } from './system-table.js';

/** One statement looks at so many rows, and gives so many. */
const STEP = { seen: 10_000, given: 500 };

/** Which rows of a table, and which of their columns beside the primary key. */
export interface TableQuery<Row, Key> {
  where?: Where<Row>;
  matching?: Predicate;
  only: readonly Key[];
}

type Loose = Record<string, SqlValue>;

/**
 * The rows that a query finds, in batches, with no index needed and no statement that takes long. A batch may be empty.
 * Rows may be changed or deleted meanwhile.
 */
export async function* walkTable<Row, Key extends keyof Row & string>(
  store: Store,
  table: Table<Row>,
  { where = {}, matching = true, only }: TableQuery<Row, Key>,
): AsyncGenerator<Pick<Row, Key>[]> {
  const rows = store.table(table as Table<Loose>);
  const { fixed, orderBy } = pathOf(table, where);
  const columns = [...new Set([...primaryKeyOf(table), ...orderBy, ...only])];
  for (let rest: Predicate = true; ;) {
    const end: Loose | undefined = await rows.first(fixed, {
      only: orderBy,
      matching: rest,
      orderBy,
      offset: STEP.seen,
    });
    const page = await rows.page(where as Where<Loose>, {
      only: columns,
      matching: and(rest, !end || beyond(orderBy, end, '<'), matching),
      orderBy,
      limit: STEP.given,
    });
    yield page.rows as Pick<Row, Key>[];
    const last: Loose | undefined = page.hasMore ? page.rows.at(-1) : undefined;
    if (last) rest = beyond(orderBy, last, '>');
    else if (end) rest = beyond(orderBy, end, '>=');
    else return;
  }
}

/** Conditions that together find some rows by their primary keys. */
export function whereKeys<Row>(table: Table<Row>, rows: readonly Partial<Row>[]): Where<Row>[] {
  const [last = '', ...leading] = primaryKeyOf(table).toReversed();
  const prefixOf = (row: Loose): Loose =>
    Object.fromEntries(leading.map((key) => [key, row[key] ?? null]));
  const groups = groupBy(rows as readonly Loose[], (row) => JSON.stringify(prefixOf(row)));
  return [...groups.values()].map(
    (group) =>
      ({ ...prefixOf(group[0] ?? {}), [last]: group.map((row) => row[last]) }) as Where<Row>,
  );
}

/** The columns of a table's primary key. */
export function primaryKeyOf({ primaryKey = ['id'] }: Table): readonly string[] {
  return primaryKey;
}

/** An index whose first column the query fixes, or else the primary key. */
function pathOf(table: Table, where: object): { fixed: Where<Loose>; orderBy: string[] } {
  const columns = table.columns as Record<string, Column<unknown>>;
  const primary = primaryKeyOf(table);
  for (const [first = '', ...others] of [
    primary,
    ...(table.unique ?? []),
    ...(table.indexes ?? []),
  ]) {
    const value = (where as Record<string, unknown>)[first];
    if (typeof value !== 'string' || !others.every((key) => columns[key]?.required)) continue;
    const orderBy = [...new Set([...others, ...primary])].filter((key) => key !== first);
    if (orderBy.length > 0) return { fixed: { [first]: value }, orderBy };
  }
  return { fixed: {}, orderBy: [...primary] };
}

/** The rows on one side of a row in an order. The first column stands by itself too, so that its index is used. */
function beyond(order: readonly string[], row: Loose, side: '<' | '>' | '>='): Predicate {
  const [key = '', ...others] = order;
  const [subject, value] = [column(snakeCase(key)), row[key] ?? null];
  if (others.length === 0) return compare(subject, side, value);
  const [strict, loose] = side === '<' ? (['<', '<='] as const) : (['>', '>='] as const);
  return and(
    compare(subject, loose, value),
    or(compare(subject, strict, value), beyond(others, row, side)),
  );
}
