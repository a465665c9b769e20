import { expressionFault, fieldReads, parseExpression } from '@objectsmith/core';
import { sourceOf, type ExpressionInput, type ItemKey, type JsonPath } from '@objectsmith/spec';

/** A place in one item that names another item, or a field of an object. */
export interface Reference {
  target: ItemKey;
  field?: string;
  path: JsonPath;
  /** The name stands in the last key of the path, not in the value there. */
  inKey?: boolean;
  /** The key at the path is left out, and its default is this name. */
  implied?: boolean;
  /** Where the name starts, when it is part of a longer text. */
  at?: number;
  /** It was inferred, and may name no field at all. It is a fault only for a change that takes its field away. */
  isInferred?: boolean;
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

/** The fields that an expression reads. One that does not parse reads none; the check reports it. */
export function inExpression(
  object: string,
  input: ExpressionInput | undefined,
  path: JsonPath,
): Reference[] {
  if (input === undefined) return [];
  const textPath = typeof input === 'string' ? path : [...path, 'source'];
  let references: Reference[] = [];
  expressionFault(() => {
    const reads = fieldReads(parseExpression(sourceOf(input)));
    references = reads.map(({ name, at }) => toField(object, name, textPath, { at }));
  });
  return references;
}

/** The items in a list of names. */
export function toItems(
  type: string,
  names: readonly string[] | undefined,
  path: JsonPath,
): Reference[] {
  return (names ?? []).map((name, index) => ({ target: { type, name }, path: [...path, index] }));
}
