import { LooseRows } from '@objectsmith/driver-sql';
import { own, type JsonObject } from '@objectsmith/spec';
import { withinReach } from '../access/reach.js';
import { storedFields } from '../model/object-model.js';
import { ownPaths, readsFar } from '../model/paths.js';
import type { ReadContext } from '../record-context.js';
import { encodeValue } from '../values/field-values.js';

/** A record that the engine has read for itself, with null for the formulas that read records which the caller cannot. */
export async function withinSight(
  { schema, policies, store }: ReadContext,
  object: string,
  record: JsonObject,
): Promise<JsonObject> {
  const model = schema.serve(object);
  const formulas = ownPaths(model).filter(([hop]) => readsFar(hop, schema));
  if (formulas.length === 0) return record;
  const lookups = storedFields(model).filter(({ reference }) => reference);
  const row = new Map(
    lookups.map(({ name, storage, columnType }) => [
      storage.column,
      encodeValue(own(record, name) ?? null, columnType),
    ]),
  );
  const rows = new LooseRows(store.records, model.table, [row], () => Promise.resolve([]));
  const seen = { ...record };
  for (const path of formulas) {
    const reaches = await rows.test(withinReach(path, policies));
    if (!reaches(0)) seen[path[0].field.name] = null;
  }
  return seen;
}
