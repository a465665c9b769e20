import { LIMITS } from '@objectsmith/spec';
import { BoundedRows } from './bounded-rows.js';
import type { SqlValue } from './connection.js';
import type { Executor } from './executor.js';

const BATCH = 1000;

/** Rows as they are stored, by physical names. */
export interface OrderedScan {
  table: string;
  columns: readonly string[];
  /** Some of the columns. They are never null, tell each row from every other, and should have an index. */
  order: readonly string[];
  /** The values that some columns must have. */
  where?: Readonly<Record<string, string>>;
}

/** The rows that equal `row` in the columns of the order before `place`, and are above it in that one. */
interface Range {
  row: readonly SqlValue[];
  place: number;
}

/** Every row of a scan, in batches of bounded size. Each is one range of an index, so the last costs no more than the first. */
export async function* scanInOrder(
  executor: Executor,
  { table, columns, order, where = {} }: OrderedScan,
): AsyncGenerator<SqlValue[][]> {
  const maxBytes = LIMITS.pageBytes;
  const quote = (name: string): string => executor.dialect.syntax.quote(name);
  const ranges: (Range | undefined)[] = [undefined];
  for (let limit = BATCH; ranges.length > 0;) {
    const { row = [], place = -1 } = ranges.pop() ?? {};
    const tests = [
      ...Object.entries(where).map(([name, value]) => ({ name, is: '=', value })),
      ...order.slice(0, place + 1).map((name, at) => ({
        name,
        is: at < place ? '=' : '>',
        value: row[columns.indexOf(name)] ?? '',
      })),
    ];
    const test = tests.map(({ name, is }) => `${quote(name)} ${is} ?`).join(' and ') || '1 = 1';
    const sorted = order.slice(Math.max(place, 0)).map(quote).join();
    const rows = await executor.connection.rows({
      sql: `select ${columns.map(quote).join()} from ${quote(table)} where ${test} order by ${sorted} limit ?`,
      params: [...tests.map(({ value }) => value), limit],
      maxBytes,
    });
    const last = rows.at(-1);
    if (!last) continue;
    if (rows.length === limit || new BoundedRows(maxBytes).addAll(rows).isFull) {
      ranges.splice(0, Infinity, ...order.map((_, at) => ({ row: last, place: at })));
      // A server sends all that is asked for, so large rows are asked for a few at a time.
      limit = Math.min(2 * rows.length, BATCH);
    }
    yield rows;
  }
}
