import { isJsonObject, own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';

export interface Merged<Document> {
  value: Document | undefined;
  /** The paths that both sides changed, each in its own way. */
  conflicts: string[];
}

/**
 * Applies the change from `base` to `incoming` on top of `current`, path by path. A list is one
 * value, and an absent document is one that does not exist.
 */
export function merge<Document extends Json>(
  base: Document | undefined,
  current: Document | undefined,
  incoming: Document | undefined,
): Merged<Document> {
  const conflicts: string[] = [];

  function at(path: string[], from?: Json, ours?: Json, theirs?: Json): Json | undefined {
    if (sameJson(from, ours)) return theirs;
    if (sameJson(from, theirs) || sameJson(ours, theirs)) return ours;
    // Two sides that each brought their own object, or field, into being did not edit the same thing.
    const shared = from ?? (path.length === 1 ? {} : undefined);
    if (!isJsonObject(shared) || !isJsonObject(ours) || !isJsonObject(theirs)) {
      conflicts.push(path.join('.'));
      return ours;
    }
    const members = keyOrder(ours, theirs, shared).flatMap((key): [string, Json][] => {
      const value = at([...path, key], own(shared, key), own(ours, key), own(theirs, key));
      return value === undefined ? [] : [[key, value]];
    });
    return Object.fromEntries(members);
  }

  return { value: at([], base, current, incoming) as Document | undefined, conflicts };
}

/** Our keys in our order, with each of their new ones after the key that it follows there. */
function keyOrder(ours: JsonObject, theirs: JsonObject, base: JsonObject): string[] {
  const keys = Object.keys(ours);
  let next = 0;
  for (const key of Object.keys(theirs)) {
    const found = keys.indexOf(key);
    if (found < 0) keys.splice(next, 0, key);
    next = found < 0 ? next + 1 : found + 1;
  }
  return [...new Set([...keys, ...Object.keys(base)])];
}
