import { isJsonObject, own, sameJson, type Difference, type Json } from '@objectsmith/spec';

/** The differences between two documents, by deep path. A list is one value. */
export function diff(
  from: Json | undefined,
  to: Json | undefined,
  path: string[] = [],
): Difference[] {
  if (!isJsonObject(from) || !isJsonObject(to)) {
    return sameJson(from, to) ? [] : [{ path: path.join('.'), from, to }];
  }
  const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
  return [...keys].flatMap((key) => diff(own(from, key), own(to, key), [...path, key]));
}
