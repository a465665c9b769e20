import { groupBy } from '@objectsmith/core';
import type { SqlValue, Transaction } from '@objectsmith/driver-sql';
import { columnTypeOf, encodeValue, formatAutonumber, type Snapshot } from '@objectsmith/engine';
import type { Run } from '../change-set.js';
import type { ColumnBinding, TableBinding } from '../storage/table-binding.js';
import { isNumbered } from './check-rows.js';
import { futureRows, isRewritten, type FutureRow } from './future-rows.js';

/** Stores the converted, defaulted and cleared values of a table's rows. Their `updated_at` stays. */
export async function rewriteRows(
  run: Run & { session: Transaction },
  next: Snapshot,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
): Promise<void> {
  const types = bindings.map(({ field }) => columnTypeOf(field));
  for await (const rows of futureRows(run, next, table, bindings)) {
    for (const [at, binding] of bindings.entries())
      if (isNumbered(binding)) await numberRows(run.session, binding, rows, at);
    for (const { id, cells } of rows) {
      const values = new Map<string, SqlValue>();
      for (const [at, cell] of cells.entries()) {
        if (isRewritten(cell))
          values.set(
            bindings[at]?.entry.column ?? '',
            encodeValue(cell.value, types[at] ?? 'json'),
          );
      }
      if (values.size > 0) await run.session.records.update(table.entry.table, id, values);
    }
  }
}

async function numberRows(
  transaction: Transaction,
  { field, entry }: ColumnBinding,
  rows: FutureRow[],
  at: number,
): Promise<void> {
  const blank = rows.filter(({ cells }) => cells[at]?.value === null);
  for (const [organizationId, members] of groupBy(blank, (row) =>
    field.unique === 'global' ? null : row.organizationId,
  )) {
    const first = await transaction.takeNumbers(entry.fieldId, organizationId, members.length);
    for (const [offset, { cells }] of members.entries())
      Object.assign(cells[at] ?? {}, { value: formatAutonumber(field, first + offset) });
  }
}
