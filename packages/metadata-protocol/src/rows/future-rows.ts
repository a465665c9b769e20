import { present, remember } from '@objectsmith/core';
import { column, oneOf, type ColumnEntry, type SqlValue } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { isSystemField, type Json, type JsonObject } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { isRecomputed, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { cellReader } from './cell-reader.js';
import { checkTargets, findsTargets } from './check-targets.js';
import type { Clues } from './clues.js';
import { Counters, isNumbered, needsRecount } from './counters.js';
import type { FutureRow } from './future-row.js';
import { decoderOf, type RowValues } from './future-value.js';
import { recomputerOf } from './recomputer.js';

/** What all passes of one change over its rows share. */
export interface Scan {
  next: Snapshot;
  clues: Clues;
  /** Hears of each batch that has been checked, and may throw to end the pass. */
  onRows?: (count: number) => void;
}

/**
 * The rows of a table as a change would leave them. The plan checks these and the commit stores them,
 * so the two cannot disagree. Values are converted, then numbered, and then expressions are worked out.
 */
export class FutureRows {
  private constructor(
    private readonly scan: Scan,
    private readonly table: TableBinding,
    /** They move on as the rows are read, so read all of those once. */
    readonly counters: Map<ColumnBinding, Counters>,
  ) {}

  static async of(context: ChangeContext, scan: Scan, table: TableBinding): Promise<FutureRows> {
    const future = new FutureRows(scan, table, new Map());
    for (const binding of table.columns.filter(needsRecount)) {
      const counters = await Counters.read(context, binding);
      for await (const rows of (binding.source ?? binding.workedOut)
        ? future.#converted(context, [binding], [], undefined)
        : []) {
        for (const row of rows) counters.pass(row.get(binding.field.name), row.organizationId);
      }
      future.counters.set(binding, counters);
    }
    return future;
  }

  /**
   * The rows in batches, with the values of some stored or system fields. `again` has the ids of at most a
   * thousand rows that have been written since all were read. The change's new columns are there by then.
   */
  async *read(
    context: ChangeContext,
    fields: readonly string[],
    again?: readonly string[],
  ): AsyncGenerator<FutureRow[]> {
    const { table } = this;
    const { next } = this.scan;
    const names = new Set(fields);
    const stale = table.stale.filter(({ isRepeatable }) => isRepeatable);
    for (const name of names) {
      for (const input of stale.find((each) => each.name === name)?.inputs ?? []) names.add(input);
    }
    const bindings = table.columns.filter(({ field }) => names.has(field.name));
    const wanted = stale.filter(({ name }) => names.has(name));
    const recompute = recomputerOf(context, next, table, wanted);
    const system = [...names, ...(wanted.length > 0 ? ['updated_by'] : [])].filter(isSystemField);

    for await (const rows of this.#converted(context, bindings, system, again)) {
      for (const binding of bindings) {
        if (isRecomputed(table, binding)) continue;
        if (again && this.counters.has(binding)) this.#countersOf(binding).passLate(rows);
        if (isNumbered(binding)) this.#countersOf(binding).number(rows);
        if (findsTargets(binding)) await checkTargets(context, next, binding, rows);
      }
      await recompute(rows);
      yield rows;
    }
  }

  #countersOf(binding: ColumnBinding): Counters {
    return present(this.counters.get(binding), 'its counters');
  }

  async *#converted(
    context: ChangeContext,
    bindings: readonly ColumnBinding[],
    systemFields: readonly string[],
    again: readonly string[] | undefined,
  ): AsyncGenerator<FutureRow[]> {
    const { table } = this;
    const { clues } = this.scan;
    const readers = bindings.map(
      (each) => [each.field.name, cellReader(context, table, each, again !== undefined)] as const,
    );
    const { places, virtual, valueOf } = layoutOf(
      bindings,
      readers.flatMap(([, { reads }]) => reads),
      systemFields,
    );
    for await (const batch of context.store.records.scan({
      table: table.entry.table,
      columns: [...places.keys()].slice(1).map((name) => column(name)),
      guard: !again || oneOf(column('id'), again),
    })) {
      const shown = await context.services.engine.valuesOf(
        context,
        table.previous?.name ?? '',
        virtual,
        batch.map(([id]) => id),
      );
      const futureOf = (row: [string, ...SqlValue[]]): FutureRow => {
        const [id, organizationId, createdAt, updatedAt] = row as [string, string, string, string];
        const values: RowValues = {
          valueIn: (place) => valueOf(place, row, shown.get(id)),
          createdAt,
          updatedAt,
          clues: clues.in(organizationId),
        };
        const cells = new Map(readers.map(([name, { read }]) => [name, read(values)]));
        return {
          id,
          organizationId,
          cells,
          get: (name) =>
            (isSystemField(name) ? row[places.get(name) ?? -1] : cells.get(name)?.value) ?? null,
        };
      };
      yield await clues.settle(context.store, () => batch.map(futureOf));
    }
  }
}

type Place = ColumnEntry | ResolvedField;

/** Where some values are found: in the columns that are selected, or among the fields that the engine works out. */
function layoutOf(
  bindings: readonly ColumnBinding[],
  reads: readonly Place[],
  systemFields: readonly string[],
): {
  places: Map<string, number>;
  virtual: string[];
  valueOf: (place: Place, row: readonly SqlValue[], shown: JsonObject | undefined) => Json;
} {
  const first = ['id', 'organization_id', 'created_at', 'updated_at', ...systemFields];
  const places = new Map([...new Set(first)].map((name, at) => [name, at]));
  const kept = new Map(bindings.map(({ workedOut }) => [workedOut?.entry.id, workedOut?.name]));
  const virtual = new Set<string>();
  const getters = new Map<Place, (row: readonly SqlValue[], shown?: JsonObject) => Json>();
  for (const place of reads) {
    const name = 'shape' in place ? kept.get(place.id) : place.name;
    if (name === undefined || isSystemField(name)) {
      const stored = 'shape' in place ? place.column : place.name;
      const at = remember(places, stored, () => places.size);
      const decode = 'shape' in place ? decoderOf(place) : (value: SqlValue): Json => value;
      getters.set(place, (row) => decode(row[at] ?? null));
    } else {
      virtual.add(name);
      getters.set(place, (_row, shown) => shown?.[name] ?? null);
    }
  }
  return {
    places,
    virtual: [...virtual],
    valueOf: (place, row, shown) => present(getters.get(place), 'a value that is read')(row, shown),
  };
}
