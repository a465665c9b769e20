import type { ColumnEntry, ColumnShape, TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { isList, isVirtual } from '@objectsmith/spec';
import { matchNames, newestFirst, type Matches } from './match-names.js';
import type { Matching } from './match-tables.js';

/** The shape that a field needs. `tableIdOf` gives the table of an object after the change. */
export function shapeOf(
  field: ResolvedField,
  tableIdOf: (object: string) => string | undefined,
): ColumnShape {
  return {
    type: field.type,
    list: isList(field),
    target: field.reference ? (tableIdOf(field.reference) ?? null) : null,
    computed: field.expression !== undefined,
  };
}

export function sameShape(a: ColumnShape, b: ColumnShape): boolean {
  return (
    a.type === b.type && a.list === b.list && a.target === b.target && a.computed === b.computed
  );
}

/** Finds, for each stored field of an object, the column that holds its latest values. */
export function matchColumns(
  { before, hints, downgrades }: Matching,
  object: ResolvedObject,
  table: TableEntry,
  tableIdOf: (object: string) => string | undefined,
): Matches<ColumnEntry> {
  const latest = before.storage.columnsOf(table.id).filter((entry) => !entry.superseded);
  const previous = table.retired ? undefined : before.registry.object(table.object);
  const undone =
    downgrades && previous ? reversedRenames(previous, object) : new Map<string, string>();
  const stored = [...object.fields.values()].filter((field) => !isVirtual(field));

  return matchNames(
    stored.map(({ name }) => name),
    {
      live: new Map(latest.flatMap((entry) => (entry.retired ? [] : [[entry.field, entry]]))),
      idOf: (entry) => entry.fieldId,
      hinted(name) {
        const hint = hints.column(table.id, name);
        return hint && (latest.find((entry) => entry.fieldId === hint.fieldId) ?? null);
      },
      touched: (entry) => hints.touched(entry.fieldId),
      formerName: (name) => undone.get(name) ?? formerName(object, name, previous),
      restorable(name) {
        const field = object.fields.get(name);
        const fits = (entry: ColumnEntry): boolean =>
          field !== undefined &&
          entry.restorable &&
          entry.packageId === field.packageId &&
          (entry.field === name || entry.field === field.renamedFrom) &&
          sameShape(entry.shape, shapeOf(field, tableIdOf));
        return newestFirst(latest).filter(fits);
      },
    },
  );
}

/** The name that a field declares it had. It cannot take over a field of another package. */
export function formerName(
  object: ResolvedObject,
  name: string,
  previous: ResolvedObject | undefined,
): string | undefined {
  const field = object.fields.get(name);
  const former = previous?.fields.get(field?.renamedFrom ?? '');
  return !former || former.packageId === field?.packageId ? field?.renamedFrom : undefined;
}

/** For a return to an older version: the names that come back, each with the newer name that it had. */
export function reversedRenames(
  previous: ResolvedObject,
  object: ResolvedObject,
): Map<string, string> {
  const dropped = [...previous.fields.values()].filter(({ name }) => !object.fields.has(name));
  return new Map(
    dropped.flatMap(({ name, renamedFrom }) =>
      renamedFrom === undefined ? [] : [[renamedFrom, name]],
    ),
  );
}
