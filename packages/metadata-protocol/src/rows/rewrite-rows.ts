import { groupBy } from '@objectsmith/core';
import type { RowUpdate, SqlValue, Transaction } from '@objectsmith/driver-sql';
import {
  columnTypeOf,
  countIn,
  encodeValue,
  formatCount,
  type Snapshot,
} from '@objectsmith/engine';
import type { CommitContext } from '../change-context.js';
import { isConverted, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { isNumbered } from './check-rows.js';
import { futureRows, isRewritten, type FutureRow } from './future-rows.js';

/** Stores the converted, defaulted and cleared values of a table's rows. Their `updated_at` stays. */
export async function rewriteRows(
  context: CommitContext,
  next: Snapshot,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
): Promise<void> {
  // A field that returns to an earlier column has other values, although no row is written.
  const changed = table.columns.filter(
    (binding) => bindings.includes(binding) || isConverted(binding),
  );
  if (changed.length === 0) return;
  const { id: tableId, table: name } = table.entry;
  await context.services.engine.rewrite(
    context.store,
    {
      table: name,
      tableId,
      fieldIds: changed.map(({ entry }) => entry.fieldId),
      actor: context.actor,
      cause: { kind: 'metadata', isQuiet: true },
    },
    updatesOf(context, next, table, bindings),
  );
}

async function* updatesOf(
  context: CommitContext,
  next: Snapshot,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
): AsyncGenerator<Iterable<RowUpdate>> {
  if (bindings.length === 0) return;
  const types = bindings.map(({ field }) => columnTypeOf(field));
  for (const binding of bindings) {
    if (isNumbered(binding) && binding.source) await skipUsedNumbers(context, next, table, binding);
  }
  for await (const rows of futureRows(context, next, table, bindings)) {
    for (const [at, binding] of bindings.entries()) {
      if (isNumbered(binding)) await numberRows(context.store, binding, rows, at);
    }
    const updates = new Map<string, Map<string, SqlValue>>();
    for (const { id, cells } of rows) {
      const values = new Map<string, SqlValue>();
      for (const [at, cell] of cells.entries()) {
        if (isRewritten(cell)) {
          values.set(
            bindings[at]?.entry.column ?? '',
            encodeValue(cell.value, types[at] ?? 'json'),
          );
        }
      }
      if (values.size > 0) updates.set(id, values);
    }
    yield updates;
  }
}

/** Values that look like the field's numbers are not given out again. */
async function skipUsedNumbers(
  context: CommitContext,
  next: Snapshot,
  table: TableBinding,
  binding: ColumnBinding,
): Promise<void> {
  const { field, entry } = binding;
  const highest = new Map<string | null, number>();
  for await (const rows of futureRows(context, next, table, [binding])) {
    for (const row of rows) {
      const counter = counterOf(binding, row);
      highest.set(
        counter,
        Math.max(highest.get(counter) ?? 0, countIn(field, row.cells[0]?.value ?? null)),
      );
    }
  }
  for (const [counter, count] of highest) {
    const taken = (await context.store.takeNumbers(entry.fieldId, counter, 0)) - 1;
    if (count > taken) await context.store.takeNumbers(entry.fieldId, counter, count - taken);
  }
}

function counterOf({ field }: ColumnBinding, { organizationId }: FutureRow): string | null {
  return field.unique === 'global' ? null : organizationId;
}

async function numberRows(
  transaction: Transaction,
  binding: ColumnBinding,
  rows: FutureRow[],
  at: number,
): Promise<void> {
  const { field, entry } = binding;
  const blank = rows.filter(({ cells }) => cells[at]?.value === null);
  for (const [organizationId, members] of groupBy(blank, (row) => counterOf(binding, row))) {
    const first = await transaction.takeNumbers(entry.fieldId, organizationId, members.length);
    for (const [offset, { cells }] of members.entries()) {
      Object.assign(cells[at] ?? {}, { value: formatCount(field, first + offset) });
    }
  }
}
