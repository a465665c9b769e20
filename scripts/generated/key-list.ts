import type { z } from 'zod';
import type { KeyComments } from './key-comments.js';
import { code } from './markdown.js';
import { defOf, oneOf, partsOf, wordsFor, type Names, type Schema } from './schema-words.js';

/** A line of the list, with those below it. */
interface Entry {
  keys: string[];
  takes: string;
  text: string;
  below: Entry[];
}

/** The keys of a schema as a nested list, each with what it takes and its doc comment. */
export function keyList(
  schema: Schema,
  comments: KeyComments,
  { names, without = [] }: { names: Names; without?: readonly string[] },
): string {
  const entries = entriesOf([schema], comments, names);
  return linesOf(entries.filter(({ keys }) => !keys.some((key) => without.includes(key)))).join(
    '\n',
  );
}

/** The options of a union are listed together, and a key is required if all of them need it. */
function entriesOf(schemas: Schema[], comments: KeyComments, names: Names): Entry[] {
  const parts = schemas.flatMap((schema) => partsOf(schema, names));
  const shapes = parts.flatMap((part): z.core.$ZodShape[] => {
    const def = defOf(part);
    return def.type === 'object' ? [def.shape] : [];
  });
  const recursive = parts.filter((part) => defOf(part).type === 'lazy');
  const inner = new Map([...names, ...recursive.map((part) => [part, 'the same'] as const)]);

  return [...new Set(shapes.flatMap((shape) => Object.keys(shape)))].flatMap((key) => {
    const values = shapes.flatMap((shape) => shape[key] ?? []);
    const words = values.flatMap((value) => wordsFor(value, inner));
    const at = comments.at(key);
    if (at.isHidden || words.length === 0) return [];
    const isRequired = values.length === shapes.length && !values.some(({ _zod }) => _zod.optin);
    return {
      keys: [key],
      takes: `${oneOf(words)}${isRequired ? '; required' : ''}`,
      text: at.text,
      below: entriesOf(values, at, inner),
    };
  });
}

/** Neighbours that take the same, and of which there is no more to say, share a line. */
function linesOf(entries: Entry[]): string[] {
  const isBare = ({ text, below }: Entry): boolean => text === '' && below.length === 0;
  const joined: Entry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (last?.takes === entry.takes && isBare(last) && isBare(entry)) last.keys.push(...entry.keys);
    else joined.push(entry);
  }
  return joined.flatMap(({ keys, takes, text, below }) => [
    `- ${keys.map(code).join(', ')} (${takes})${text && `: ${text}`}`,
    ...linesOf(below).map((line) => `  ${line}`),
  ]);
}
