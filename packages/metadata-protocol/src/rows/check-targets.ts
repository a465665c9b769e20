import { chunks } from '@objectsmith/core';
import { column, oneOf, type SqlValue, type Store } from '@objectsmith/driver-sql';
import { Fault, membersOf, type Engine, type Snapshot } from '@objectsmith/engine';
import { fieldTraits, LIMITS } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';
import type { FutureRow } from './future-row.js';

/** Whether a change gives a lookup values whose records have to be looked for. */
export function findsTargets(binding: ColumnBinding): boolean {
  const { field, restored, source } = binding;
  return field.reference !== undefined && (restored || !source || isConverted(binding));
}

/** A value that becomes a lookup must find its target. One that was a lookup before becomes null if that has gone. */
export async function checkTargets(
  context: ChangeContext,
  next: Snapshot,
  binding: ColumnBinding,
  rows: readonly FutureRow[],
): Promise<void> {
  const { field, isNew, earlier, backfill, entry } = binding;
  // Users are never deleted, and a record may go on naming one who has left.
  const isGiven =
    isConverted(binding) || Boolean(field.expression ?? backfill ?? (isNew && entry.arrival));
  if (fieldTraits(field).target === 'users' && !isGiven) return;
  const ids = new Set(rows.flatMap((row) => membersOf(row.get(field.name), field) as string[]));
  const homes = await homesOf(
    { ...context, engine: context.services.engine },
    next,
    field.reference ?? '',
    [...ids],
  );

  for (const { cells, organizationId } of rows) {
    const cell = cells.get(field.name);
    const members = membersOf(cell?.value ?? null, field) as string[];
    const found = members.filter((id) =>
      homes
        .get(id)
        ?.some((home) => home === null || organizationId === null || home === organizationId),
    );
    if (!cell || found.length === members.length) continue;
    if (cell.filled) {
      // A default names one organization's record, and so fills only that one's rows.
      Object.assign(cell, { value: null, filled: false });
    } else if ((!isNew || earlier) && !cell.recomputed && !cell.backfilled) {
      Object.assign(cell, { value: Array.isArray(cell.value) ? found : null, orphaned: true });
    } else {
      cell.fault = new Fault(
        'reference_not_found',
        `must be the id of a record of "${String(field.reference)}"`,
      );
    }
  }
}

/** The organizations in which each id exists. */
export async function homesOf(
  { store, snapshot, engine }: { store: Store; snapshot: Snapshot; engine: Engine },
  next: Snapshot,
  target: string,
  ids: readonly string[],
): Promise<Map<string, SqlValue[]>> {
  const entry = next.storage.tableOf(target);
  const source = entry
    ? snapshot.storage.tables.has(entry.id) && { table: entry.table, key: 'id' }
    : engine.homesOf(target);
  const homes = new Map<string, SqlValue[]>();
  if (!source) return homes;
  for (const batch of chunks(ids, LIMITS.records)) {
    const columns = [column(source.key), column('organization_id')];
    for (const [id, home = null] of await store.records.select({
      table: source.table,
      columns,
      guard: oneOf(column(source.key), batch),
    })) {
      homes.set(String(id), [...(homes.get(String(id)) ?? []), home]);
    }
  }
  return homes;
}
