import { groupBy } from '@objectsmith/core';
import type { ColumnEntry, StorageChange, StorageMap } from '@objectsmith/driver-sql';
import { PARENT, type ItemRow, type ItemRules, type Reference } from '@objectsmith/registry';
import { fieldTraits } from '@objectsmith/spec';
import { commitsSince, type Reading } from './commits-since.js';

/** The storage map as it stood after any revision from `oldest` on. */
export async function mapsSince(
  reading: Reading,
  oldest: number,
): Promise<(revision: number) => StorageMap> {
  const steps: { revision: number; undo: StorageChange }[] = [];
  for await (const { revision, changes } of commitsSince(reading, Math.max(0, oldest))) {
    for (const { before, after } of changes.storage) {
      steps.push({ revision, undo: { before: after, after: before } });
    }
  }
  let map = reading.snapshot.storage;
  const earlier = [...groupBy(steps, ({ revision }) => revision)].map(([until, undos]) => ({
    until,
    map: (map = map.with(undos.map(({ undo }) => undo))),
  }));
  return (revision) =>
    earlier.findLast(({ until }) => until > revision)?.map ?? reading.snapshot.storage;
}

/** The column that a field of a live object has in a map. */
export function columnNamed(
  map: StorageMap,
  object: string,
  field: string,
): ColumnEntry | undefined {
  return map
    .columnsOf(map.tableOf(object)?.id ?? '')
    .find((column) => !column.retired && column.field === field);
}

/**
 * An item that was written under one storage map, with the names that its objects and fields have in
 * another. Only what `follows` is renamed, and only if both maps have it in service.
 */
export function underNamesOf(
  rules: ItemRules,
  row: ItemRow,
  [from, to]: readonly [StorageMap, StorageMap],
  follows: (id: string, reference: Reference) => boolean,
): ItemRow {
  if (from === to) return row;
  const rename = (reference: Reference): string | undefined => {
    const { target, field } = reference;
    const table = to.tables.get((target.type === 'object' && from.tableOf(target.name)?.id) || '');
    if (!table || table.retired) return undefined;
    const id = field === undefined ? table.id : columnNamed(from, target.name, field)?.fieldId;
    if (id === undefined || !follows(id, reference)) return undefined;
    const name =
      field === undefined
        ? table.object
        : to.columnsOf(table.id).find((column) => !column.retired && column.fieldId === id)?.field;
    return name === (field ?? target.name) ? undefined : name;
  };
  return rules.rewrite(row, rename, undefined, (lookup) => targetIn(from, lookup));
}

/** The object that a lookup led to under a map. */
function targetIn(map: StorageMap, { target, field = '' }: Reference): string | undefined {
  const master = map
    .columnsOf(map.tableOf(target.name)?.id ?? '')
    .find(({ retired, shape }) => field === PARENT && !retired && fieldTraits(shape).isOwned);
  const shape = (columnNamed(map, target.name, field) ?? master)?.shape;
  return shape && !shape.list ? map.tables.get(shape.target ?? '')?.object : undefined;
}
