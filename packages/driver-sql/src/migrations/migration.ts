import { present } from '@objectsmith/core';
import type { Executor } from '../executor.js';
import type { IndexSpec, StoredType, TableSpec } from '../schema/specs.js';

/** One step from a format to the next. It lands whole or not at all. */
export interface Migration {
  tables: readonly TableSpec[];
  /** Writes rows, once the tables are there. */
  fill?(executor: Executor): Promise<unknown>;
}

/** Column names by their type. */
type Columns = Partial<Record<StoredType, readonly string[]>>;

interface Layout {
  required: Columns;
  optional?: Columns;
  /** By default, `id`. */
  primaryKey?: readonly string[];
  indexes?: readonly (readonly string[])[];
  unique?: readonly (readonly string[])[];
}

/** Describes a system table. */
export function systemTable(name: string, layout: Layout): TableSpec {
  const { required, optional = {}, primaryKey = ['id'], indexes = [], unique = [] } = layout;
  const columns = [required, optional].flatMap((byType) =>
    Object.entries(byType).flatMap(([type, names]) =>
      names.map((each) => ({
        name: each,
        type: type as StoredType,
        required: byType === required,
      })),
    ),
  );
  const byName = new Map(columns.map((column) => [column.name, column]));
  const index = (names: readonly string[]): IndexSpec => ({
    table: name,
    columns: names.map((each) => present(byName.get(each), `the column "${each}"`)),
    unique: unique.includes(names),
  });
  return { name, columns, primaryKey, indexes: [...unique, ...indexes].map(index) };
}
