import { createHash } from 'node:crypto';
import type { SqlValue } from '../connection.js';
import type { Executor } from '../executor.js';
import { scanInOrder } from '../scan-in-order.js';
import type { TableSpec } from '../schema/specs.js';

/** What a table holds, in a form that is the same on every database. */
export interface TableDigest {
  rows: number;
  hash: string;
}

/** Reads a whole table, and hands each batch to `take`. */
export async function digestTable(
  executor: Executor,
  { name, columns, primaryKey }: TableSpec,
  take: (rows: SqlValue[][]) => Promise<void>,
): Promise<TableDigest> {
  const [hash, names] = [createHash('sha256'), columns.map((column) => column.name)];
  let rows = 0;
  const scan = { table: name, columns: names, order: primaryKey };
  for await (const batch of scanInOrder(executor, scan)) {
    for (const row of batch) hash.update(JSON.stringify(row.map(withoutNul)));
    rows += batch.length;
    await take(batch);
  }
  return { rows, hash: hash.digest('hex') };
}

/** As PostgreSQL stores a message. A record that holds a NUL is refused instead. */
function withoutNul(value: SqlValue): SqlValue {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}
