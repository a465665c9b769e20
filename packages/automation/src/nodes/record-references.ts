import {
  inDottedName,
  inFilter,
  inValue,
  toField,
  toObject,
  type Reference,
} from '@objectsmith/registry';
import type { Json, JsonObject } from '@objectsmith/spec';

/** The object of a node that works on records, and the fields in its filter and among its values. */
export function* recordReferences({
  objectName,
  filter,
  fields,
}: {
  objectName: string;
  filter?: Json;
  fields?: JsonObject | string[];
}): Generator<Reference> {
  yield toObject(objectName, ['objectName']);
  yield* inFilter(objectName, filter, ['filter']);
  if (Array.isArray(fields)) {
    yield* fields.flatMap((name, at) => inDottedName(objectName, name, ['fields', at]));
  } else {
    for (const [field, value] of Object.entries(fields ?? {})) {
      yield toField(objectName, field, ['fields', field], { inKey: true });
      yield* inValue(objectName, field, value, ['fields', field]);
    }
  }
}
