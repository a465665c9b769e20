import { chunks } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { ownPaths } from '../model/paths.js';
import type { ReadContext } from '../record-context.js';
import { Projection } from './projection.js';

/** Some fields of some records, by id, with no regard to sharing or to whether their package is enabled. */
export async function valuesOf(
  { schema, policies, store, now }: ReadContext,
  object: string,
  fields: readonly string[],
  ids: readonly string[],
): Promise<Map<string, JsonObject>> {
  const records = new Map<string, JsonObject>();
  if (fields.length === 0) return records;
  const model = schema.known(object);
  const shown = ownPaths(model, fields);
  const projection = new Projection(policies.of(model), policies, shown, { guard: true });
  for (const batch of chunks(ids, LIMITS.records)) {
    const where = oneOf(column('id'), batch);
    for (const row of await store.records.select(projection.source, { where })) {
      records.set(String(projection.stored(row, 'id')), projection.whole(row, now));
    }
  }
  return records;
}
