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
  const ranges: (Range | undefined)[] = [undefined];
  for (let limit = BATCH; ranges.length > 0;) {
    const { row = [], place = -1 } = ranges.pop() ?? {};
    const query = executor.dialect
      .knex(table)
      .select([...columns])
      .where(where);
    order.forEach((name, at) => {
      if (at <= place) query.where(name, at < place ? '=' : '>', row[columns.indexOf(name)] ?? '');
      if (at >= place) query.orderBy(name);
    });
    const rows = await executor.rows(query.limit(limit), '', maxBytes);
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
