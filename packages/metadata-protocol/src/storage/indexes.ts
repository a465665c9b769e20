import {
  indexName,
  RECORD_COLUMNS,
  type ColumnSpec,
  type IndexSpec,
} from '@objectsmith/driver-sql';
import { columnTypeOf, type Snapshot } from '@objectsmith/engine';
import { fieldTraits, isList, type FieldDefinition } from '@objectsmith/spec';

/** An index, with the fields that call for it. One without fields is on every table. */
export interface ObjectIndex extends IndexSpec {
  fields: readonly string[];
}

/** The indexes that a live object has, by name. They follow from its definition and the storage map. */
export function indexesOf(
  { registry, storage }: Snapshot,
  name: string | undefined,
): Map<string, ObjectIndex> {
  const object = registry.object(name ?? '');
  const entry = storage.tableOf(name ?? '');
  if (!object || !entry) return new Map();
  const columns = new Map<string, ColumnSpec>(
    RECORD_COLUMNS.map((column) => [column.name, column]),
  );
  for (const { field, column, retired } of storage.columnsOf(entry.id)) {
    const definition = retired ? undefined : object.fields.get(field);
    if (definition) columns.set(field, { name: column, type: columnTypeOf(definition) });
  }
  const caseless = new Set(
    [...object.fields.values()]
      .filter((field) => fieldTraits(field).isCaseless && !isList(field))
      .map((field) => columns.get(field.name)),
  );
  const wall = object.tenanted ? ['organization_id'] : [];

  function index(
    fields: readonly string[],
    unique: FieldDefinition['unique'],
    order: string[],
  ): ObjectIndex {
    const all = [...(unique === 'global' ? [] : wall), ...fields, ...(unique ? [] : order)];
    return {
      table: entry?.table ?? '',
      // A field without a column is a fault that the check reports.
      columns: [...new Set(all)].flatMap((field) => columns.get(field) ?? []),
      unique: Boolean(unique),
      fields,
    };
  }

  const byCreation = ['created_at', 'id'];
  const indexes = [
    index([], false, byCreation),
    ...(object.sharingModel === 'private' ? [index([], false, ['owner_id', ...byCreation])] : []),
    ...[...object.fields.values()].flatMap((field) => [
      ...(field.unique ? [index([field.name], field.unique, [])] : []),
      ...(field.reference && !isList(field) ? [index([field.name], false, byCreation)] : []),
    ]),
    ...(object.definition.indexes ?? []).map(({ fields, unique }) => index(fields, unique, ['id'])),
  ];
  // An address is found without its case and sorted with it, and so has an index for each.
  const folded = indexes
    .filter((each) => each.columns.some((column) => caseless.has(column as ColumnSpec)))
    .map((each) => ({
      ...each,
      columns: each.columns.map((column) => ({
        ...column,
        isFolded: caseless.has(column as ColumnSpec),
      })),
    }));
  return new Map([...indexes, ...folded].map((each) => [indexName(each), each]));
}

/** The indexes that a table gains, keeps and loses when its object goes from one name and snapshot to another. */
export function indexChanges(
  before: Snapshot,
  from: string | undefined,
  after: Snapshot,
  to: string | undefined,
): Record<'added' | 'kept' | 'dropped', ObjectIndex[]> {
  const [had, has] = [indexesOf(before, from), indexesOf(after, to)];
  return {
    added: [...has].flatMap(([name, index]) => (had.has(name) ? [] : [index])),
    kept: [...has].flatMap(([name, index]) => (had.has(name) ? [index] : [])),
    dropped: [...had].flatMap(([name, index]) => (has.has(name) ? [] : [index])),
  };
}
