import { fieldOf } from '@objectsmith/registry';
import { isJsonObject, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { Frame } from '../run/frame.js';
import { findByIds } from '../run/linked-records.js';

/** Puts records in the place of their ids, in some lookups of `record` and `previous`. One that the run cannot read counts as none. */
export async function expandLookups(
  frame: Frame,
  object: string,
  lookups: readonly string[],
): Promise<void> {
  const { values, registry } = frame;
  const source = registry.object(object);
  for (const name of lookups) {
    const field = source && fieldOf(source, name);
    const target = field?.reference;
    const ids = values.given.flatMap((record) => own(record, name) ?? []).filter(isId);
    if (target === undefined || ids.length === 0) continue;
    const found = await frame.withRecords(target, (records) =>
      findByIds(records, target, [...new Set(ids)]),
    );
    const byId = new Map((found as JsonObject[]).map((record) => [record.id, record]));
    const expanded = (value: Json): Json => (isId(value) ? (byId.get(value) ?? null) : value);
    values.replaceField(name, (value) =>
      Array.isArray(value) ? value.flatMap((id) => expanded(id) ?? []) : expanded(value),
    );
  }
}

/** Where an id is wanted, a record stands for its own. */
export function asIds(value: Json): Json {
  if (Array.isArray(value)) return value.map(asIds);
  return isJsonObject(value) && typeof value.id === 'string' ? value.id : value;
}

function isId(value: Json): value is string {
  return typeof value === 'string';
}
