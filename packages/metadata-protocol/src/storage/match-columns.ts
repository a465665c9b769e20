import type { ColumnEntry, ColumnShape, TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { formerNamesOf, isList, isVirtual } from '@objectsmith/spec';
import type { DeclaredRenames } from '../renames/declared-renames.js';
import { fieldRenamesOf } from '../renames/renames-of.js';
import { matchNames, newestFirst, type Matches } from './match-names.js';
import type { Matching } from './matching.js';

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

export interface ColumnMatches extends Matches<ColumnEntry>, DeclaredRenames {
  /** A field as it was defined before the change, under whichever name. */
  predecessorOf(name: string): ResolvedField | undefined;
}

/** Finds, for each stored field of an object, the column that holds its latest values. */
export function matchColumns(
  matching: Matching,
  object: ResolvedObject,
  table: TableEntry,
  tableIdOf: (object: string) => string | undefined,
): ColumnMatches {
  const { before, hints } = matching;
  const latest = before.storage.columnsOf(table.id).filter((entry) => !entry.superseded);
  const previous = table.retired ? undefined : before.registry.object(table.object);
  const stored = [...object.fields.values()].filter((field) => !isVirtual(field));
  const declared = fieldRenamesOf(matching, object, table);
  const { formerNames } = declared;
  const vacated = new Set(formerNames.values());
  const declaredPredecessor = (name: string): ResolvedField | undefined =>
    previous?.fields.get(formerNames.get(name) ?? (vacated.has(name) ? '' : name));

  const matches = matchNames(
    stored.map(({ name }) => name),
    {
      live: new Map(latest.flatMap((entry) => (entry.retired ? [] : [[entry.field, entry]]))),
      idOf: (entry) => entry.fieldId,
      hinted(name) {
        const hint = hints.column(table, name);
        return hint && (latest.find((entry) => entry.fieldId === hint.fieldId) ?? null);
      },
      // No name is in use while its table is retired.
      touched: (entry) => table.retired !== null || hints.touched(entry.fieldId),
      formerNames,
      restorable(name) {
        const [field, was] = [object.fields.get(name), declaredPredecessor(name)];
        if (!field || (was && isVirtual(was))) return [];
        const names = [name, ...formerNamesOf(field)];
        return newestFirst(latest).filter(
          (entry) =>
            entry.restorable &&
            entry.packageId === field.packageId &&
            names.includes(entry.field) &&
            sameShape(entry.shape, shapeOf(field, tableIdOf)),
        );
      },
    },
  );
  return {
    ...matches,
    ...declared,
    predecessorOf(name) {
      const [entry, field] = [matches.entries.get(name), object.fields.get(name)];
      if (entry && !entry.retired) return previous?.fields.get(entry.field);
      // A formula or a summary has no column to follow, so only a declaration says what it was called.
      const was = declaredPredecessor(name);
      return was && field && (isVirtual(was) || isVirtual(field)) ? was : undefined;
    },
  };
}
