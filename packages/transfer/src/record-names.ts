import { nameFieldOf } from '@objectsmith/cells';
import { isRefusal } from '@objectsmith/core';
import type { FieldDescription, ObjectDescription, Records } from '@objectsmith/engine';
import { isJsonObject, type Json } from '@objectsmith/spec';

/** The `expand` that reads the names in some lookups, as far as the caller may. */
export function expandNames(
  records: Records,
  fields: readonly FieldDescription[],
): Record<string, { fields: [string] }> {
  const entries = fields.flatMap(
    ({ name, reference, hiddenIn }): [string, { fields: [string] }][] => {
      const target = reference && hiddenIn === 'none' ? readable(records, reference) : undefined;
      const shown = target && nameFieldOf(target);
      return shown?.hiddenIn === 'none' ? [[name, { fields: [shown.name] }]] : [];
    },
  );
  return Object.fromEntries(entries);
}

/** The name in an expanded lookup. A record without one, or out of reach, goes by its id. */
export function nameIn(member: Json): Json {
  if (!isJsonObject(member)) return member;
  const { id = null, ...others } = member;
  const [name] = Object.values(others);
  return typeof name === 'string' && name.trim() !== '' ? name : id;
}

/** An object, unless the caller can read nothing of it. */
export function readable(records: Records, name: string): ObjectDescription | undefined {
  try {
    const object = records.describe(name);
    return object.allows.includes('read') ? object : undefined;
  } catch (error) {
    if (isRefusal(error) && error.code === 'OBJECT_PACKAGE_DISABLED') return undefined;
    throw error;
  }
}
