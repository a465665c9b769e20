import type { z } from 'zod';
import { code } from './markdown.js';

export type Schema = z.core.$ZodType;

/** Words for the schemas that are explained elsewhere, and so are not opened. */
export type Names = ReadonlyMap<Schema, string>;

export function defOf(schema: Schema): z.core.$ZodTypes['_zod']['def'] {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** The schemas directly inside a wrapper, a union, a list or a map. */
function innerOf(schema: Schema): readonly Schema[] {
  const def = defOf(schema);
  if ('innerType' in def) return [def.innerType];
  if (def.type === 'lazy') return [def.getter()];
  if (def.type === 'union') return def.options;
  if (def.type === 'array') return [def.element];
  return def.type === 'record' ? [def.valueType] : [];
}

/** A schema and all that it holds, down to the next keys or named schemas. */
export function partsOf(schema: Schema, names: Names): Schema[] {
  if (names.has(schema)) return [];
  return [schema, ...innerOf(schema).flatMap((each) => partsOf(each, names))];
}

/** The kinds of value that a schema takes. A tombstone takes none. */
export function wordsFor(schema: Schema, names: Names): string[] {
  const name = names.get(schema);
  if (name !== undefined) return [name];
  const def = defOf(schema);
  const inner = innerOf(schema).flatMap((each) => wordsFor(each, names));
  if (def.type === 'array' || def.type === 'record') {
    const members = inner.map((word) => word.replace(/(string|number|object|expression)$/, '$1s'));
    return [`${def.type === 'array' ? 'list' : 'map'} of ${oneOf(members)}`];
  }
  if (def.type === 'enum') return Object.values(def.entries).map((each) => code(String(each)));
  if (def.type === 'literal') return def.values.map((each) => code(String(each)));
  return def.type === 'never' || innerOf(schema).length > 0 ? inner : [def.type];
}

/** "a, b or c". A list comes last, so that what follows is not read as its members. */
export function oneOf(words: readonly string[]): string {
  const rank = (word: string): number => Number(word.startsWith('list of'));
  const sorted = [...new Set(words)].sort((a, b) => rank(a) - rank(b));
  return [sorted.slice(0, -1).join(', '), sorted.at(-1)].filter(Boolean).join(' or ');
}
