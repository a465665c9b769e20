import type { StorageMap } from '@objectsmith/driver-sql';
import {
  definitionOf,
  itemRow,
  sameRow,
  type ItemChange,
  type ItemRow,
} from '@objectsmith/registry';
import {
  formerNamesOf,
  own,
  renamedFromOf,
  type FieldDefinition,
  type JsonObject,
} from '@objectsmith/spec';
import type { Reading } from '../storage/commits-since.js';
import { readEarlierNames, type EarlierNames } from '../storage/earlier-names.js';

type Declaring = Pick<FieldDefinition, 'renamedFrom'>;

/** An object or an extension that declares every earlier name, so that any older server finds its data. */
export function withEarlierNames(
  row: ItemRow,
  storage: StorageMap,
  earlier: EarlierNames,
): ItemRow {
  const [object, extension] = [definitionOf(row, 'object'), definitionOf(row, 'object_extension')];
  const table = storage.tableOf(object?.name ?? extension?.extend ?? '');
  if (!table) return row;
  function declaring(keys: JsonObject, name: string, id = ''): JsonObject {
    const declared = formerNamesOf(keys);
    const missing = (earlier.get(id) ?? []).filter(
      (each) => each !== name && !declared.includes(each),
    );
    const renamedFrom = renamedFromOf([...new Set(missing), ...declared]);
    return renamedFrom && missing.length > 0 ? { ...keys, renamedFrom } : keys;
  }

  const ids = new Map(
    storage
      .columnsOf(table.id)
      .flatMap((each) => (each.retired ? [] : [[each.field, each.fieldId]])),
  );
  const fields = Object.entries(row.body.fields as Record<string, JsonObject>).map(
    ([name, keys]) => [name, declaring(keys, name, ids.get(name))] as const,
  );
  const body = object ? declaring(row.body, row.name, table.id) : row.body;
  return itemRow(row, row.packageId, { ...body, fields: Object.fromEntries(fields) });
}

/** Whether a change adds to the `renamedFrom` of something that is live already. Only the log tells what that means. */
export function redeclares({ before, after }: ItemChange): boolean {
  const [was, is] = [before, after].map(
    (row): (Declaring & { fields: Record<string, Declaring> }) | undefined =>
      definitionOf(row, 'object') ?? definitionOf(row, 'object_extension'),
  );
  const gains = (from: Declaring | undefined, to: Declaring): boolean =>
    from !== undefined && formerNamesOf(to).some((name) => !formerNamesOf(from).includes(name));
  if (!is) return false;
  return (
    gains(was, is) ||
    Object.entries(is.fields).some(([name, to]) => gains(own(was?.fields, name), to))
  );
}

/** A manifest's changes, in which an item that comes back as it was exported is no change. */
export async function sparingExports(
  reading: Reading,
  changes: readonly ItemChange[],
): Promise<ItemChange[]> {
  const suspects = changes.filter(redeclares);
  if (suspects.length === 0) return [...changes];
  const earlier = await readEarlierNames(
    reading,
    suspects.map(({ before }) => before?.packageId ?? null),
  );
  return changes.map((change) => {
    const { before, after } = change;
    const exported = before && withEarlierNames(before, reading.snapshot.storage, earlier);
    return sameRow(exported, after) ? { ...change, after: before } : change;
  });
}
