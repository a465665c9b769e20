import { inValue, toField, toFields, toObject, type Reference } from '@objectsmith/registry';
import type { Json, JsonObject, JsonPath } from '@objectsmith/spec';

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
  yield* filterReferences(objectName, filter, ['filter']);
  if (Array.isArray(fields)) yield* toFields(objectName, fields, ['fields']);
  else {
    for (const [field, value] of Object.entries(fields ?? {})) {
      yield toField(objectName, field, ['fields', field], { inKey: true });
      yield* inValue(objectName, field, value, ['fields', field]);
    }
  }
}

function* filterReferences(
  object: string,
  filter: Json | undefined,
  path: JsonPath,
): Generator<Reference> {
  if (typeof filter !== 'object' || filter === null) return;
  if (Array.isArray(filter) && typeof filter[0] === 'string' && typeof filter[1] === 'string') {
    yield toField(object, filter[0], [...path, 0]);
    yield* inValue(object, filter[0], filter[2], [...path, 2]);
    return;
  }
  for (const [key, member] of Object.entries(filter)) {
    if (Array.isArray(filter) || key.startsWith('$')) {
      yield* filterReferences(object, member, [...path, key]);
    } else {
      yield toField(object, key, [...path, key], { inKey: true });
      yield* inValue(object, key, member, [...path, key]);
    }
  }
}
