import { present, remember } from '@objectsmith/core';
import { column, type ColumnEntry, type SqlValue } from '@objectsmith/driver-sql';
import { Fault, isBlank, uniqueFields, type Snapshot } from '@objectsmith/engine';
import { isSystemField, type Json } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import { checkTargets } from './check-targets.js';
import { Counters, isNumbered, needsRecount } from './counters.js';
import type { Cell, FutureRow } from './future-row.js';
import { converterOf, decoderOf, fillOf } from './future-value.js';
import { recomputerOf } from './recomputer.js';

/**
 * The rows of a table as a change would leave them. The plan checks these and the commit stores them,
 * so the two cannot disagree. Values are converted, then numbered, and then expressions are worked out.
 */
export class FutureRows {
  private constructor(
    private readonly context: ChangeContext,
    private readonly next: Snapshot,
    private readonly table: TableBinding,
    /** They move on as the rows are read, so read those once. */
    readonly counters: Map<ColumnBinding, Counters>,
  ) {}

  static async of(
    context: ChangeContext,
    next: Snapshot,
    table: TableBinding,
  ): Promise<FutureRows> {
    const future = new FutureRows(context, next, table, new Map());
    for (const binding of table.columns.filter(needsRecount)) {
      const counters = await Counters.read(context.store, binding);
      for await (const rows of (binding.source ?? binding.workedOut)
        ? future.#converted([binding], [])
        : []) {
        for (const row of rows) counters.pass(row.get(binding.field.name), row.organizationId);
      }
      future.counters.set(binding, counters);
    }
    return future;
  }

  /** The rows in batches, with the values of some stored or system fields. */
  async *read(fields: readonly string[]): AsyncGenerator<FutureRow[]> {
    const { context, next, table } = this;
    const names = new Set(fields);
    const stale = table.stale.filter(({ isRepeatable }) => isRepeatable);
    for (const name of names) {
      for (const input of stale.find((each) => each.name === name)?.inputs ?? []) names.add(input);
    }
    const bindings = table.columns.filter(({ field }) => names.has(field.name));
    const wanted = stale.filter(({ name }) => names.has(name));
    const recompute = recomputerOf(context, next, table, wanted);
    const system = [...names, ...(wanted.length > 0 ? ['updated_by'] : [])].filter(isSystemField);

    for await (const rows of this.#converted(bindings, system)) {
      for (const binding of bindings) {
        const { field, restored } = binding;
        if (isRecomputed(table, binding)) continue;
        if (isNumbered(binding)) this.#number(binding, rows);
        if (field.reference && (restored || isConverted(binding))) {
          await checkTargets(context, next, binding, rows);
        }
      }
      await recompute(rows);
      yield rows;
    }
  }

  #number(binding: ColumnBinding, rows: readonly FutureRow[]): void {
    const counters = present(this.counters.get(binding), 'its counters');
    for (const { cells, organizationId } of rows) {
      const cell = cells.get(binding.field.name);
      if (cell?.value === null) cell.value = counters.take(organizationId);
    }
  }

  async *#converted(
    bindings: readonly ColumnBinding[],
    systemFields: readonly string[],
  ): AsyncGenerator<FutureRow[]> {
    const { context, table } = this;
    const places = new Map([['id', 0]]);
    const place = (name: string): number => remember(places, name, () => places.size);
    for (const name of ['organization_id', 'created_at', 'updated_at', ...systemFields]) {
      place(name);
    }
    const readers = bindings.map(
      (binding) => [binding, cellReader(context, table, binding, place)] as const,
    );
    const virtual = bindings.flatMap(({ workedOut }) => workedOut?.name ?? []);

    for await (const batch of context.store.records.scan({
      table: table.entry.table,
      columns: [...places.keys()].slice(1).map((name) => column(name)),
      guard: true,
    })) {
      const shown = await context.services.engine.valuesOf(
        context,
        table.previous?.name ?? '',
        virtual,
        batch.map(([id]) => id),
      );
      yield batch.map((row) => {
        const cells = new Map(
          readers.map(([{ field, workedOut }, read]) => [
            field.name,
            read(row, (workedOut && shown.get(row[0])?.[workedOut.name]) ?? null),
          ]),
        );
        return {
          id: row[0],
          organizationId: row[1] as string | null,
          cells,
          get: (name) =>
            (isSystemField(name) ? row[places.get(name) ?? -1] : cells.get(name)?.value) ?? null,
        };
      });
    }
  }
}

function cellReader(
  { snapshot, now }: ChangeContext,
  table: TableBinding,
  binding: ColumnBinding,
  place: (column: string) => number,
): (row: readonly SqlValue[], workedOut: Json) => Cell {
  const { field, entry, isNew } = binding;
  const kept = binding.workedOut?.entry;
  const { reads, convert } = converterOf(binding, [
    ...snapshot.storage.columnsOf(entry.tableId),
    ...(kept ? [kept] : []),
  ]);
  const decoders = new Map(
    [...reads, ...(isNew ? [] : [entry])]
      .filter(({ id }) => id !== kept?.id)
      .map((each) => [each.id, { at: place(each.column), decode: decoderOf(each) }]),
  );
  const [createdAt, updatedAt] = [place('created_at'), place('updated_at')];
  const fill = isRecomputed(table, binding) ? null : fillOf(field, new Date(now));
  const isKey = uniqueFields(table.object).includes(field.name);

  return (row, workedOut) => {
    const valueIn = ({ id }: ColumnEntry): Json => {
      const stored = decoders.get(id);
      return stored ? stored.decode(row[stored.at] ?? null) : workedOut;
    };
    const held = isNew ? null : valueIn(entry);
    const value = convert({
      valueIn,
      createdAt: String(row[createdAt]),
      updatedAt: String(row[updatedAt]),
    });
    if (value instanceof Fault) return { value: null, held, workedOut, fault: value };
    return fill !== null && isBlank(value)
      ? { value: fill, held, workedOut, filled: true }
      : { value: isKey && value === '' ? null : value, held, workedOut };
  };
}
