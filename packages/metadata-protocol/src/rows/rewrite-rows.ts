import type { RowUpdate, SqlValue } from '@objectsmith/driver-sql';
import { columnTypeOf, encodeValue, type Snapshot } from '@objectsmith/engine';
import type { CommitContext } from '../change-context.js';
import { isConverted, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { isRewritten } from './future-row.js';
import { FutureRows } from './future-rows.js';

/** Stores the converted, defaulted, cleared and recomputed values of a table's rows. Their `updated_at` stays. */
export async function rewriteRows(
  context: CommitContext,
  next: Snapshot,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
): Promise<void> {
  if (!table.source) return;
  const future = await FutureRows.of(context, next, table);
  // A field that returns to an earlier column has other values, although no row is written.
  const changed = table.columns.filter(
    (binding) => bindings.includes(binding) || isConverted(binding),
  );
  if (changed.length > 0) {
    await context.services.engine.rewrite(
      context.store,
      {
        table: table.entry,
        columns: changed.map(({ entry }) => entry),
        actor: context.actor,
        cause: { kind: 'metadata', isQuiet: true },
      },
      updatesOf(future, bindings),
    );
  }
  for (const counters of future.counters.values()) await counters.save(context.store);
}

async function* updatesOf(
  future: FutureRows,
  bindings: readonly ColumnBinding[],
): AsyncGenerator<Iterable<RowUpdate>> {
  if (bindings.length === 0) return;
  for await (const rows of future.read(bindings.map(({ field }) => field.name))) {
    const updates = new Map<string, Map<string, SqlValue>>();
    for (const { id, cells } of rows) {
      const values = new Map<string, SqlValue>();
      for (const { field, entry, workedOut } of bindings) {
        const cell = cells.get(field.name);
        if (!cell || !isRewritten(cell)) continue;
        values.set(entry.column, encodeValue(cell.value, columnTypeOf(field)));
        if (workedOut) values.set(workedOut.entry.column, encodeValue(cell.workedOut, 'json'));
      }
      if (values.size > 0) updates.set(id, values);
    }
    yield updates;
  }
}
