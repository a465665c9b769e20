import type { ColumnEntry, RowUpdate, SqlValue } from '@objectsmith/driver-sql';
import { columnTypeOf, encodeValue } from '@objectsmith/engine';
import type { CommitContext } from '../change-context.js';
import { isConverted, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { isRewritten, type Cell, type FutureRow } from './future-row.js';
import { FutureRows, type Scan } from './future-rows.js';

/** Stores the converted, defaulted, cleared and recomputed values of a table's rows. Their `updated_at` stays. */
export async function rewriteRows(
  context: CommitContext,
  scan: Scan,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
): Promise<void> {
  if (!table.source) return;
  const future = await FutureRows.of(context, scan, table);
  async function* updates(): AsyncGenerator<RowUpdate[]> {
    if (bindings.length === 0) return;
    const fields = bindings.map(({ field }) => field.name);
    for await (const rows of future.read(context, fields)) {
      yield updatesOf(rows, bindings, (binding, cell) => isRewritten(cell) && binding.entry);
    }
  }
  // A field that returns to an earlier column has other values, although no row is written.
  const changed = table.columns.filter((each) => bindings.includes(each) || isConverted(each));
  const columns = changed.map(({ entry }) => entry);
  await storeRewrites(context, table, columns, updates());
  for (const counters of future.counters.values()) await counters.save(context.store);
}

/** Stores updates, and tells the observers that these columns have other values. */
export async function storeRewrites(
  { services, store, actor }: CommitContext,
  { entry: table }: TableBinding,
  columns: readonly ColumnEntry[],
  batches: AsyncIterable<RowUpdate[]> | Iterable<RowUpdate[]>,
): Promise<void> {
  if (columns.length === 0) return;
  const cause = { kind: 'metadata', isQuiet: true };
  await services.engine.rewrite(store, { table, columns, actor, cause }, batches);
}

/** The updates that store some cells. `placeOf` gives the column for each that is to be written. */
export function updatesOf(
  rows: readonly FutureRow[],
  bindings: readonly ColumnBinding[],
  placeOf: (binding: ColumnBinding, cell: Cell) => ColumnEntry | false,
): RowUpdate[] {
  const updates: RowUpdate[] = [];
  for (const { id, cells } of rows) {
    const values = new Map<string, SqlValue>();
    for (const binding of bindings) {
      const { field, workedOut } = binding;
      const cell = cells.get(field.name);
      const place = cell && placeOf(binding, cell);
      if (!place) continue;
      values.set(place.column, encodeValue(cell.value, columnTypeOf(field)));
      if (workedOut) values.set(workedOut.entry.column, encodeValue(cell.workedOut, 'json'));
    }
    if (values.size > 0) updates.push([id, values]);
  }
  return updates;
}
