import { groupBy, recordShapes } from '@objectsmith/core';
import {
  GRANT_DEFINITIONS,
  isList,
  ObjectSchema,
  ORGANIZATION_DEFINITIONS,
  referenceOf,
  type JsonObject,
  type ObjectDefinition,
  type RecordKey,
} from '@objectsmith/spec';

/** What every member may read of the members of their organizations. */
const USER = `  sys_user: {
    record: { id: string; name: string; email: string };
    input: never;
    lookups: object;`;

const FILE =
  'export type FileValue = { id: string; name: string; size: number; mimeType: string; url: string };';

/** A lookup, seen from the object that it points at. */
interface Link {
  child: string;
  lookup: string;
  parent: string;
}

/** A TypeScript module with the types of some objects, for `createClient` and `hooksFor`. */
export function formatTypes(items: readonly JsonObject[]): string {
  const objects = items.map((item) => ObjectSchema.parse(item));
  const system = Object.values({ ...GRANT_DEFINITIONS, ...ORGANIZATION_DEFINITIONS });
  const shapes = [...recordShapes([...objects, ...system])];
  const links = groupBy(objects.flatMap(linksOf), ({ parent }) => parent);
  const ending = (name: string): string[] => [
    ...block('children', childKeys(links.get(name) ?? [])),
    '  };',
  ];
  return [
    '// Written by "objectsmith types". Run it again in place of editing this file.',
    '',
    'export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };',
    '',
    ...(shapes.some(([, keys]) => keys.some((key) => key.holdsFiles)) ? [FILE, ''] : []),
    'export interface Objects {',
    ...shapes.flatMap(([name, keys]) => [`  ${name}: {`, ...fieldBlocks(keys), ...ending(name)]),
    USER,
    ...ending('sys_user'),
    '}',
    '',
  ].join('\n');
}

/** A block with no members is left out. */
function block(name: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [`    ${name}: {`, ...lines.map((line) => `      ${line};`), '    };'];
}

function fieldBlocks(keys: RecordKey[]): string[] {
  const written = (key: RecordKey): string =>
    `${key.name}${key.input === 'required' ? '' : '?'}: ${typeOf(key, 'input')}`;
  return [
    ...block(
      'record',
      keys.map((key) => `${key.name}: ${typeOf(key)}`),
    ),
    ...block('input', keys.filter(({ input }) => input !== 'never').map(written)),
    ...block('readOnly', keys.filter((key) => key.isForHooks).map(written)),
    ...block(
      'lookups',
      keys.flatMap(({ name, reference }) =>
        reference === undefined ? [] : [`${name}: ${JSON.stringify(reference)}`],
      ),
    ),
  ];
}

/** The lookups that make an object's records children: those that it declares, and that hold one id. */
function linksOf({ name: child, fields }: ObjectDefinition): Link[] {
  return Object.entries(fields).flatMap(([lookup, field]) => {
    const parent = isList(field) ? undefined : referenceOf(field, child);
    return parent === undefined ? [] : [{ child, lookup, parent }];
  });
}

/** A child goes by its name and its lookup's, or by its name alone if it has just one. */
function childKeys(links: Link[]): string[] {
  return [...groupBy(links, ({ child }) => child)].flatMap(([child, own]) =>
    [...(own.length === 1 ? [child] : []), ...own.map(({ lookup }) => `"${child}.${lookup}"`)].map(
      (key) => `${key}: ${JSON.stringify(child)}`,
    ),
  );
}

const STRUCTURES = {
  object: '{ [key: string]: Json }',
  list: '{ [key: string]: Json }[]',
  map: '{ [name: string]: { [key: string]: Json } }',
  numbers: 'number[]',
};

function typeOf(
  { type, structure, options, list, nullable, holdsFiles }: RecordKey,
  use?: 'input',
): string {
  if (structure) return STRUCTURES[structure] + (nullable ? ' | null' : '');
  if (type === 'any' && !list && !holdsFiles) return 'Json';
  const file = use ? '(FileValue | string)' : 'FileValue';
  const plain = holdsFiles ? file : type === 'any' ? 'Json' : type;
  const single = options?.map((value) => JSON.stringify(value)).join(' | ') ?? plain;
  const value = list ? `${options ? `(${single})` : single}[]` : single;
  return nullable ? `${value} | null` : value;
}
