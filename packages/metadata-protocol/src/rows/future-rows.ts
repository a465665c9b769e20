import { chunks } from '@objectsmith/core';
import { column, oneOf, type SqlValue } from '@objectsmith/driver-sql';
import { Fault, isBlank, membersOf, type Snapshot } from '@objectsmith/engine';
import { fieldTraits, LIMITS, sameJson, type Json } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { isConverted, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { converterOf, decoderOf, fillOf } from './future-value.js';

/** One field of one row, as a change would leave it. */
export interface Cell {
  value: Json;
  /** What the field's new column holds now. */
  held: Json;
  fault?: Fault;
  /** It was empty, and takes its default. */
  filled?: boolean;
  /** It pointed at a record that went while the field was retired. */
  orphaned?: boolean;
}

export interface FutureRow {
  id: string;
  organizationId: string | null;
  /** In the order of the bindings asked for. */
  cells: Cell[];
  /** The values of the system fields asked for. */
  system: SqlValue[];
}

/**
 * The rows of a table as a change would leave them, in batches. The plan checks these and the commit
 * stores them, so the two cannot disagree.
 */
export async function* futureRows(
  context: ChangeContext,
  next: Snapshot,
  table: TableBinding,
  bindings: readonly ColumnBinding[],
  systemFields: readonly string[] = [],
): AsyncGenerator<FutureRow[]> {
  const names = ['organization_id', ...systemFields];
  const place = (name: string): number =>
    (names.includes(name) ? names.indexOf(name) : names.push(name) - 1) + 1;
  const readers = bindings.map((binding) => cellReader(context, binding, place));

  for await (const batch of context.store.records.scan({
    table: table.entry.table,
    columns: names.map((name) => column(name)),
    guard: true,
  })) {
    const rows = batch.map((row) => ({
      id: row[0],
      organizationId: row[1] as string | null,
      cells: readers.map((read) => read(row)),
      system: systemFields.map((name) => row[place(name)] ?? null),
    }));
    for (const [at, binding] of bindings.entries()) {
      if (binding.field.reference && (binding.restored || isConverted(binding))) {
        await checkTargets(context, next, binding, rows, at);
      }
    }
    yield rows;
  }
}

/** Whether a cell's value has to be written. */
export function isRewritten({ value, held }: Cell): boolean {
  return !sameJson(value, held);
}

function cellReader(
  context: ChangeContext,
  binding: ColumnBinding,
  place: (column: string) => number,
): (row: readonly SqlValue[]) => Cell {
  const [latest, held] = [binding.source, binding.isNew ? undefined : binding.entry].map(
    (entry) => {
      if (!entry) return (): Json => null;
      const [at, decode] = [place(entry.column), decoderOf(entry)];
      return (row: readonly SqlValue[]): Json => decode(row[at] ?? null);
    },
  ) as [(row: readonly SqlValue[]) => Json, (row: readonly SqlValue[]) => Json];
  const convert = converterOf(binding, context.snapshot.storage);
  const createdAt = place('created_at');
  const fill = fillOf(binding.field, new Date(context.now));

  return (row) => {
    const old = held(row);
    const value = convert({ latest: latest(row), earlier: old, createdAt: String(row[createdAt]) });
    if (value instanceof Fault) return { value: null, held: old, fault: value };
    return fill !== null && isBlank(value)
      ? { value: fill, held: old, filled: true }
      : { value, held: old };
  };
}

/** A value that becomes a lookup must find its target. One that was a lookup before becomes null if that has gone. */
async function checkTargets(
  context: ChangeContext,
  next: Snapshot,
  binding: ColumnBinding,
  rows: FutureRow[],
  at: number,
): Promise<void> {
  const { field, isNew } = binding;
  // Users are never deleted, and a record may go on naming one who has left.
  if (fieldTraits(field).target === 'users' && !isConverted(binding)) return;
  const ids = new Set(
    rows.flatMap(({ cells }) => membersOf(cells[at]?.value ?? null, field) as string[]),
  );
  const homes = await homesOf(context, next, field.reference ?? '', [...ids]);

  for (const { cells, organizationId } of rows) {
    const cell = cells[at];
    const members = membersOf(cell?.value ?? null, field) as string[];
    const found = members.filter((id) =>
      homes
        .get(id)
        ?.some((home) => home === null || organizationId === null || home === organizationId),
    );
    if (!cell || found.length === members.length) continue;
    if (!isNew) {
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
async function homesOf(
  { store, snapshot, services }: ChangeContext,
  next: Snapshot,
  target: string,
  ids: string[],
): Promise<Map<string, SqlValue[]>> {
  const entry = next.storage.tableOf(target);
  const source = entry
    ? snapshot.storage.tables.has(entry.id) && { table: entry.table, key: 'id' }
    : services.engine.homesOf(target);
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
