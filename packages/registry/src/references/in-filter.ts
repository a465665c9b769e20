import { childFilterIn } from '@objectsmith/core';
import type { Json, JsonPath } from '@objectsmith/spec';
import { inDottedName, valuesBehind } from './in-path.js';
import { inValue } from './option-mentions.js';
import { toField, toObject, type Reference } from './reference.js';

/** The fields and options that a filter names. It may be malformed, or hold templates. */
export function* inFilter(
  object: string,
  filter: Json | undefined,
  path: JsonPath,
): Generator<Reference> {
  if (typeof filter !== 'object' || filter === null) return;
  if (Array.isArray(filter) && typeof filter[0] === 'string' && typeof filter[1] === 'string') {
    const fields = inDottedName(object, filter[0], [...path, 0]);
    yield* withValues(fields, filter[2], [...path, 2]);
    return;
  }
  for (const [key, member] of Object.entries(filter)) {
    const place = [...path, key];
    if (Array.isArray(filter) || key.startsWith('$')) yield* inFilter(object, member, place);
    else if (childFilterIn(member)) yield* inChildFilter(key, member, place);
    else yield* withValues(inDottedName(object, key, place, { inKey: true }), member, place);
  }
}

/** The fields of a path, and the texts that its last one is compared with. */
export function withValues(
  fields: readonly Reference[],
  value: Json | undefined,
  path: JsonPath,
): Reference[] {
  const last = fields.at(-1);
  const values = last
    ? valuesBehind(last, inValue(last.target.name, last.field ?? '', value, path))
    : [];
  return [...fields, ...values];
}

function* inChildFilter(key: string, tests: Json, path: JsonPath): Generator<Reference> {
  const [child = '', link] = key.split('.');
  yield toObject(child, path, { inKey: true });
  if (link !== undefined) yield toField(child, link, path, { inKey: true, at: child.length + 1 });
  yield* inFilter(child, tests, path);
}
