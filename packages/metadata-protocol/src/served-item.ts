import type { ItemRow, Registry } from '@objectsmith/registry';
import { isJsonObject, type JsonObject } from '@objectsmith/spec';

/** An item as it is served: with its package and, for an object, the fields of its extensions. */
export function toServed(row: ItemRow, registry: Registry): JsonObject {
  const added = (row.type === 'object' ? registry.extensionsOf(row.name) : []).flatMap(
    ({ name, body }) =>
      Object.entries(isJsonObject(body.fields) ? body.fields : {}).map(
        ([field, keys]) => [field, { ...(keys as JsonObject), _extension: name }] as const,
      ),
  );
  const { fields } = row.body;
  const extended: JsonObject =
    added.length > 0 && isJsonObject(fields)
      ? { fields: { ...fields, ...Object.fromEntries(added) } }
      : {};
  return {
    ...row.body,
    ...extended,
    _packageId: row.packageId,
  };
}

/** An item without what serving added, so that saving what was read changes nothing. */
export function fromServed(type: string, { _packageId, ...body }: JsonObject): JsonObject {
  if (type !== 'object' || !isJsonObject(body.fields)) return body;
  const declared = Object.entries(body.fields).filter(
    ([, keys]) => !isJsonObject(keys) || !Object.hasOwn(keys, '_extension'),
  );
  return { ...body, fields: Object.fromEntries(declared) };
}
