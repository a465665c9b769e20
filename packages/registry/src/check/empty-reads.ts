import {
  didYouMean,
  isSystemField,
  issueAt,
  type Issue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { definitionOf, type ItemRow } from '../item-row.js';
import { referencesOf } from '../references/references-of.js';
import type { Registry } from '../registry.js';

/** `ctx.input.name` and its like, but not a method. */
const BODY_READ = /\bctx\.(?:input(?:\??\.data)?|previous|record)\??\.(?!data\b)(\w+)\b(?!\s*\()/g;

/** Warns where a hook's body names no field. A body is code, which no rename rewrites. */
export function readsOfMissingFields(row: ItemRow, registry: Registry): Issue[] {
  const hook = definitionOf(row, 'hook');
  const object = hook && registry.object(hook.object);
  if (!hook || !object) return [];
  const named = new Set([...hook.body.source.matchAll(BODY_READ)].map(([, name = '']) => name));
  return [...named]
    .filter((name) => !object.fields.has(name) && !isSystemField(name))
    .map((name) => {
      const message = `This body names "${name}", and "${object.name}" has no such field.${didYouMean(name, object.fields.keys())}`;
      return issueAt(row, ['body', 'source'], 'unknown_field', message);
    });
}

/** Warns where a flow reads on from a lookup, as in `record.account.name`. */
export function readsThroughLookups(row: ItemRow, registry: Registry): Issue[] {
  return referencesOf(row).flatMap(({ target, field, path, at }) => {
    if (field === undefined || at === undefined) return [];
    const text = path.reduce<Json | undefined>(
      (part, key) => (part as JsonObject | undefined)?.[key],
      row.body,
    );
    const readsOn =
      typeof text === 'string' && /^\.\w+\b(?!\s*\()/.test(text.slice(at + field.length));
    const isLookup =
      isSystemField(field) || registry.object(target.name)?.fields.get(field)?.reference;
    if (!readsOn || !isLookup) return [];
    const message = `"${field}" holds an id and not a record, so this is always null. Get the record with a "get_record" node.`;
    return [issueAt(row, path, 'always_null', message)];
  });
}
