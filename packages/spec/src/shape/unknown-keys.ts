import { z } from 'zod';
import { isJsonObject, own, type JsonPath } from '../json.js';

/** A key that a schema does not declare, with those it declares at that place. */
export interface UnknownKey {
  path: JsonPath;
  key: string;
  known: string[];
}

/** Walks a value beside its schema. Objects that take any key on purpose are not reported. */
export function* unknownKeys(
  schema: z.core.$ZodType,
  value: unknown,
  path: JsonPath = [],
): Generator<UnknownKey> {
  if (typeof value !== 'object' || value === null) return;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy) {
    yield* unknownKeys(schema.unwrap(), value, path);
  } else if (schema instanceof z.ZodUnion) {
    const option = schema.options.find((candidate) => z.validate(candidate, value));
    if (option) yield* unknownKeys(option, value, path);
  } else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, member] of value.entries()) {
      yield* unknownKeys(schema.element, member, [...path, index]);
    }
  } else if (schema instanceof z.ZodRecord && isJsonObject(value)) {
    for (const [key, member] of Object.entries(value)) {
      yield* unknownKeys(schema.valueType, member, [...path, key]);
    }
  } else if (schema instanceof z.ZodObject && isJsonObject(value)) {
    const shape: Record<string, z.core.$ZodType> = schema.shape;
    const takesAnyKey = schema.def.catchall instanceof z.ZodUnknown;
    for (const [key, member] of Object.entries(value)) {
      const declared = own(shape, key);
      if (declared) yield* unknownKeys(declared, member, [...path, key]);
      else if (!takesAnyKey) yield { path: [...path, key], key, known: Object.keys(shape) };
    }
  }
}
