import type { ColumnEntry, StorageMap } from '@objectsmith/driver-sql';
import { Fault, shownValue } from '@objectsmith/engine';
import { carryValue, type RowClues } from '@objectsmith/metadata-protocol';
import { fieldTraits, own, type Json, type JsonObject } from '@objectsmith/spec';

export const isLive = ({ retired, superseded }: ColumnEntry): boolean => !retired && !superseded;

/** A record of some time ago, with its values as the conversions since have left the stored ones. It keeps its names. */
export function currentValues(
  storage: Record<'then' | 'now', StorageMap>,
  object: string,
  record: JsonObject,
  clues: RowClues,
): JsonObject {
  const tableId = storage.then.tableOf(object)?.id ?? '';
  const [before, all] = [storage.then.columnsOf(tableId), storage.now.columnsOf(tableId)];
  if (before === all) return record;
  const latest = new Map(all.filter(isLive).map((column) => [column.fieldId, column]));
  const createdAt = typeof record.created_at === 'string' ? record.created_at : '';
  function carried(value: Json, from: ColumnEntry, to: ColumnEntry): Json {
    // A run holds only a secret's mask.
    if (fieldTraits(to.shape).isSecret) return shownValue(value, to.shape);
    if (fieldTraits(from.shape).isSecret) return null;
    const result = carryValue({ column: from.id, value }, to, all, { createdAt, clues });
    return result instanceof Fault ? null : result;
  }
  const current = { ...record };
  for (const from of before.filter(isLive)) {
    const [value, to] = [own(record, from.field), latest.get(from.fieldId)];
    if (value !== undefined && to && to.id !== from.id) {
      current[from.field] = carried(value, from, to);
    }
  }
  return current;
}
