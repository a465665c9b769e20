import type { ItemKey, JsonPath } from '@objectsmith/spec';

/** A place in one item that names another item, or a field of an object. */
export interface Reference {
  target: ItemKey;
  field?: string;
  /** Present where the place holds this value of the field, and not its name. Only a renamed option looks for these. */
  option?: string;
  path: JsonPath;
  /** The lookup that leads to it, as `firm` does in `firm.name`. Its own `target` is known once that is followed. */
  behind?: Reference | undefined;
  /** Where no field has its name, it stands for the master. */
  mayBeMaster?: boolean;
  /** The name stands in the last key of the path, not in the value there. */
  inKey?: boolean;
  /** The option stands in a list that holds each one once. */
  isListed?: boolean;
  /** The key at the path is left out, and its default is this name. */
  implied?: boolean;
  /** Where the name starts, when it is part of a longer text. */
  at?: number;
  /** It was inferred, and may name nothing at all. It is a fault only for a change that takes away what it names. */
  isInferred?: boolean;
  /** The place only holds words about what it names. It follows a rename where it can, and lets that be removed. */
  isLoose?: boolean;
  /** The same text may name something else too, so no rename can rewrite it. */
  isShared?: boolean;
}

/** A place that names an object. */
export function toObject(name: string, path: JsonPath, more?: Partial<Reference>): Reference {
  return { target: { type: 'object', name }, path, ...more };
}

/** A place that names a field. */
export function toField(
  object: string,
  field: string,
  path: JsonPath,
  more?: Partial<Reference>,
): Reference {
  return toObject(object, path, { field, ...more });
}

/** The fields in a list of names. */
export function toFields(
  object: string,
  fields: readonly string[] | undefined,
  path: JsonPath,
): Reference[] {
  return (fields ?? []).map((field, index) => toField(object, field, [...path, index]));
}

/** The items in a list of names. */
export function toItems(
  type: string,
  names: readonly string[] | undefined,
  path: JsonPath,
): Reference[] {
  return (names ?? []).map((name, index) => ({ target: { type, name }, path: [...path, index] }));
}
