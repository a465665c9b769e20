import type { JsonPath } from '@objectsmith/spec';
import { toField, type Reference } from './reference.js';

/** The fields that some names stand for, each one behind the lookup before it. `places` says where each starts. */
export function inPath(
  object: string,
  names: readonly string[],
  places: readonly number[],
  path: JsonPath,
  more?: Partial<Reference>,
): Reference[] {
  const references: Reference[] = [];
  for (const [step, name] of names.entries()) {
    const behind = references.at(-1);
    references.push(toField(object, name, path, { at: places[step], behind, ...more }));
  }
  return references;
}

/** The same for a text such as `firm.name`, which starts at `offset`. */
export function inDottedName(
  object: string,
  text: string,
  path: JsonPath,
  { at: offset, ...more }: Partial<Reference> = {},
): Reference[] {
  const names = text.split('.');
  if (names.length === 1) return [toField(object, text, path, { at: offset, ...more })];
  const places = names.map(
    (_, step) => (offset ?? 0) + names.slice(0, step).join('').length + step,
  );
  return inPath(object, names, places, path, more);
}

/** Some values of the field that a reference names, which lie behind the same lookups. */
export function valuesBehind(
  { behind }: Pick<Reference, 'behind'>,
  values: Iterable<Reference>,
): Reference[] {
  return [...values].map((value) => ({ ...value, behind }));
}
